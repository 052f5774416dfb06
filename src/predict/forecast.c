#include "predict/forecast.h"

#include <stdlib.h>

#include "base/mem.h"
#include "base/reader.h"
#include "sim/advance.h"

enum {
    VISITS_AT_ONCE = 16
};

struct forecasting {
    const struct sim *sim;
    struct query_forecast *forecast;
    int64_t length_ticks;
    int64_t left_ticks; /* which pass even while the game is paused */
    int64_t visits;     /* left, or 0 for no bound */
    int64_t spare_ms;   /* that a plan has waited, short of a whole tick */
    int *latest;        /* by thing: one more than the index of its latest happening */
};

static struct query_happening *same_happening(const struct forecasting *run,
                                              const struct sim_note *note)
{
    const int latest = run->latest[note->thing];
    if (latest == 0 || (note->kind != SIM_NOTE_BOUGHT && note->kind != SIM_NOTE_RESET))
        return NULL;
    struct query_happening *last = &run->forecast->happenings[latest - 1];
    return last->kind == note->kind && last->agent == note->agent ? last : NULL;
}

/* What the player names in a plan or the queue is no secret from them. */
static bool is_known(const struct forecasting *run, const struct sim_note *note)
{
    return query_seen(run->sim, note->thing) ||
           (note->kind == SIM_NOTE_BOUGHT &&
            (note->agent == SIM_BY_PLAYER || note->agent == SIM_BY_QUEUE));
}

static void listen(void *context, const struct sim *sim, const struct sim_note *note)
{
    struct forecasting *run = context;
    struct query_forecast *forecast = run->forecast;
    if (note->kind == SIM_NOTE_DEQUEUED)
        return;
    const enum pack_kind kind = sim->pack->things[note->thing].kind;
    if (note->kind == SIM_NOTE_SEEN && kind > PACK_PORT && kind != PACK_LAYER)
        return;
    struct query_happening *what = same_happening(run, note);
    if (what == NULL && forecast->count == QUERY_HAPPENINGS_MAX) {
        forecast->omitted += run->latest[note->thing] == 0;
        return;
    }
    if (what == NULL) {
        what = &forecast->happenings[forecast->count++];
        run->latest[note->thing] = forecast->count;
        *what = (struct query_happening){
            .kind = note->kind,
            .agent = note->agent,
            .thing = is_known(run, note) ? note->thing : PACK_NONE,
            .thing_kind = kind,
            .tick = sim->tick,
            .won = note->kind == SIM_NOTE_VOYAGE && sim->runs[sim->run_count - 1].won,
        };
    }
    what->count += note->kind == SIM_NOTE_BOUGHT ? note->count : 1;
    what->last_tick = sim->tick;
}

static void take_sample(struct query_forecast *forecast)
{
    const struct sim *end = forecast->end;
    const int at = forecast->sample_count++;
    struct sim_reading now;
    sim_read(&now, end, &end->mills[SIM_HOME], end->tick);
    forecast->sample_ticks[at] = end->tick;
    PACK_EACH (end->pack, PACK_RESOURCE, resource)
        forecast->samples[at * pack_count(end->pack, PACK_RESOURCE) + resource] =
            sim_gauge(&now, PACK_GAUGE_MADE, resource);
}

static bool advance(struct forecasting *run, int64_t to_tick)
{
    struct query_forecast *forecast = run->forecast;
    if (run->visits == 0) {
        sim_advance(forecast->end, to_tick);
        return true;
    }
    while (forecast->whole && !sim_advance_some(forecast->end, to_tick, VISITS_AT_ONCE)) {
        forecast->whole = run->visits > VISITS_AT_ONCE;
        run->visits -= forecast->whole ? VISITS_AT_ONCE : 0;
    }
    return forecast->whole;
}

static void pass(struct forecasting *run, int64_t ticks)
{
    struct query_forecast *forecast = run->forecast;
    const int64_t to_tick = forecast->end->tick + ticks;
    run->left_ticks -= ticks;
    while (!forecast->end->paused && forecast->whole && forecast->end->tick < to_tick) {
        const int64_t sample_tick =
            forecast->start_tick + run->length_ticks * forecast->sample_count / (QUERY_SAMPLES - 1);
        const bool samples = forecast->sample_count < QUERY_SAMPLES && sample_tick <= to_tick;
        (void)advance(run, samples ? sample_tick : to_tick);
        if (samples)
            take_sample(forecast);
    }
}

static bool follow_line(struct forecasting *run, char *line, struct error *error)
{
    const size_t verb_bytes = strcspn(line, " ");
    if (sim_verb_of(line) == SIM_UNDO)
        return error_set(error, ERROR_USAGE, "a plan cannot undo; leave out the line to be undone");
    if (!text_same(query_line("%.*s", (int)verb_bytes, line).text, "wait"))
        return sim_command(run->forecast->end, line, NULL, error);
    int64_t length_ms = 0;
    if (!duration_parse(line + verb_bytes + strspn(line + verb_bytes, " "), &length_ms, error))
        return false;
    if (!run->forecast->end->paused) {
        length_ms += run->spare_ms;
        run->spare_ms = length_ms % PACK_TICK_MS;
    }
    if (length_ms / PACK_TICK_MS > run->left_ticks)
        return error_set(error, ERROR_USAGE,
                         "the plan waits past the end of a forecast of %s; ask for a longer one",
                         duration_exact(run->length_ticks * PACK_TICK_MS).text);
    pass(run, length_ms / PACK_TICK_MS);
    return true;
}

static bool follow(struct forecasting *run, const struct query_plan *plan, struct error *error)
{
    struct reader reader;
    reader_open(&reader, plan->name, plan->bytes, plan->length_bytes);
    bool good = true;
    char *line = NULL;
    while (good && run->forecast->whole) {
        const enum reader_found found = reader_line(&reader, &line, error);
        if (found == READER_END)
            break;
        good =
            found == READER_LINE && (follow_line(run, line, error) || reader_blame(&reader, error));
    }
    reader_close(&reader);
    return good;
}

struct query_forecast *query_forecast(const struct sim *sim, int64_t length_ticks,
                                      const struct query_plan *plan, int64_t visits,
                                      struct error *error)
{
    if (length_ticks > SIM_TICK_MAX - sim->tick) {
        (void)error_set(error, ERROR_USAGE,
                        "a game lasts at most 200 years; ask for a shorter forecast");
        return NULL;
    }
    struct query_forecast *forecast = mem_new(1, sizeof *forecast);
    forecast->end = sim_clone(sim);
    forecast->start_tick = sim->tick;
    forecast->whole = true;
    forecast->samples =
        mem_new((size_t)pack_count(sim->pack, PACK_RESOURCE) * QUERY_SAMPLES, sizeof(struct num));
    struct forecasting run = {.sim = sim,
                              .forecast = forecast,
                              .length_ticks = length_ticks,
                              .left_ticks = length_ticks,
                              .visits = visits,
                              .latest = mem_new((size_t)sim->pack->thing_count, sizeof(int))};
    forecast->end->listener = listen;
    forecast->end->listener_context = &run;
    take_sample(forecast);
    const bool good = plan == NULL || follow(&run, plan, error);
    if (good)
        pass(&run, run.left_ticks);
    forecast->end->listener = NULL;
    forecast->end->listener_context = NULL;
    free(run.latest);
    if (!good)
        query_forecast_free(forecast);
    return good ? forecast : NULL;
}

void query_forecast_free(struct query_forecast *forecast)
{
    if (forecast == NULL)
        return;
    sim_free(forecast->end);
    free(forecast->samples);
    free(forecast);
}
