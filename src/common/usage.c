#include "common/usage.h"

#include <string.h>

#include "common/build_config.h"
#include "common/file_write.h"
#include "common/option_table.h"
#include "warren/text.h"

enum { LINE_WIDTH = 79, TERM_INDENT = 2, HELP_INDENT = 22, ENTRY_CAPACITY = 512 };

typedef struct {
    void (*heading)(Sink sink, const char *title);
    void (*entry)(Sink sink, const char *term, const char *help);
    void (*example)(Sink sink, Text line);
} Style;

static const char *const STATUS_HELP[] = {
    [STATUS_DONE] = "Done.",
    [STATUS_NO] = "The answer is no: the maze has no route, the replay is invalid, or the inputs "
                  "for one end before the exit.",
    [STATUS_BAD_INPUT] = ("Bad usage, or a file that cannot be read or written. One line on "
                          "standard error names the cause."),
};

static void write_commands(Program program, const Style *style, Sink sink)
{
    style->heading(sink, "Usage");
    for (const CommandSpec *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++) {
        if (command->program == program) {
            char term[ENTRY_CAPACITY];
            snprintf(term, sizeof term, "%s %s%s%s", PROGRAMS[program].name,
                     command->name ? command->name : "", command->name ? " " : "", command->usage);
            style->entry(sink, term, command->help);
        }
    }
}

static void write_option(const OptionSpec *option, const Style *style, Sink sink)
{
    if (option->heading) {
        style->heading(sink, option->heading);
    }
    char term[ENTRY_CAPACITY];
    snprintf(term, sizeof term, "%s%s%s%s%s", option->short_name ? option->short_name : "",
             option->short_name ? ", " : "", option->name, option->value ? " " : "",
             option->value ? option->value : "");
    if (!option->choice) {
        style->entry(sink, term, option->help);
        return;
    }
    const ChoiceList choices = choices_list(option->choice);
    char help[ENTRY_CAPACITY];
    snprintf(help, sizeof help, "%s One of %s.", option->help, choices.text);
    style->entry(sink, term, help);
}

static void write_sections(Program program, const Style *style, Sink sink)
{
    write_commands(program, style, sink);
    for (size_t row = 0; row < OPTION_COUNT; row++) {
        if (option_belongs_to(&OPTIONS[row], program)) {
            write_option(&OPTIONS[row], style, sink);
        }
    }
    style->heading(sink, "Exit status");
    for (size_t status = 0; status < COUNT_OF(STATUS_HELP); status++) {
        const char digit[] = {(char)('0' + status), '\0'};
        style->entry(sink, digit, STATUS_HELP[status]);
    }
    style->heading(sink, "Examples");
    Text examples = text_from(PROGRAMS[program].examples);
    for (Text line; text_next_line(&examples, &line);) {
        style->example(sink, line);
    }
}

// Goes on from `column`, and starts every line of the words at `indent`.
static void write_wrapped(Sink sink, const char *words, int column, int indent)
{
    Text rest = text_from(words);
    for (Text word = text_next_word(&rest); word.size > 0; word = text_next_word(&rest)) {
        if (column + 1 + (int)word.size > LINE_WIDTH) {
            sink_print(sink, "\n");
            column = 0;
        }
        const int gap = column > indent ? 1 : indent - column;
        sink_format(sink, "%*s%.*s", gap, "", (int)word.size, word.bytes);
        column += gap + (int)word.size;
    }
    sink_print(sink, "\n");
}

static void help_heading(Sink sink, const char *title)
{
    sink_format(sink, "\n%s:\n", title);
}

static void help_entry(Sink sink, const char *term, const char *help)
{
    const int column = TERM_INDENT + (int)strlen(term);
    const bool shares_line = column < HELP_INDENT;
    sink_format(sink, "%*s%s%s", TERM_INDENT, "", term, shares_line ? "" : "\n");
    write_wrapped(sink, help, shares_line ? column : 0, HELP_INDENT);
}

static void help_example(Sink sink, Text line)
{
    sink_format(sink, "%*s%.*s\n", TERM_INDENT, "", (int)line.size, line.bytes);
}

void usage_write_help(Program program, Sink sink)
{
    const ProgramSpec *spec = &PROGRAMS[program];
    sink_format(sink, "%s: %s\n\n", spec->name, spec->summary);
    write_wrapped(sink, spec->description, 0, 0);
    write_sections(program, &(Style){help_heading, help_entry, help_example}, sink);
}

// Left bare, roff would set a hyphen and a caret as signs that no shell accepts.
static void write_roff(Sink sink, const char *before, Text text, const char *after)
{
    sink_print(sink, before);
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] == '-') {
            sink_print(sink, "\\-");
        } else if (text.bytes[i] == '^') {
            sink_print(sink, "\\(ha");
        } else {
            sink_write(sink, &text.bytes[i], 1);
        }
    }
    sink_print(sink, after);
}

static void man_heading(Sink sink, const char *title)
{
    sink_print(sink, ".SH ");
    for (const char *letter = title; *letter; letter++) {
        sink_format(sink, "%c", *letter >= 'a' && *letter <= 'z' ? *letter - 'a' + 'A' : *letter);
    }
    sink_print(sink, "\n");
}

static void man_entry(Sink sink, const char *term, const char *help)
{
    write_roff(sink, ".TP\n\\fB", text_from(term), "\\fR\n");
    write_roff(sink, "", text_from(help), "\n");
}

static void man_example(Sink sink, Text line)
{
    write_roff(sink, ".EX\n", line, "\n.EE\n");
}

void usage_write_man_page(Program program, Sink sink)
{
    const ProgramSpec *spec = &PROGRAMS[program];
    const ProgramSpec *other = &PROGRAMS[program == PROGRAM_GAME ? PROGRAM_CLI : PROGRAM_GAME];
    sink_print(sink, ".\\\" Made from src/common/option_table.c by `meson compile man-pages`.\n");
    write_roff(sink, ".TH ", text_from(spec->name), " 6 \"\" Warren\n.nh\n.ad l\n");
    write_roff(sink, ".SH NAME\n", text_from(spec->name), " \\- ");
    write_roff(sink, "", text_from(spec->summary), "\n");
    write_roff(sink, ".SH DESCRIPTION\n", text_from(spec->description), "\n");
    write_sections(program, &(Style){man_heading, man_entry, man_example}, sink);
    write_roff(sink, ".SH SEE ALSO\n.BR ", text_from(other->name), " (6)\n");
}

ExitStatus usage_answer(Program program, const Options *options)
{
    OutputFile output;
    Error error;
    if (output_open(&output, "-", &error)) {
        if (options->help) {
            usage_write_help(program, output_sink(&output));
        } else {
            sink_format(output_sink(&output), "%s " WARREN_VERSION "\n", PROGRAMS[program].name);
        }
        if (output_commit(&output, &error)) {
            return STATUS_DONE;
        }
    }
    usage_complain(program, &error);
    return STATUS_BAD_INPUT;
}

void usage_complain(Program program, const Error *error)
{
    Error line = *error;
    for (Text rest = text_from(line.message); rest.size > 0;) {
        const ptrdiff_t offset = rest.bytes - line.message;
        const uint32_t character = text_next_character(&rest);
        if (character < ' ' || character == CHARACTER_MALFORMED) {
            memset(line.message + offset, '?', (size_t)(rest.bytes - line.message - offset));
        }
    }
    fprintf(stderr, "%s: %s\n", PROGRAMS[program].name, line.message);
}
