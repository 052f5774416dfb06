#include "ui/screen/action.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const struct action_info action_table[ACTION_COUNT] = {
    [ACTION_NONE] = {"none", "", "", ACTION_OTHER, 0},
    [ACTION_UP] = {"up", "up k", "move up", ACTION_MOVES, ACTION_LISTED},
    [ACTION_DOWN] = {"down", "down j", "move down", ACTION_MOVES, ACTION_LISTED},
    [ACTION_LEFT] = {"left", "left h", "move left, or to the tab before", ACTION_MOVES,
                     ACTION_LISTED},
    [ACTION_RIGHT] = {"right", "right l", "move right, or to the next tab", ACTION_MOVES,
                      ACTION_LISTED},
    [ACTION_PAGE_UP] = {"page-up", "page-up ctrl-b", "up a page", ACTION_MOVES, ACTION_LISTED},
    [ACTION_PAGE_DOWN] = {"page-down", "page-down ctrl-f", "down a page", ACTION_MOVES,
                          ACTION_LISTED},
    [ACTION_FIRST] = {"first", "home g", "to the top", ACTION_MOVES, ACTION_LISTED},
    [ACTION_LAST] = {"last", "end G", "to the bottom", ACTION_MOVES, ACTION_LISTED},
    [ACTION_SELECT] = {"select", "enter", "buy or choose the selected row", ACTION_CHANGES, 0},
    [ACTION_BUY_TEN] = {"buy-ten", "t", "buy ten at once", ACTION_CHANGES, ACTION_FIXED},
    [ACTION_BUY_MAX] = {"buy-max", "m", "buy as many as can be paid for", ACTION_CHANGES,
                        ACTION_FIXED},
    [ACTION_QUEUE] = {"queue", "a", "queue it, to be done as soon as it can be", ACTION_CHANGES,
                      ACTION_FIXED},
    [ACTION_ORDER] = {"order", "o", "give or take back a standing order for it", ACTION_CHANGES,
                      ACTION_FIXED},
    [ACTION_EXPLAIN] = {"explain", "i", "all about it, and its rate factor by factor", ACTION_OTHER,
                        ACTION_FIXED},
    [ACTION_NEW] = {"new", "n", "add one, from a menu", ACTION_CHANGES, 0},
    [ACTION_EDIT] = {"edit", "e", "change it", ACTION_CHANGES, 0},
    [ACTION_EDITOR] = {"editor", "E", "change them all in your editor", ACTION_CHANGES,
                       ACTION_FIXED},
    [ACTION_REMOVE] = {"remove", "x delete", "remove it", ACTION_CHANGES, 0},
    [ACTION_TOGGLE] = {"toggle", "w", "switch it", ACTION_CHANGES, 0},
    [ACTION_RAISE] = {"raise", "K", "move it up the list", ACTION_CHANGES, ACTION_FIXED},
    [ACTION_LOWER] = {"lower", "J", "move it down the list", ACTION_CHANGES, ACTION_FIXED},
    [ACTION_SAVE] = {"save", "s", "save under a name", ACTION_CHANGES, ACTION_FIXED},
    [ACTION_LOAD] = {"load", "L", "load what was saved", ACTION_CHANGES, ACTION_FIXED},
    [ACTION_PLAN] = {"plan", "p", "add a step to the plan", ACTION_CHANGES, 0},
    [ACTION_ROUTE] = {"route", "r", "set a route", ACTION_CHANGES, 0},
    [ACTION_MORE] = {"more", "+ =", "more, or further", ACTION_OTHER, 0},
    [ACTION_LESS] = {"less", "-", "less, or nearer", ACTION_OTHER, 0},
    [ACTION_INSERT] = {"insert", "I", "put it in, and move the others along", ACTION_CHANGES, 0},
    [ACTION_COMMIT] = {"commit", "c", "put the draft to work", ACTION_CHANGES, 0},
    [ACTION_DISCARD] = {"discard", "z", "set the draft aside, or bring it back", ACTION_CHANGES, 0},
    [ACTION_DRAFT_FOR] = {"draft-for", "d", "choose the mill to draft for", ACTION_OTHER, 0},
    [ACTION_CRANK] = {"crank", "space", "turn the crank", ACTION_OTHER, ACTION_LISTED},
    [ACTION_ROUND] = {"round", "R", "send the foreman round now", ACTION_OTHER, ACTION_GENERAL},
    [ACTION_UNDO] = {"undo", "u", "undo the last choice, within a minute", ACTION_OTHER,
                     ACTION_GENERAL},
    [ACTION_GO] = {"go", "v", "go to your other mill", ACTION_OTHER, ACTION_GENERAL},
    [ACTION_COMMAND] = {"command", ":", "type a command; tab completes it", ACTION_MOVES,
                        ACTION_GENERAL},
    [ACTION_BACK] = {"back", "esc backspace", "close a page", ACTION_MOVES, ACTION_GENERAL},
    [ACTION_NEXT_TAB] = {"next-tab", "tab", "the next tab", ACTION_MOVES, ACTION_GENERAL},
    [ACTION_PREVIOUS_TAB] = {"previous-tab", "shift-tab", "the tab before", ACTION_MOVES,
                             ACTION_GENERAL},
    [ACTION_TAB_1] = {"tab-1", "1", "the first tab or group", ACTION_MOVES, ACTION_FIXED},
    {"tab-2", "2", "the second tab or group", ACTION_MOVES, ACTION_FIXED},
    {"tab-3", "3", "the third tab or group", ACTION_MOVES, ACTION_FIXED},
    {"tab-4", "4", "the fourth tab or group", ACTION_MOVES, ACTION_FIXED},
    {"tab-5", "5", "the fifth tab or group", ACTION_MOVES, ACTION_FIXED},
    {"tab-6", "6", "the sixth tab or group", ACTION_MOVES, ACTION_FIXED},
    {"tab-7", "7", "the seventh tab or group", ACTION_MOVES, ACTION_FIXED},
    {"tab-8", "8", "the second tab of this group", ACTION_MOVES, ACTION_FIXED},
    {"tab-9", "9", "the third tab of this group", ACTION_MOVES, ACTION_FIXED},
    {"tab-10", "0", "the fourth tab of this group", ACTION_MOVES, ACTION_FIXED},
    [ACTION_HINT] = {"hint", "H", "a hint; again for one that tells more", ACTION_OTHER,
                     ACTION_GENERAL},
    [ACTION_DAILY] = {"daily", "D", "the daily puzzle", ACTION_OTHER, ACTION_GENERAL},
    [ACTION_WATCH] = {"watch", "W", "only the picture, to leave open", ACTION_OTHER,
                      ACTION_GENERAL},
    [ACTION_SETTINGS] = {"settings", "S", "settings", ACTION_OTHER, ACTION_GENERAL},
    [ACTION_LOOP] = {"loop", "f", "watch the game's loops run", ACTION_OTHER, ACTION_GENERAL},
    [ACTION_REDRAW] = {"redraw", "ctrl-l", "redraw the screen", ACTION_OTHER, ACTION_GENERAL},
    [ACTION_HELP] = {"help", "? f1", "help", ACTION_OTHER, ACTION_GENERAL},
    [ACTION_QUIT] = {"quit", "q", "quit; the game goes on without you", ACTION_OTHER,
                     ACTION_GENERAL},
};

const struct action_info *action_info(enum action action)
{
    return &action_table[action];
}

static enum action action_named(const char *name)
{
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (text_same(name, action_table[action].name))
            return (enum action)action;
    return ACTION_NONE;
}

static const char *action_nearest(const char *name)
{
    const char *nearest = action_table[ACTION_UP].name;
    for (int action = ACTION_UP + 1; action < ACTION_COUNT; action++)
        if (text_distance(name, action_table[action].name) < text_distance(name, nearest))
            nearest = action_table[action].name;
    return nearest;
}

static bool action_parse_keys(const char *names, uint32_t keys[ACTION_KEYS_MAX],
                              struct error *error)
{
    int count = 0;
    for (names += strspn(names, " \t"); *names != '\0'; names += strspn(names, " \t")) {
        char name[64];
        const size_t length_bytes = strcspn(names, " \t");
        (void)snprintf(name, sizeof name, "%.*s", (int)length_bytes, names);
        names += length_bytes;
        if (text_same(name, "none"))
            continue;
        if (count == ACTION_KEYS_MAX)
            return error_set(error, ERROR_USAGE, "an action takes at most %d keys",
                             ACTION_KEYS_MAX);
        if (!input_key_parse(name, &keys[count++]))
            return error_set(error, ERROR_USAGE,
                             "no key is called '%s'; write keys as x, enter, ctrl-x or f2", name);
    }
    return true;
}

static void action_unbind(struct action_map *map, uint32_t key)
{
    uint32_t *keys = map->keys[action_of_key(map, key)];
    int kept = 0;
    for (int i = 0; i < ACTION_KEYS_MAX; i++)
        if (keys[i] != key)
            keys[kept++] = keys[i];
    while (kept < ACTION_KEYS_MAX)
        keys[kept++] = 0;
}

static bool action_bind(struct action_map *map, const char *name, const char *key_names,
                        struct error *error)
{
    const enum action action = action_named(name);
    uint32_t keys[ACTION_KEYS_MAX] = {0};
    if (action == ACTION_NONE)
        return error_set(error, ERROR_USAGE, "no action is called '%s'; did you mean 'key-%s'?",
                         name, action_nearest(name));
    if (!action_parse_keys(key_names, keys, error))
        return false;
    for (int i = 0; i < ACTION_KEYS_MAX && keys[i] != 0; i++)
        action_unbind(map, keys[i]);
    memcpy(map->keys[action], keys, sizeof keys);
    return true;
}

bool action_map_make(struct action_map *map, const struct settings *settings, int *line,
                     struct error *error)
{
    bool good = true;
    *map = (struct action_map){0};
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        action_parse_keys(action_table[action].keys, map->keys[action], NULL);
    for (int i = 0; i < settings->binding_count; i++) {
        const struct settings_binding *binding = &settings->bindings[i];
        if (action_bind(map, binding->action, binding->keys, good ? error : NULL) || !good)
            continue;
        good = false;
        if (line != NULL)
            *line = binding->line;
    }
    return good;
}

bool action_set(struct settings *settings, const char *name, const char *value, struct error *error)
{
    struct settings changed = *settings;
    struct action_map keys;
    if (!settings_set(&changed, name, value, error) ||
        !action_map_make(&keys, &changed, NULL, error))
        return false;
    *settings = changed;
    return true;
}

enum action action_of_key(const struct action_map *map, uint32_t key)
{
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        for (int i = 0; i < ACTION_KEYS_MAX && map->keys[action][i] != 0; i++)
            if (map->keys[action][i] == key)
                return (enum action)action;
    return ACTION_NONE;
}

struct input_name action_key(const struct action_map *map, enum action action)
{
    const uint32_t key = map->keys[action][0];
    return key == 0 ? (struct input_name){""} : input_key_name(key);
}

struct action_keys action_keys(const struct action_map *map, enum action action)
{
    struct action_keys names = {""};
    for (int i = 0; i < ACTION_KEYS_MAX && map->keys[action][i] != 0; i++) {
        const size_t used_bytes = strlen(names.text);
        (void)snprintf(names.text + used_bytes, sizeof names.text - used_bytes, "%s%s",
                       i > 0 ? " " : "", input_key_name(map->keys[action][i]).text);
    }
    return names;
}
