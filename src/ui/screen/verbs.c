#include "ui/screen/verbs.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "harbour/request.h"
#include "pack/traits.h"
#include "ui/screen/watch.h"
#include "ui/views/views.h"

static struct query_line verbs_word(const char *line)
{
    struct query_line word;
    (void)text_take_word(line, word.text, sizeof word.text);
    return word;
}

static bool verbs_can_open(const struct view_context *context, const struct view *view)
{
    /* Any other page needs a subject, which only the view that opens it can give. */
    if (view->shown == NULL)
        return !view->page || view->opens != ACTION_NONE;
    return view->shown(context);
}

static bool verbs_view(const struct view_context *context, const char *rest)
{
    if (text_same(verbs_word(rest).text, WATCH_NAME)) {
        screen_set_watching(context->screen, true);
        return true;
    }
    for (int i = 0; i < views_count(); i++) {
        const struct view *view = views_at(i);
        if (text_same(verbs_word(rest).text, view->name) && verbs_can_open(context, view)) {
            view_open(context, view);
            return true;
        }
    }
    return false;
}

static void verbs_view_names(const struct view_context *context, struct text *words)
{
    for (int i = 0; i < views_count(); i++)
        if (verbs_can_open(context, views_at(i)))
            text_printf(words, "%s\n", views_at(i)->name);
    text_add(words, WATCH_NAME "\n");
}

static bool verbs_can_explain(const struct view_context *context, int thing)
{
    const enum pack_kind kind = context->pack->things[thing].kind;
    return kind == PACK_CRANK
               ? context->pack->crank.count > 0
               : (pack_kind_in(kind, PACK_SCALED) || pack_kind_in(kind, PACK_ORDERABLE)) &&
                     query_seen(context->sim, thing);
}

static bool verbs_explain(const struct view_context *context, const char *rest)
{
    const int thing = pack_find(context->pack, verbs_word(rest).text);
    if (thing == PACK_NONE || !verbs_can_explain(context, thing))
        return false;
    view_explain(context, thing);
    return true;
}

static void verbs_explain_names(const struct view_context *context, struct text *words)
{
    PACK_EACH_OF (context->pack, PACK_RECORDED, thing)
        if (verbs_can_explain(context, thing))
            text_printf(words, "%s\n", query_id(context->sim, thing));
}

static bool verbs_forecast(const struct view_context *context, const char *rest)
{
    int64_t length_ms = 0;
    if (!duration_parse(verbs_word(rest).text, &length_ms, NULL) || length_ms < PACK_TICK_MS)
        return false;
    if (verbs_can_open(context, &almanac_view))
        almanac_view_look(context, length_ms);
    else
        view_say(context, INK_BAD, "You have no almanac yet.");
    return true;
}

static bool verbs_set(const struct view_context *context, const char *rest)
{
    const char *value = text_after_word(rest);
    if (value[0] == '=' && value[1] == ' ')
        value = text_after_word(value);
    if (*value == '\0')
        return false;
    const struct query_line name = verbs_word(rest);
    struct settings trial = *context->frame->settings;
    struct error error;
    if (action_set(&trial, name.text, value, &error)) {
        view_say(context, INK_PLAIN, "%s = %s", name.text, value);
        view_request(context, SCREEN_SETTING, name.text, value);
    } else {
        view_say(context, INK_BAD, "%s", error.text);
    }
    return true;
}

static void verbs_set_names(const struct view_context *context, struct text *words)
{
    (void)context;
    for (int id = 0; id < SETTINGS_COUNT; id++)
        text_printf(words, "%s\n", settings_info((enum settings_id)id)->name);
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        text_printf(words, "key-%s\n", action_info((enum action)action)->name);
}

static bool verbs_edit(const struct view_context *context, const char *rest)
{
    const bool queue = text_same(verbs_word(rest).text, "queue");
    if (!queue && !text_same(verbs_word(rest).text, "orders"))
        return false;
    view_request(context, queue ? SCREEN_EDIT_QUEUE : SCREEN_EDIT_ORDERS, NULL, NULL);
    return true;
}

static void verbs_edit_names(const struct view_context *context, struct text *words)
{
    (void)context;
    text_add(words, "orders\nqueue\n");
}

static bool verbs_harbour(const struct view_context *context, const char *rest)
{
    if (rest[0] == '\0' && verbs_can_open(context, &harbour_view))
        view_open(context, &harbour_view);
    else
        view_request(context, SCREEN_HARBOUR, NULL, rest);
    return true;
}

static void verbs_harbour_names(const struct view_context *context, struct text *words)
{
    (void)context;
    for (int verb = HARBOUR_LOOK + 1; verb < HARBOUR_VERBS; verb++)
        text_printf(words, "%s\n", harbour_verb_name((enum harbour_verb)verb));
}

static bool verbs_help(const struct view_context *context, const char *rest)
{
    (void)rest;
    view_open(context, &help_view);
    return true;
}

static bool verbs_quit(const struct view_context *context, const char *rest)
{
    (void)rest;
    view_request(context, SCREEN_QUIT, NULL, NULL);
    return true;
}

static const struct verbs_info verbs_table[] = {
    {"explain", "explain THING", "all about a thing, and its rate factor by factor", verbs_explain,
     verbs_explain_names},
    {"forecast", "forecast DURATION", "look that far ahead, such as 90m or 2d", verbs_forecast,
     NULL},
    {"edit", "edit orders|queue", "change them all in your editor", verbs_edit, verbs_edit_names},
    {"view", "view NAME", "go to a tab or a page", verbs_view, verbs_view_names},
    {"set", "set NAME VALUE", "change a setting or a key", verbs_set, verbs_set_names},
    {"harbour", "harbour [COMMAND]", "join, leave, visit, note, post or mute", verbs_harbour,
     verbs_harbour_names},
    {"help", "help", "keys and commands", verbs_help, NULL},
    {"quit", "quit", "leave; the game goes on without you", verbs_quit, NULL},
};

const struct verbs_info *verbs_at(int index)
{
    return (size_t)index < MEM_COUNT(verbs_table) ? &verbs_table[index] : NULL;
}

const struct verbs_info *verbs_of(const char *line)
{
    const struct query_line word = verbs_word(line);
    /* Users of vi type these by habit. */
    const char *name = text_same(word.text, "q") || text_same(word.text, "wq") ? "quit" : word.text;
    for (size_t i = 0; i < MEM_COUNT(verbs_table); i++)
        if (text_same(name, verbs_table[i].name))
            return &verbs_table[i];
    return NULL;
}

bool verbs_run(const struct view_context *context, const char *line)
{
    const struct verbs_info *verb = verbs_of(line);
    if (verb != NULL && !verb->run(context, text_after_word(line)))
        view_say(context, INK_BAD, "Write it as: %s. Tab shows the choices.", verb->usage);
    return verb != NULL;
}

void verbs_complete(const struct view_context *context, const char *line, struct text *words)
{
    struct text all = {0};
    line += strspn(line, " ");
    const struct verbs_info *verb = verbs_of(line);
    if (strchr(line, ' ') == NULL) {
        for (size_t i = 0; i < MEM_COUNT(verbs_table); i++)
            text_printf(&all, "%s\n", verbs_table[i].name);
    } else if (verb != NULL && verb->arguments != NULL) {
        line = text_after_word(line);
        verb->arguments(context, &all);
    }
    for (const char *word = text_string(&all); *word != '\0'; word += strcspn(word, "\n") + 1)
        if (strncmp(word, line, strlen(line)) == 0)
            text_add_bytes(words, word, strcspn(word, "\n") + 1);
    text_free(&all);
}
