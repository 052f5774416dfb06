/* What a key means. Keys map to named actions, and each view says what it does for an action, so
 * help and the key line are always true of the player's own bindings. */
#ifndef UI_SCREEN_ACTION_H
#define UI_SCREEN_ACTION_H

#include "app/settings/settings.h"
#include "ui/term/input.h"

enum action {
    ACTION_NONE,

    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_FIRST,
    ACTION_LAST,

    ACTION_SELECT,
    ACTION_BUY_TEN,
    ACTION_BUY_MAX,
    ACTION_QUEUE,
    ACTION_ORDER,
    ACTION_EXPLAIN,
    ACTION_NEW,
    ACTION_EDIT,
    ACTION_EDITOR,
    ACTION_REMOVE,
    ACTION_TOGGLE,
    ACTION_RAISE,
    ACTION_LOWER,
    ACTION_SAVE,
    ACTION_LOAD,
    ACTION_PLAN,
    ACTION_ROUTE,
    ACTION_MORE,
    ACTION_LESS,
    ACTION_INSERT,
    ACTION_COMMIT,
    ACTION_DISCARD,
    ACTION_DRAFT_FOR,

    ACTION_CRANK,
    ACTION_ROUND,
    ACTION_UNDO,
    ACTION_GO,
    ACTION_COMMAND,
    ACTION_BACK,
    ACTION_NEXT_TAB,
    ACTION_PREVIOUS_TAB,
    ACTION_TAB_1, /* to ACTION_TAB_LAST */
    ACTION_TAB_LAST = ACTION_TAB_1 + 9,
    ACTION_HINT,
    ACTION_DAILY,
    ACTION_WATCH,
    ACTION_SETTINGS,
    ACTION_LOOP,
    ACTION_REDRAW,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT
};

enum {
    ACTION_KEYS_MAX = 4
};

enum action_kind {
    ACTION_CHANGES, /* it may buy or change what is selected, so guard.h applies to it */
    ACTION_MOVES,   /* it only moves the selection, or goes to a tab or the prompt */
    ACTION_OTHER,
};

/* How the help page treats an action. */
enum action_flag {
    ACTION_FIXED = 1 << 0,  /* it means the same in every view that has it */
    ACTION_LISTED = 1 << 1, /* it is among the keys that work everywhere */
    ACTION_GENERAL = ACTION_FIXED | ACTION_LISTED,
};

struct action_info {
    const char *name; /* as in the config file, after "key-" */
    const char *keys; /* its default keys, as that file spells them */
    const char *help;
    enum action_kind kind;
    unsigned flags;
};

/* A key has at most one action. */
struct action_map {
    uint32_t keys[ACTION_COUNT][ACTION_KEYS_MAX]; /* 0 after the last */
};

struct action_keys {
    char text[ACTION_KEYS_MAX * 16];
};

const struct action_info *action_info(enum action action);

/* The defaults, and then the player's bindings, each of which takes its keys from whatever had
 * them. A binding that names no action or key is passed over and fails the call with ERROR_USAGE;
 * `line`, which may be NULL, is then its line in the file. The map is usable all the same. */
bool action_map_make(struct action_map *map, const struct settings *settings, int *line,
                     struct error *error);

/* As settings_set, but it also fails if the keys could not then be bound. */
bool action_set(struct settings *settings, const char *name, const char *value,
                struct error *error);
enum action action_of_key(const struct action_map *map, uint32_t key);
/* The name of its first key, and of them all with spaces between. "" if it has none. */
struct input_name action_key(const struct action_map *map, enum action action);
struct action_keys action_keys(const struct action_map *map, enum action action);

#endif
