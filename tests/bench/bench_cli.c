// Usage: bench_cli WARREN_CLI COLUMNSxROWS
// Times whole commands, and takes their peak memory from the kernel. It is not a script because a
// child's peak starts at its parent's size, and an interpreter is larger than most of these runs.
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "samples.h"
#include "yardstick.h"

enum { MOST_WORDS = 16, LINE_CAPACITY = 200, HUGE_CELLS = 4 * 1000 * 1000 };

typedef struct {
    double nanoseconds; // of the processor, the kernel's share included
    double bytes;
} Cost;

typedef struct {
    char *program;
    const char *size;
    double cells, yardstick;
    double idle_bytes; // what the program takes for the smallest maze
} Bench;

static double nanoseconds_in(struct timeval time)
{
    return (double)time.tv_sec * 1e9 + (double)time.tv_usec * 1e3;
}

static _Noreturn void become_command(char *program, char *arguments)
{
    char *words[MOST_WORDS + 1] = {program, strtok(arguments, " ")};
    for (size_t i = 2; i < MOST_WORDS && words[i - 1]; i++) {
        words[i] = strtok(NULL, " ");
    }
    if (freopen("/dev/null", "w", stdout)) {
        execv(program, words);
    }
    perror(program);
    _exit(1);
}

static Cost run_command(char *program, char *arguments)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        become_command(program, arguments);
    }
    int status = 0;
    struct rusage usage = {0};
    require(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0,
            &(Error){"the command failed"});
    return (Cost){nanoseconds_in(usage.ru_utime) + nanoseconds_in(usage.ru_stime),
                  (double)usage.ru_maxrss * 1024};
}

static void report(const Bench *bench, const char *command, const char *subject, const char *rest)
{
    char line[LINE_CAPACITY];
    const int shown = snprintf(line, sizeof line, "%s %s", command, subject);
    snprintf(line + shown, sizeof line - (size_t)shown, " %s", rest);
    Cost best = run_command(bench->program, line);
    for (int32_t tries = bench->cells > HUGE_CELLS ? 1 : 6; tries > 0; tries--) {
        const Cost cost = run_command(bench->program, line);
        best = cost.nanoseconds < best.nanoseconds ? cost : best;
    }
    printf("%-36.*s %9.1f %10.2f %9.1f", shown, line, best.nanoseconds / 1e6,
           best.nanoseconds / bench->cells / bench->yardstick, best.bytes / (1024 * 1024));
    // The idle size is only good to a MiB, which would swamp a smaller maze's figure.
    if (bench->cells > HUGE_CELLS) {
        printf(" %12.1f", (best.bytes - bench->idle_bytes) / bench->cells);
    }
    putchar('\n');
}

static void report_generated(const Bench *bench, MazeRecipe recipe)
{
    static const char *const OUTPUTS[] = {"written.txt", "written.png", "written.svg"};
    char options[LINE_CAPACITY];
    snprintf(options, sizeof options, "--seed 1 --cells %s", bench->size);
    for (recipe.algorithm = 0; recipe.algorithm < ALGORITHM_COUNT; recipe.algorithm++) {
        if (recipe_check(&recipe, &(Error){0})) {
            report(bench, "generate --algorithm", algorithm_name(recipe.algorithm), options);
        }
    }
    report(bench, "solve --algorithm", "backtracker", options);
    snprintf(options, sizeof options, "--seed 1 --cells %s --algorithm backtracker", bench->size);
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++) {
        report(bench, "generate -o", OUTPUTS[i], options);
        remove(OUTPUTS[i]);
    }
}

static void report_files(const Bench *bench, const MazeRecipe *recipe)
{
    char ends[LINE_CAPACITY];
    snprintf(ends, sizeof ends, "--start 1,1 --exit %d,%d", recipe->width - 2, recipe->height - 2);
    samples_write(recipe);
    for (Sample sample = 0; sample < SAMPLE_COUNT; sample++) {
        report(bench, "solve --file", sample_path(sample), ends);
    }
    samples_remove();
}

int main(int argc, char **argv)
{
    require(argc == 3, &(Error){"usage: bench_cli WARREN_CLI COLUMNSxROWS"});
    const MazeRecipe recipe = sample_recipe(argv[2]);
    Bench bench = {argv[1], argv[2], recipe_cells(&recipe), .yardstick = yardstick_measure()};
    char smallest[] = "solve --seed 1 --size 5x5";
    bench.idle_bytes = run_command(bench.program, smallest).bytes;
    printf("%s cells; a yardstick is %.2f ns a cell; the smallest maze takes %.1f MiB\n",
           bench.size, bench.yardstick, bench.idle_bytes / (1024 * 1024));
    printf("%-36s %9s %10s %9s %12s\n", "", "ms", "yardsticks", "peak MiB", "bytes a cell");
    report_generated(&bench, recipe);
    report_files(&bench, &recipe);
    return 0;
}
