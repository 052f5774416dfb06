/* A leg as text. */
#include "sim/itinerary/itinerary.h"
#include "sim/syntax.h"
#include "sim/voyage/voyage.h"

#define LEG_USAGE "a leg is PORT [via PORT...] [with CHOICE...]"

static bool add(struct sim_leg_list *list, int thing, const char *what, struct error *error)
{
    if (list->count == SIM_LEG_LIST_MAX)
        return error_set(error, ERROR_REFUSED, "a leg has at most %d %s", SIM_LEG_LIST_MAX, what);
    list->things[list->count++] = thing;
    return true;
}

static bool read_via(struct pack_scope scope, const char *word, struct sim_leg *leg,
                     struct error *error)
{
    const int to = leg->via.count > 0 ? leg->via.things[leg->via.count - 1] : leg->port;
    int port = PACK_NONE;
    if (!sim_find(scope, word, PACK_BIT(PACK_PORT), "a port", &port, error))
        return false;
    bool twice = port == leg->port;
    for (int i = 0; i < leg->via.count; i++)
        twice = twice || leg->via.things[i] == port;
    if (twice)
        return error_set(error, ERROR_REFUSED, "%s is in the leg twice", word);
    if (!sim_lane(scope.pack, port, to))
        return error_set(error, ERROR_REFUSED, "no lane joins %s to %s", word,
                         scope.pack->things[to].id);
    return add(&leg->via, port, "ships", error);
}

static bool read_with(struct pack_scope scope, const char *word, struct sim_leg *leg,
                      struct error *error)
{
    const struct pack_thing *things = scope.pack->things;
    int choice = PACK_NONE;
    if (!sim_find(scope, word, PACK_BIT(PACK_CHOICE), "a choice", &choice, error))
        return false;
    if (things[choice].lasts > 0)
        return error_set(error, ERROR_REFUSED, "%s can be chosen only at home", word);
    for (int i = 0; i < leg->with.count; i++) {
        if (things[leg->with.things[i]].group == things[choice].group)
            return error_set(error, ERROR_REFUSED, "%s and %s cannot both be chosen",
                             things[leg->with.things[i]].id, word);
    }
    return add(&leg->with, choice, "choices", error);
}

bool sim_leg_read(struct pack_scope scope, const char *string, struct sim_leg *leg,
                  struct error *error)
{
    char word[SIM_WORD_MAX];
    *leg = (struct sim_leg){.port = PACK_NONE};
    if (!sim_word(&string, word))
        return error_set(error, ERROR_USAGE, LEG_USAGE);
    if (!sim_find(scope, word, PACK_BIT(PACK_PORT), "a port", &leg->port, error))
        return false;
    const bool has_via = sim_keyword(&string, "via");
    bool has_with = sim_keyword(&string, "with");
    while (sim_word(&string, word)) {
        if (!has_via && !has_with)
            return error_set(error, ERROR_USAGE, "unexpected '%s'; " LEG_USAGE, word);
        if (!(has_with ? read_with : read_via)(scope, word, leg, error))
            return false;
        has_with = has_with || sim_keyword(&string, "with");
    }
    return (has_via == (leg->via.count > 0) && has_with == (leg->with.count > 0)) ||
           error_set(error, ERROR_USAGE, LEG_USAGE);
}

static void print_list(const struct pack *pack, const char *keyword,
                       const struct sim_leg_list *list, struct text *out)
{
    for (int i = 0; i < list->count; i++)
        text_printf(out, "%s %s", i == 0 ? keyword : "", pack->things[list->things[i]].id);
}

void sim_leg_print(const struct pack *pack, const struct sim_leg *leg, struct text *out)
{
    text_add(out, pack->things[leg->port].id);
    print_list(pack, " via", &leg->via, out);
    print_list(pack, " with", &leg->with, out);
}
