#include "pack/fiction.h"

#include <string.h>

#include "base/mem.h"
#include "pack/pack.h"

/* Revision 1 of the campaign was released before these keys existed. A save keeps the text of its
 * pack, which cannot be changed, so the words that it was played with are kept here. */
static const char *const released_campaign[PACK_FICTIONS] = {
    [PACK_FICTION_TAB_MILL] = "Mill",
    [PACK_FICTION_TAB_BOOK] = "Day book",
    [PACK_FICTION_TAB_GATE] = "Gate",
    [PACK_FICTION_TAB_CHART] = "Chart",
    [PACK_FICTION_TAB_MOON] = "Moon",
    [PACK_FICTION_TABS_RESETS] = "Gate & Moon",
    [PACK_FICTION_TABS_SEA] = "Quay",
    [PACK_FICTION_NOTCH_LINE] = "The day is {24} hours long",
    [PACK_FICTION_NOTCH_SHORT] = "{24} hours",
    [PACK_FICTION_NOTCH_TEXT] = "Each notch adds an hour.",
    [PACK_FICTION_NOTCH_UPGRADE] = "an upgrade from the Moon",
    [PACK_FICTION_PRIZE] = "Wheel",
    [PACK_FICTION_PRIZES] = "Wheels",
    [PACK_FICTION_PRIZE_LINE] = "A new wheel for the machine",
    [PACK_FICTION_MACHINE] = "the machine",
    [PACK_FICTION_HOME_TEXT] = "The mill here grinds on, wherever you sail.",
    [PACK_FICTION_END_TEXT] = "The mill is still there.",
    [PACK_FICTION_IDLE_GOAL] = "Keep the mill turning.",
};

const char *pack_fiction(const struct pack *pack, enum pack_fiction which, const char *neutral)
{
    const char *words = pack->fiction[which];
    if (words == NULL && pack->revision == 1 && strcmp(pack->name, "tidemill") == 0)
        words = released_campaign[which];
    return words == NULL ? neutral : words;
}

const char *pack_tab_title(const struct pack *pack, const char *view, const char *neutral)
{
    static const char *const views[] = {
        [PACK_FICTION_TAB_MILL] = "mill",       [PACK_FICTION_TAB_UPGRADES] = "upgrades",
        [PACK_FICTION_TAB_BOOK] = "book",       [PACK_FICTION_TAB_FOREMAN] = "foreman",
        [PACK_FICTION_TAB_ALMANAC] = "almanac", [PACK_FICTION_TAB_RACE] = "race",
        [PACK_FICTION_TAB_GATE] = "gate",       [PACK_FICTION_TAB_RUNS] = "runs",
        [PACK_FICTION_TAB_CHART] = "chart",     [PACK_FICTION_TAB_MOON] = "moon",
    };
    for (size_t i = 0; i < MEM_COUNT(views); i++)
        if (strcmp(views[i], view) == 0)
            return pack_fiction(pack, (enum pack_fiction)i, neutral);
    return neutral;
}
