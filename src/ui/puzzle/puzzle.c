#include "ui/puzzle/puzzle.h"

#include <string.h>

static bool adopt(struct puzzle *puzzle, const struct estuary_plan *plan, struct error *error)
{
    struct sim *game = estuary_game(puzzle->estuary, plan, error);
    if (game == NULL)
        return false;
    sim_free(puzzle->game);
    puzzle->game = game;
    puzzle->plan = *plan;
    puzzle->score = estuary_score(puzzle->estuary, plan);
    return true;
}

void puzzle_open(struct puzzle *puzzle, struct estuary *estuary, int64_t par_ticks,
                 struct bests *bests)
{
    puzzle_close(puzzle);
    puzzle->estuary = estuary;
    puzzle->par_ticks = par_ticks;
    puzzle->bests = bests;
    adopt(puzzle, &estuary->start, NULL);
    if (puzzle_load_best(puzzle, NULL))
        bests_find(bests, &estuary->id)->played = true;
    puzzle->past_count = 0;
}

void puzzle_close(struct puzzle *puzzle)
{
    sim_free(puzzle->game);
    estuary_free(puzzle->estuary);
    memset(puzzle, 0, sizeof *puzzle);
}

bool puzzle_set(struct puzzle *puzzle, const struct estuary_plan *plan, struct error *error)
{
    const struct estuary_plan old = puzzle->plan;
    if (memcmp(plan, &old, sizeof old) == 0)
        return true;
    if (!adopt(puzzle, plan, error))
        return false;
    if (puzzle->past_count == PUZZLE_UNDO_MAX)
        memmove(puzzle->past, puzzle->past + 1, (size_t)--puzzle->past_count * sizeof old);
    puzzle->past[puzzle->past_count++] = old;
    if (puzzle->score.ticks != SIM_NEVER)
        bests_offer(puzzle->bests, &(struct best){.id = puzzle->estuary->id,
                                                  .code = estuary_code(puzzle->estuary, plan),
                                                  .ticks = puzzle->score.ticks,
                                                  .par_ticks = puzzle->par_ticks,
                                                  .played = true});
    return true;
}

bool puzzle_command(struct puzzle *puzzle, const char *line, struct error *error)
{
    struct estuary_plan plan = puzzle->plan;
    return estuary_plan_command(puzzle->estuary, &plan, line, error) &&
           puzzle_set(puzzle, &plan, error);
}

bool puzzle_undo(struct puzzle *puzzle, struct error *error)
{
    if (puzzle->past_count == 0)
        return error_set(error, ERROR_REFUSED, "there is nothing to undo");
    return adopt(puzzle, &puzzle->past[--puzzle->past_count], error);
}

bool puzzle_load_best(struct puzzle *puzzle, struct error *error)
{
    const struct best *best = bests_find(puzzle->bests, &puzzle->estuary->id);
    struct estuary_entry entry;
    if (best == NULL)
        return error_set(error, ERROR_REFUSED, "you have no best plan here yet");
    return estuary_code_read(best->code.text, &entry, error) &&
           estuary_code_check(puzzle->estuary, &entry, error) &&
           puzzle_set(puzzle, &entry.plan, error);
}

int64_t puzzle_try(const struct puzzle *puzzle, const char *line)
{
    struct estuary_plan plan = puzzle->plan;
    return estuary_plan_command(puzzle->estuary, &plan, line, NULL)
               ? estuary_score(puzzle->estuary, &plan).ticks
               : SIM_NEVER;
}

int64_t puzzle_best_ticks(const struct puzzle *puzzle)
{
    const struct best *best = bests_find(puzzle->bests, &puzzle->estuary->id);
    return best != NULL ? best->ticks : SIM_NEVER;
}
