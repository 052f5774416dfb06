#include "describe/context.h"
#include "describe/words.h"

struct describe_context describe_open(const struct sim *sim, enum num_notation notation)
{
    return (struct describe_context){.sim = sim,
                                     .notation = notation,
                                     .times = predict_times_new(),
                                     .trial = predict_trial_new(),
                                     .typed = true};
}

void describe_close(struct describe_context *context)
{
    predict_times_free(context->times);
    predict_trial_free(context->trial);
}

const struct predict_times *describe_times(const struct describe_context *context)
{
    (context->typed ? predict_times_settle : predict_times_update)(context->times, context->sim);
    return context->times;
}

struct query_line describe_name(const struct describe_context *context, int thing)
{
    const char *title = query_title(context->sim, thing);
    const char *id = query_id(context->sim, thing);
    if (!context->typed || text_same(title, id))
        return query_line("%s", title);
    return query_line("%s (%s)", title, id);
}

struct num_text describe_held(const struct describe_context *context, struct num amount)
{
    return num_format(amount, context->notation, NUM_DOWN);
}

struct query_line describe_when(const struct describe_context *context, struct predict_time time)
{
    if (time.tick == SIM_NEVER)
        return describe_time_words(context->sim, time);
    const int64_t wait_ms = (time.tick - query_tick(context->sim)) * PACK_TICK_MS;
    if (wait_ms <= 0)
        return query_line("now");
    return query_line("in %s%s", time.exact ? "" : "about ",
                      duration_rough((wait_ms + 999) / 1000 * 1000).text);
}

int describe_find(const struct describe_context *context, const char *name, struct error *error)
{
    const struct pack *pack = query_pack(context->sim);
    int thing = pack_find(pack, name);
    for (int each = 0; thing == PACK_NONE && each < pack->first[PACK_STORY]; each++) {
        if (text_same(name, pack->things[each].title) && query_seen(context->sim, each))
            thing = each;
    }
    if (thing != PACK_NONE && thing < pack->first[PACK_SCENE] && query_seen(context->sim, thing))
        return thing;
    error_set(error, ERROR_REFUSED, "you know of no '%.60s'; 'list' gives the names", name);
    return PACK_NONE;
}
