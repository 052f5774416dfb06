/* many_cards SAVE FOLDER COUNT: fills a harbour with cards of one game, each with its own name,
 * records and plan for today's estuary. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/harbour/folder.h"
#include "app/session/session.h"
#include "base/random.h"
#include "harbour/records.h"
#include "harbour/visit.h"
#include "solver/par.h"

static struct estuary_plan vary(struct estuary_plan plan, uint64_t *seed)
{
    for (int gate = 0; gate < ESTUARY_GATES_MAX; gate++)
        for (char *cell = plan.table.rows[gate]; *cell != '\0'; cell++)
            if (random_below(seed, 3) == 0)
                *cell =
                    plan.table
                        .rows[gate][random_below(seed, (int)(cell - plan.table.rows[gate]) + 1)];
    const int site = random_below(seed, ESTUARY_SITES_MAX - 1);
    const uint8_t work = plan.sites[site];
    if (work != 0 && plan.sites[site + 1] != 0) {
        plan.sites[site] = plan.sites[site + 1];
        plan.sites[site + 1] = work;
    }
    return plan;
}

static bool fill(const struct harbour_folder *folder, const struct sim *sim, int64_t count,
                 struct error *error)
{
    const int64_t now_ms = os_clock_wall_ms(os_clock_real());
    const struct estuary_id id = estuary_id_of_day(estuary_day_of(now_ms));
    struct solver_par par;
    struct estuary *estuary = solver_find(&id, &par, NULL, NULL);
    struct text snapshot = {0};
    harbour_snapshot_write(sim, &snapshot);
    struct harbour_record records[HARBOUR_RECORDS_MAX];
    struct harbour_card card = {.owner = (int64_t)geteuid(), .wall_time_ms = now_ms};
    harbour_card_describe_game(&card, sim, records);
    uint64_t seed = 1;
    bool done = true;
    for (int64_t i = 0; done && i < count; i++) {
        const struct estuary_plan plan = vary(par.plan, &seed);
        (void)snprintf(card.name, sizeof card.name, "miller%d", (int)i);
        card.posts[id.day % HARBOUR_POSTS_MAX] =
            (struct harbour_post){id.day, estuary_code(estuary, &plan)};
        for (int r = 0; r < card.record_count; r++)
            records[r].value = 20000 + random_below(&seed, 1000000);
        done = harbour_folder_claim(folder, card.name, &card.key, error) &&
               harbour_folder_write(folder, &card, snapshot.bytes, error);
    }
    text_free(&snapshot);
    estuary_free(estuary);
    return done;
}

int main(int argc, char **argv)
{
    struct error error = {ERROR_USAGE, "usage: many_cards SAVE FOLDER COUNT"};
    struct harbour_folder folder = {.fd = -1};
    int64_t count = 0;
    struct session *session =
        argc == 4 && text_to_int(argv[3], &count)
            ? session_open(&(struct session_config){.path = argv[1], .read_only = true}, &error)
            : NULL;
    const bool done = session != NULL && harbour_folder_open(&folder, argv[2], &error) &&
                      fill(&folder, session_sim(session), count, &error);
    if (!done)
        (void)fprintf(stderr, "%s\n", error.text);
    harbour_folder_close(&folder);
    session_close(session);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
