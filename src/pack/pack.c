#include "pack/pack.h"

#include <string.h>

#include "base/reader.h"
#include "pack/scope.h"
#include "pack/store.h"

const char *pack_nearest_known(struct pack_scope scope, const char *word, unsigned kinds)
{
    const struct pack *pack = scope.pack;
    struct reader_guess guess = {.word = word};
    const char *by_title = NULL;
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        if ((kinds & PACK_BIT(kind)) == 0)
            continue;
        PACK_EACH (pack, kind, thing) {
            const struct pack_thing *def = &pack->things[thing];
            if (!pack_knows(scope, thing))
                continue;
            reader_guess_offer(&guess, def->id);
            /* The screen shows titles. One change allows for a hyphen in place of a space. */
            if (strlen(word) > 2 && text_distance(word, def->title) <= 1)
                by_title = def->id;
        }
    }
    return guess.nearest != NULL ? guess.nearest : by_title;
}

bool pack_in(const struct pack *pack, int thing, int group)
{
    if (thing == group)
        return true;
    const struct pack_list members = pack->things[group].members;
    int low = 0;
    int high = members.count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (members.things[middle] < thing)
            low = middle + 1;
        else
            high = middle;
    }
    return low < members.count && members.things[low] == thing;
}

const struct pack_sluices *pack_sluices_at(const struct pack *pack, int place)
{
    return place != PACK_NONE ? &pack->things[place].port.sluices : &pack->sluices;
}

bool pack_where_is_between(enum pack_where where)
{
    switch (where) {
    case PACK_BESIDE:
    case PACK_ABOVE:
    case PACK_BELOW:
    case PACK_UPSTREAM:
    case PACK_DOWNSTREAM:
        return true;
    case PACK_FIRST:
    case PACK_LAST:
    case PACK_ALONE:
        break;
    }
    return false;
}

const char *pack_kind_name(enum pack_kind kind)
{
    static const char *const names[PACK_KINDS] = {
        [PACK_RESOURCE] = "resource", [PACK_GENERATOR] = "generator",
        [PACK_UPGRADE] = "upgrade",   [PACK_CHOICE] = "choice",
        [PACK_NOTCH] = "notch",       [PACK_ENDING] = "ending",
        [PACK_PORT] = "port",         [PACK_FEATURE] = "feature",
        [PACK_ANSWER] = "answer",     [PACK_ACHIEVEMENT] = "achievement",
        [PACK_STORY] = "story",       [PACK_GOAL] = "goal",
        [PACK_LAYER] = "layer",       [PACK_CRANK] = "crank",
        [PACK_TAG] = "tag",           [PACK_MILESTONE] = "milestone",
        [PACK_RULE] = "rule",         [PACK_POND] = "pond",
        [PACK_GATE] = "gate",         [PACK_CLOCK] = "clock",
        [PACK_TIDE] = "tide",         [PACK_SCENE] = "scene",
        [PACK_ART] = "art",           [PACK_NEWS] = "news",
        [PACK_EPILOGUE] = "epilogue", [PACK_READOUT] = "readout",
        [PACK_GIFT] = "gift",
    };
    return names[kind];
}
