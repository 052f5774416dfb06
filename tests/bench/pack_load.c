/* What it costs to load the shipped pack, beside the cost of one ten times its size. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/session/pack_files.h"
#include "base/mem.h"
#include "pack/read.h"
#include "sim/state.h"

enum {
    COPIES = 10,
    RUNS = 31,
};

static const double ratio_target = 11.0;

/* Of these a pack has few, and limits keep it so. A gate has one mill, and a letter few answers. */
static bool is_copied(const char *heading)
{
    static const char *const kept[] = {"[pack]", "[resource ", "[layer ",  "[clock ",
                                       "[gate ", "[port ",     "[answer ", "[feature open-sea"};
    for (size_t i = 0; i < MEM_COUNT(kept); i++) {
        if (strncmp(heading, kept[i], strlen(kept[i])) == 0)
            return false;
    }
    return true;
}

/* The copy's things have new ids, but refer to the first's and join its tags. */
static void add_copy(struct text *out, const char *source, int copy)
{
    bool copying = false;
    for (const char *line = source; *line != '\0'; line = strchr(line, '\n') + 1) {
        const size_t length_bytes = strcspn(line, "\n");
        copying = line[0] == '[' ? is_copied(line) : copying;
        if (copying && line[0] == '[')
            text_printf(out, "%.*s-copy%d]\n", (int)length_bytes - 1, line, copy);
        else if (copying)
            text_add_bytes(out, line, length_bytes + 1);
    }
}

static double cpu_ms(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static _Noreturn void fail(const char *cause)
{
    (void)fprintf(stderr, "%s\n", cause);
    exit(EXIT_FAILURE);
}

struct cost {
    double read_ms;
    double start_ms; /* reading, and a new game */
};

static struct cost load(const char *source)
{
    struct error error;
    const double begun_ms = cpu_ms();
    const struct pack *pack = pack_read_string("pack", source, &error);
    const double read_ms = cpu_ms() - begun_ms;
    if (pack == NULL)
        fail(error.text);
    (void)sim_new(pack);
    return (struct cost){read_ms, cpu_ms() - begun_ms};
}

/* In a child, so that each run pays for fresh memory as a real start does. Keeps the least. */
static void measure(const char *source, struct cost *least)
{
    int ends[2];
    struct cost cost;
    const pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0) {
        cost = load(source);
        _exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
    }
    if (child < 0 || close(ends[1]) != 0 || read(ends[0], &cost, sizeof cost) != sizeof cost)
        fail("a run failed");
    (void)close(ends[0]);
    (void)waitpid(child, NULL, 0);
    least->read_ms = cost.read_ms < least->read_ms ? cost.read_ms : least->read_ms;
    least->start_ms = cost.start_ms < least->start_ms ? cost.start_ms : least->start_ms;
}

static void report(const char *what, double large_ms, double shipped_ms)
{
    const double ratio = large_ms / shipped_ms;
    printf("%s: %.2f ms, shipped pack %.2f ms, %.1f times, target %.0f times %s\n", what, large_ms,
           shipped_ms, ratio, ratio_target, ratio <= ratio_target ? "ok" : "MISS");
}

int main(void)
{
    const char *top = getenv("top_srcdir");
    struct text path = {0};
    struct error error;
    text_printf(&path, "%s/data/tidemill", top != NULL ? top : ".");
    const struct pack *shipped = pack_files_load(path.bytes, &error);
    if (shipped == NULL)
        fail(error.text);
    struct text large = {0};
    text_add(&large, shipped->source);
    for (int copy = 1; copy < COPIES; copy++)
        add_copy(&large, shipped->source, copy);
    struct cost small_cost = {1e9, 1e9};
    struct cost large_cost = {1e9, 1e9};
    for (int run = 0; run < RUNS; run++) {
        measure(shipped->source, &small_cost);
        measure(large.bytes, &large_cost);
    }
    printf("the shipped pack is %zu bytes and %d things; the large one is %zu bytes\n",
           strlen(shipped->source), shipped->thing_count, large.length_bytes);
    report("reading ten times the pack", large_cost.read_ms, small_cost.read_ms);
    report("the same, and a new game", large_cost.start_ms, small_cost.start_ms);
    return EXIT_SUCCESS;
}
