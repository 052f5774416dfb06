/* Words that a pack may give in place of the program's neutral ones, such as the names of tabs.
 * Each is a key of [pack]. None of them changes a rule. */
#ifndef PACK_FICTION_H
#define PACK_FICTION_H

enum pack_fiction {
    PACK_FICTION_TAB_MILL,
    PACK_FICTION_TAB_UPGRADES,
    PACK_FICTION_TAB_BOOK,
    PACK_FICTION_TAB_FOREMAN,
    PACK_FICTION_TAB_ALMANAC,
    PACK_FICTION_TAB_RACE,
    PACK_FICTION_TAB_GATE,
    PACK_FICTION_TAB_RUNS,
    PACK_FICTION_TAB_CHART,
    PACK_FICTION_TAB_MOON,
    PACK_FICTION_TABS_WATER,
    PACK_FICTION_TABS_OFFICE,
    PACK_FICTION_TABS_RESETS,
    PACK_FICTION_TABS_SEA,
    PACK_FICTION_NOTCH_LINE,
    PACK_FICTION_NOTCH_SHORT,
    PACK_FICTION_NOTCH_TEXT,
    PACK_FICTION_NOTCH_UPGRADE,
    PACK_FICTION_PRIZE,
    PACK_FICTION_PRIZES,
    PACK_FICTION_PRIZE_LINE,
    PACK_FICTION_MACHINE,
    PACK_FICTION_HOME_TEXT,
    PACK_FICTION_END_TEXT,
    PACK_FICTION_IDLE_GOAL,
    PACK_FICTIONS
};

struct pack;

/* Both return the pack's own words, which live as long as it does, or else `neutral`. */
const char *pack_fiction(const struct pack *pack, enum pack_fiction which, const char *neutral);
/* `view` is the name of a view, as in the key `tab-moon`. */
const char *pack_tab_title(const struct pack *pack, const char *view, const char *neutral);

#endif
