/* Reading a forecast, in forecast.h: its happenings as words, and its chart. */
#include "predict/forecast.h"

static const char *secret_words(enum pack_kind kind)
{
    switch (kind) {
    case PACK_RESOURCE:
        return "a new kind of goods";
    case PACK_GENERATOR:
        return "a new generator";
    case PACK_UPGRADE:
        return "a new upgrade";
    case PACK_CHOICE:
        return "a new choice";
    case PACK_PORT:
        return "a new port";
    default:
        return "something new";
    }
}

static struct query_line latched_words(const struct query_happening *what, const char *name)
{
    switch (what->thing_kind) {
    case PACK_STORY:
        return query_line("A line is written in the day book");
    case PACK_GOAL:
        return query_line("A goal is reached");
    case PACK_ACHIEVEMENT:
        return what->thing == PACK_NONE ? query_line("An achievement is earned")
                                        : query_line("%s is earned", name);
    default:
        return query_line("The mill gains %s", name);
    }
}

static struct query_line deed_words(const struct sim *sim, const struct query_happening *what,
                                    const char *name)
{
    static const char *const agents[] = {
        [SIM_BY_PLAYER] = "The plan",
        [SIM_BY_QUEUE] = "The queue",
        [SIM_BY_FOREMAN] = "The foreman",
        [SIM_BY_ITSELF] = "The mill",
    };
    const char *verb = what->kind == SIM_NOTE_RESET      ? "resets at"
                       : what->thing_kind == PACK_CHOICE ? "takes"
                                                         : "buys";
    struct query_line line = query_line("%s %s %s", agents[what->agent], verb, name);
    if (what->count > 1)
        query_line_add(&line, " x%s", query_count_text(what->count).text);
    if (what->last_tick > what->tick)
        query_line_add(&line, ", the last in %s",
                       query_countdown(what->last_tick - sim->tick).text);
    return line;
}

struct query_line query_happening_words(const struct sim *sim, const struct query_happening *what)
{
    const char *name = secret_words(what->thing_kind);
    if (what->thing != PACK_NONE)
        name = query_seen(sim, what->thing) ? query_title(sim, what->thing)
                                            : sim->pack->things[what->thing].id;
    switch (what->kind) {
    case SIM_NOTE_SEEN:
        return query_line_capital(query_line("%s comes to light", name).text);
    case SIM_NOTE_LATCHED:
        return latched_words(what, name);
    case SIM_NOTE_VOYAGE:
        return query_line("The voyage to %s is %s", name, what->won ? "won" : "lost");
    default:
        return deed_words(sim, what, name);
    }
}

static struct num sample_at(const struct query_forecast *forecast, int resource, int64_t tick)
{
    const int resources = pack_count(forecast->end->pack, PACK_RESOURCE);
    const int64_t *ticks = forecast->sample_ticks;
    int next = 0;
    while (next < forecast->sample_count && ticks[next] < tick)
        next++;
    if (next == forecast->sample_count)
        return NUM_ZERO;
    const struct num later = forecast->samples[next * resources + resource];
    if (next == 0)
        return later;
    const struct num sooner = forecast->samples[(next - 1) * resources + resource];
    const double share = (double)(tick - ticks[next - 1]) / (double)(ticks[next] - ticks[next - 1]);
    return num_add(num_mul(sooner, num_from_double(1.0 - share)),
                   num_mul(later, num_from_double(share)));
}

void query_chart(const struct sim *sim, const struct query_forecast *forecast, int resource,
                 int64_t from_tick, int64_t to_tick, double *logs, int count)
{
    for (int i = 0; i < count; i++) {
        const int64_t tick =
            count > 1 ? from_tick + (to_tick - from_tick) * i / (count - 1) : to_tick;
        struct num made = NUM_ZERO;
        if (tick > sim->tick && forecast != NULL && forecast->end->pack == sim->pack)
            made = sample_at(forecast, resource, tick);
        else if (tick <= sim->tick && tick >= sim->mills[SIM_HOME].start_tick)
            made = sim_history(sim, resource, tick);
        logs[i] = num_less(made, NUM_ONE) ? -1.0 : num_log10(made);
    }
}
