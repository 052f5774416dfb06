/* Prints all that a released generator must keep. It needs only the pure folders, so that
 * `make check-portable` can build it for any target. */
#include <stdio.h>

#include "base/checksum.h"
#include "base/mem.h"
#include "estuary/code.h"
#include "estuary/plan.h"
#include "solver/par.h"

enum {
    UNSOLVED = 210 /* enough to use every ingredient */
};

static const struct {
    const char *word;
    int depth;
} solved[] = {
    {"lesson-1", 0},   {"lesson-2", 0},   {"lesson-3", 0},   {"2027-01-25", 0}, {"2027-01-26", 0},
    {"2027-01-27", 0}, {"2027-01-28", 0}, {"2027-01-29", 0}, {"2027-01-30", 0}, {"2027-01-31", 0},
    {"heron", 1},      {"heron", 10},     {"two words", 25},
};

static uint64_t add_estuary(uint64_t sum, const struct estuary *estuary)
{
    sum = checksum_string(checksum_string(sum, estuary->pack->source), estuary->gift);
    return checksum_int(sum, estuary_score(estuary, &estuary->start).ticks);
}

int main(void)
{
    for (size_t i = 0; i < MEM_COUNT(solved); i++) {
        struct estuary_id id;
        struct solver_par par;
        (void)estuary_id_read(solved[i].word, solved[i].depth, 0, &id, NULL);
        struct estuary *estuary = solver_find(&id, &par, NULL, NULL);
        printf("%s %d %d %016llx %lld %s\n", id.name, id.depth, estuary->attempt,
               (unsigned long long)add_estuary(CHECKSUM_START, estuary), (long long)par.ticks,
               estuary_code(estuary, &par.plan).text);
        estuary_free(estuary);
    }
    uint64_t sum = CHECKSUM_START;
    for (int i = 0; i < UNSOLVED; i++) {
        struct estuary_id id = estuary_id_of_day(20000 + i);
        if (i % 3 == 0)
            (void)estuary_id_read("curlew", i < UNSOLVED / 2 ? 1 + i / 3 % 21 : i - 84, 0, &id,
                                  NULL);
        struct estuary *estuary = estuary_make(&id, i);
        sum = add_estuary(sum, estuary);
        estuary_free(estuary);
    }
    printf("%d more, unsolved: %016llx\n", UNSOLVED, (unsigned long long)sum);
    return 0;
}
