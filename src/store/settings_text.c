#include "store/settings_text.h"

#include "common/ini_line.h"
#include "common/option_table.h"
#include "store/control_names.h"

// The lines of the file are numbered: the texts, then the table, then the bindings.
enum {
    FIRST_SETTING = TEXT_SETTING_COUNT,
    FIRST_BINDING = FIRST_SETTING + SETTING_COUNT,
    ENTRY_COUNT = FIRST_BINDING + ACTION_BINDABLE_COUNT * SLOT_COUNT,
    ENTRY_NONE = ENTRY_COUNT,
    CONTROL_UNSET = CONTROL_NONE - 1,
};

typedef struct {
    char text[SETTING_TEXT_CAPACITY];
} Word;

static Action action_of(int32_t entry)
{
    return (Action)((entry - FIRST_BINDING) / SLOT_COUNT);
}

static BindingSlot slot_of(int32_t entry)
{
    return (BindingSlot)((entry - FIRST_BINDING) % SLOT_COUNT);
}

static Word entry_name(int32_t entry)
{
    static const char *const SLOT_NAMES[SLOT_COUNT] = {"key", "other_key", "button"};
    Word name;
    if (entry >= FIRST_BINDING) {
        SDL_snprintf(name.text, sizeof name.text, "%s_%s", action_name(action_of(entry)),
                     SLOT_NAMES[slot_of(entry)]);
    } else if (entry >= FIRST_SETTING) {
        SDL_strlcpy(name.text, SETTINGS[entry - FIRST_SETTING].name, sizeof name.text);
    } else {
        SDL_strlcpy(name.text, TEXT_SETTINGS[entry].name, sizeof name.text);
    }
    return name;
}

static int32_t entry_named(const char *name)
{
    int32_t entry = name[0] ? 0 : ENTRY_NONE;
    for (; entry < ENTRY_COUNT; entry++) {
        const Word each = entry_name(entry);
        if (SDL_strcasecmp(each.text, name) == 0) {
            break;
        }
    }
    return entry;
}

static Word entry_value(const Settings *settings, int32_t entry)
{
    Word value;
    if (entry >= FIRST_BINDING) {
        control_name(value.text, slot_of(entry),
                     settings->input.bindings.controls[action_of(entry)][slot_of(entry)]);
    } else if (entry >= FIRST_SETTING) {
        const SettingId id = (SettingId)(entry - FIRST_SETTING);
        const char *word = setting_word(id, setting_get(settings, id));
        SDL_itoa(setting_get(settings, id), value.text, 10);
        if (word) {
            SDL_strlcpy(value.text, word, sizeof value.text);
        }
    } else {
        SDL_strlcpy(value.text, (const char *)settings + TEXT_SETTINGS[entry].offset,
                    sizeof value.text);
    }
    return value;
}

// "on or off", "5 to 60", or both kinds.
static ChoiceList allowed_values(const SettingSpec *spec)
{
    ChoiceList list = spec->word ? choices_list(spec->word) : (ChoiceList){""};
    if (spec->max > 0) {
        const size_t used = SDL_strlen(list.text);
        SDL_snprintf(list.text + used, sizeof list.text - used, "%s%d to %d", used ? ", or " : "",
                     spec->min, spec->max);
    }
    return list;
}

static bool read_setting(Settings *settings, SettingId id, const char *string, Error *error)
{
    static const char *const SWITCH_SPELLINGS[] = {"0", "1", "no", "yes", "false", "true"};
    const SettingSpec *spec = &SETTINGS[id];
    Text value = text_from(string);
    if (spec->unit && value.size > 0 && string[value.size - 1] == spec->unit[0]) {
        value = text_trim_end((Text){string, value.size - 1});
    }
    int32_t found = -1;
    uint64_t number = 0;
    if (spec->max > 0 && text_to_number(value, (uint64_t)spec->max, &number) &&
        number >= (uint64_t)spec->min) {
        found = (int32_t)number;
    }
    for (int32_t i = 0; setting_word(id, i); i++) {
        found = text_matches(value, setting_word(id, i)) ? i : found;
    }
    for (size_t i = 0; i < COUNT_OF(SWITCH_SPELLINGS) && setting_is_switch(id); i++) {
        found = text_matches(value, SWITCH_SPELLINGS[i]) ? (int32_t)(i % 2) : found;
    }
    if (found < 0) {
        const ChoiceList allowed = allowed_values(spec);
        return error_set(error, "%s must be %s, not \"%s\"", spec->name, allowed.text, string);
    }
    setting_set(settings, id, found);
    return true;
}

// The entry other than `entry` that has the control, on the same device.
static int32_t rival_of(const Bindings *bindings, int32_t entry, Control control)
{
    for (int32_t other = FIRST_BINDING; other < ENTRY_COUNT && control != CONTROL_NONE; other++) {
        if (other != entry && (slot_of(other) == SLOT_BUTTON) == (slot_of(entry) == SLOT_BUTTON) &&
            bindings->controls[action_of(other)][slot_of(other)] == control) {
            return other;
        }
    }
    return ENTRY_NONE;
}

static bool read_binding(Bindings *bindings, int32_t entry, const char *name, Error *error)
{
    Control control = CONTROL_NONE;
    if (!control_from_name(&control, slot_of(entry), name, error)) {
        return false;
    }
    if (control_is_reserved(slot_of(entry), control)) {
        return error_set(error, "%s has a fixed job and cannot be bound", name);
    }
    const int32_t rival = rival_of(bindings, entry, control);
    if (rival != ENTRY_NONE) {
        const Word rival_name = entry_name(rival);
        return error_set(error, "%s is taken by %s already", name, rival_name.text);
    }
    bindings->controls[action_of(entry)][slot_of(entry)] = control;
    return true;
}

// From the blanks before a comment that follows a value, to the end of the line. inih knows only
// the ones that begin with a semicolon. A # that is the whole value is the name of a key.
static Text trailing_comment(Text line)
{
    size_t value_start = 0;
    size_t end = 0; // of the last word
    for (size_t i = 0; i < line.size; i++) {
        const char byte = line.bytes[i];
        if (end < i && (byte == ';' || (byte == '#' && end > value_start))) {
            return text_after(line, end);
        }
        value_start = value_start == 0 && (byte == '=' || byte == ':') ? i + 1 : value_start;
        end = byte == ' ' || byte == '\t' ? end : i + 1;
    }
    return text_after(line, line.size);
}

static bool parse_line(Text line, IniLine *pair, Error *error)
{
    return ini_line_parse((Text){line.bytes, line.size - trailing_comment(line).size}, pair, error);
}

static const char *remove_quotes(char *value)
{
    const size_t length = SDL_strlen(value);
    if (length >= 2 && (value[0] == '"' || value[0] == '\'') && value[length - 1] == value[0]) {
        value[length - 1] = '\0';
        return value + 1;
    }
    return value;
}

static bool read_line(Settings *settings, Text line, Error *error)
{
    IniLine pair;
    if (!parse_line(line, &pair, error)) {
        return false;
    }
    const int32_t entry = entry_named(pair.key);
    if (entry == ENTRY_NONE) {
        return !pair.key[0] || error_set(error, "there is no setting called %s", pair.key);
    }
    const Text value = text_from(remove_quotes(pair.value));
    if (entry >= FIRST_BINDING) {
        return read_binding(&settings->input.bindings, entry, value.bytes, error);
    }
    if (entry >= FIRST_SETTING) {
        return read_setting(settings, (SettingId)(entry - FIRST_SETTING), value.bytes, error);
    }
    const TextSettingSpec *spec = &TEXT_SETTINGS[entry];
    if (value.size >= SETTING_TEXT_CAPACITY || !spec->is_allowed(value.bytes)) {
        return error_set(error, "%s must be %s", spec->name, spec->allowed);
    }
    SDL_strlcpy((char *)settings + spec->offset, value.bytes, SETTING_TEXT_CAPACITY);
    return true;
}

Settings settings_parse(Text text, ProblemSink problems)
{
    const Settings defaults = settings_default();
    Settings settings = defaults;
    Bindings *bindings = &settings.input.bindings;
    for (int32_t entry = FIRST_BINDING; entry < ENTRY_COUNT; entry++) {
        bindings->controls[action_of(entry)][slot_of(entry)] = CONTROL_UNSET;
    }
    int32_t number = 1;
    for (Text line; text_next_line(&text, &line); number++) {
        Error problem;
        if (!read_line(&settings, line, &problem)) {
            error_prefix_line(&problem, number);
            problems.report(problems.listener, &problem);
        }
    }
    // Defaults come last, so that they give way to what the file asks for.
    for (int32_t entry = FIRST_BINDING; entry < ENTRY_COUNT; entry++) {
        Control *control = &bindings->controls[action_of(entry)][slot_of(entry)];
        const Control initial = defaults.input.bindings.controls[action_of(entry)][slot_of(entry)];
        if (*control == CONTROL_UNSET) {
            *control = rival_of(bindings, entry, initial) == ENTRY_NONE ? initial : CONTROL_NONE;
        }
    }
    return settings;
}

static void write_entry(Sink sink, const Settings *settings, int32_t entry)
{
    const Word name = entry_name(entry);
    const Word value = entry_value(settings, entry);
    sink_format(sink, "%s = %s", name.text, value.text);
}

static bool has_changed(const Settings *before, const Settings *now, int32_t entry)
{
    // Bindings depend on each other: a line that lost a conflict would win once its rival changed.
    if (entry >= FIRST_BINDING) {
        return SDL_memcmp(&before->input.bindings, &now->input.bindings, sizeof(Bindings)) != 0;
    }
    const Word old_value = entry_value(before, entry);
    const Word new_value = entry_value(now, entry);
    return SDL_strcmp(old_value.text, new_value.text) != 0;
}

static void write_missing(Sink sink, const Settings *now, const bool present[ENTRY_COUNT])
{
    for (int32_t entry = 0; entry < ENTRY_COUNT; entry++) {
        if (present[entry]) {
            continue;
        }
        if (entry < FIRST_SETTING) {
            sink_format(sink, "%s; %s\n", entry > 0 ? "\n" : "", TEXT_SETTINGS[entry].allowed);
        } else if (entry < FIRST_BINDING) {
            const ChoiceList allowed = allowed_values(&SETTINGS[entry - FIRST_SETTING]);
            sink_format(sink, "\n; %s\n", allowed.text);
        } else if (entry == FIRST_BINDING) {
            sink_print(sink, "\n; Keys as on a US keyboard, buttons as on an Xbox pad, or none\n");
        }
        write_entry(sink, now, entry);
        sink_print(sink, "\n");
    }
}

void settings_merge(Text old_text, const Settings *before, const Settings *now, Sink sink)
{
    bool present[ENTRY_COUNT + 1] = {false};
    for (Text line; text_next_line(&old_text, &line);) {
        IniLine pair;
        Error ignored;
        const int32_t entry =
            parse_line(line, &pair, &ignored) ? entry_named(pair.key) : ENTRY_NONE;
        present[entry] = true;
        if (entry != ENTRY_NONE && has_changed(before, now, entry)) {
            write_entry(sink, now, entry);
            line = trailing_comment(line);
        }
        sink_write(sink, line.bytes, line.size);
        sink_print(sink, "\n");
    }
    write_missing(sink, now, present);
}
