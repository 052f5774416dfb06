#include "predict/forecast.h"

#include <stdlib.h>

#include "base/mem.h"
#include "base/reader.h"
#include "pack/traits.h"
#include "sim/events/advance.h"
#include "sim/state.h"

/* What is needed to continue a forecast. */
struct forecasting {
    struct predict_forecast *forecast;
    int64_t length_ticks;
    int64_t left_ticks; /* that no wait has claimed; they pass even while the game is paused */
    int64_t wait_tick;  /* at which the present wait ends */
    int64_t spare_ms;   /* that a plan has waited, short of a whole tick */
    int *latest;        /* by thing and mill: one more than the index of its latest happening */
    bool *seen;         /* by thing: in the real game, when the forecast began */
    struct text plan_name;
    struct text plan;
    struct reader reader; /* of `plan` */
    bool plan_ended;
};

static struct predict_happening *same_happening(const struct forecasting *run,
                                                const struct sim_note *note)
{
    const int latest = run->latest[SIM_SIDES * note->thing + (int)note->side];
    if (latest == 0 || (note->kind != SIM_NOTE_BOUGHT && note->kind != SIM_NOTE_RESET))
        return NULL;
    struct predict_happening *last = &run->forecast->happenings[latest - 1];
    return last->kind == note->kind && last->agent == note->agent &&
                   last->place == run->forecast->end->mills[note->side].port
               ? last
               : NULL;
}

/* A forecast may name a thing that the player has seen, or has named in a plan or in the queue. */
static bool is_known(const struct forecasting *run, const struct sim_note *note)
{
    return run->seen[note->thing] ||
           (note->kind == SIM_NOTE_BOUGHT &&
            (note->agent == SIM_BY_PLAYER || note->agent == SIM_BY_QUEUE));
}

static void listen(void *context, const struct sim *sim, const struct sim_note *note)
{
    struct forecasting *run = context;
    struct predict_forecast *forecast = run->forecast;
    if (note->kind == SIM_NOTE_DEQUEUED)
        return;
    const enum pack_kind kind = sim->pack->things[note->thing].kind;
    if (note->kind == SIM_NOTE_SEEN && !pack_kind_in(kind, PACK_ANNOUNCED))
        return;
    struct predict_happening *what = same_happening(run, note);
    if (what == NULL && forecast->count == QUERY_HAPPENINGS_MAX) {
        forecast->omitted += run->latest[SIM_SIDES * note->thing + (int)note->side] == 0;
        return;
    }
    if (what == NULL) {
        what = &forecast->happenings[forecast->count++];
        run->latest[SIM_SIDES * note->thing + (int)note->side] = forecast->count;
        *what = (struct predict_happening){
            .kind = note->kind,
            .agent = note->agent,
            .thing = is_known(run, note) ? note->thing : PACK_NONE,
            .thing_kind = kind,
            .place = sim->mills[note->side].port,
            .tick = sim->tick,
            .won = note->kind == SIM_NOTE_VOYAGE && sim->runs[sim->run_count - 1].won,
        };
    }
    what->count += note->kind == SIM_NOTE_BOUGHT ? note->count : 1;
    what->last_tick = sim->tick;
}

static void take_sample(struct predict_forecast *forecast)
{
    const struct sim *end = forecast->end;
    const int at = forecast->sample_count++;
    struct sim_reading now;
    const struct sim_mill *mill = &end->mills[forecast->side];
    sim_read(&now, end, mill, end->tick);
    forecast->sample_ticks[at] = end->tick;
    PACK_EACH (end->pack, PACK_RESOURCE, resource)
        forecast->samples[at * pack_count(end->pack, PACK_RESOURCE) + resource] =
            mill->open ? sim_gauge(&now, PACK_GAUGE_MADE, resource) : NUM_ZERO;
}

/* Runs to the end of the present wait. Returns false if sim_work reaches `work_limit` first. */
static bool finish_wait(struct forecasting *run, int64_t work_limit)
{
    struct predict_forecast *forecast = run->forecast;
    while (!forecast->end->paused && forecast->end->tick < run->wait_tick) {
        const int64_t sample_tick =
            forecast->start_tick + run->length_ticks * forecast->sample_count / (QUERY_SAMPLES - 1);
        const bool samples =
            forecast->sample_count < QUERY_SAMPLES && sample_tick <= run->wait_tick;
        if (!sim_advance_within(forecast->end, samples ? sample_tick : run->wait_tick,
                                work_limit - sim_work(forecast->end)))
            return false;
        if (samples)
            take_sample(forecast);
    }
    return true;
}

static void begin_wait(struct forecasting *run, int64_t ticks)
{
    const struct sim *end = run->forecast->end;
    run->wait_tick = end->tick + (end->paused ? 0 : ticks);
    run->left_ticks -= ticks;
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
    begin_wait(run, length_ms / PACK_TICK_MS);
    return true;
}

/* Follows the plan's next line. After its last, waits for the rest of the forecast's length. */
static bool follow_next(struct forecasting *run, struct error *error)
{
    char *line = NULL;
    const enum reader_found found = reader_line(&run->reader, &line, error);
    if (found == READER_END) {
        run->plan_ended = true;
        begin_wait(run, run->left_ticks);
        return true;
    }
    return found == READER_LINE &&
           (follow_line(run, line, error) || reader_blame(&run->reader, error));
}

bool predict_forecast_continue(struct predict_forecast *forecast, int64_t work, struct error *error)
{
    struct forecasting *run = forecast->run;
    const int64_t work_limit = work > 0 ? sim_work(forecast->end) + work : INT64_MAX;
    while (!forecast->whole && finish_wait(run, work_limit)) {
        if (run->plan_ended)
            forecast->whole = true;
        else if (!follow_next(run, error))
            return false;
    }
    return true;
}

double predict_forecast_share(const struct predict_forecast *forecast)
{
    if (forecast->whole)
        return 1.0;
    return (double)(forecast->end->tick - forecast->start_tick) /
           (double)forecast->run->length_ticks;
}

static struct forecasting *forecasting_new(struct predict_forecast *forecast, const struct sim *sim,
                                           int64_t length_ticks, const struct predict_plan *plan)
{
    struct forecasting *run = mem_new(1, sizeof *run);
    run->forecast = forecast;
    run->length_ticks = run->left_ticks = length_ticks;
    run->latest = mem_new((size_t)sim->pack->thing_count * SIM_SIDES, sizeof *run->latest);
    run->seen = mem_new((size_t)sim->pack->thing_count, sizeof *run->seen);
    for (int thing = 0; thing < sim->pack->thing_count; thing++)
        run->seen[thing] = query_seen(sim, thing);
    if (plan != NULL && plan->length_bytes > 0) {
        text_add(&run->plan_name, plan->name);
        text_add_bytes(&run->plan, plan->bytes, plan->length_bytes);
    }
    reader_open(&run->reader, text_string(&run->plan_name), text_string(&run->plan),
                run->plan.length_bytes);
    return run;
}

struct predict_forecast *predict_forecast(const struct sim *sim, int64_t length_ticks,
                                          const struct predict_plan *plan, int64_t work,
                                          struct error *error)
{
    if (length_ticks > SIM_TICK_MAX - sim->tick) {
        (void)error_set(error, ERROR_USAGE,
                        "a game lasts at most 200 years; ask for a shorter forecast");
        return NULL;
    }
    struct predict_forecast *forecast = mem_new(1, sizeof *forecast);
    forecast->end = sim_clone(sim);
    forecast->start_tick = sim->tick;
    forecast->side = sim->here;
    forecast->samples =
        mem_new((size_t)pack_count(sim->pack, PACK_RESOURCE) * QUERY_SAMPLES, sizeof(struct num));
    forecast->run = forecasting_new(forecast, sim, length_ticks, plan);
    forecast->end->listener = listen;
    forecast->end->listener_context = forecast->run;
    take_sample(forecast);
    if (predict_forecast_continue(forecast, work, error))
        return forecast;
    predict_forecast_free(forecast);
    return NULL;
}

void predict_forecast_free(struct predict_forecast *forecast)
{
    if (forecast == NULL)
        return;
    reader_close(&forecast->run->reader);
    text_free(&forecast->run->plan_name);
    text_free(&forecast->run->plan);
    free(forecast->run->seen);
    free(forecast->run->latest);
    free(forecast->run);
    sim_free(forecast->end);
    free(forecast->samples);
    free(forecast);
}
