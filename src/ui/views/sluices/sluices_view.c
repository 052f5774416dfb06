/* The sluices of the game, in the editor. Each place has a draft of its own. */
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "query/foreman.h"
#include "ui/screen/drafting.h"
#include "ui/views/sluices/editor.h"
#include "ui/views/views.h"
#include "ui/widget/rows.h"

struct place {
    int port; /* or PACK_NONE for home */
    struct sluice_editor editor;
};

struct sluices {
    struct place *places;
    size_t capacity;
    int count;
    int shown; /* of `places` */
    struct par_cache pars;
    bool open;   /* the mill on show has gates */
    bool warned; /* that the draft is slower, by the last key */
};

static bool shown(const struct view_context *context)
{
    return query_sluices_open(context->sim);
}

static struct sluice_editor *editor_of(const struct sluices *view)
{
    return &view->places[view->shown].editor;
}

static void show_place(struct sluices *view, int port)
{
    for (view->shown = 0; view->shown < view->count; view->shown++)
        if (view->places[view->shown].port == port)
            return;
    view->places =
        mem_grow(view->places, &view->capacity, (size_t)view->count + 1, sizeof *view->places);
    memset(&view->places[view->count], 0, sizeof *view->places);
    view->places[view->count++].port = port;
}

/* Brings the editor up to date. NULL if the mill has no gates. */
static struct sluice_editor *refresh(struct sluices *view, const struct view_context *context)
{
    struct query_sluices sluices;
    const struct view_context there = drafting_context(context, PREDICT_WITH_WORKS);
    view->open = query_sluices_open(there.sim);
    if (!view->open)
        return NULL;
    query_sluices(there.sim, &sluices);
    show_place(view, drafting_place(context));
    struct sluice_editor *editor = editor_of(view);
    sluice_editor_follow(editor, &sluices.waters, &sluices.table);
    editor->teaches = query_sluices_have_news(there.sim);
    editor->title =
        drafting_is_ahead(context) ? query_title(context->sim, drafting_place(context)) : NULL;
    return editor;
}

/* A port that is not being visited has no tide but the cursor's. */
static double phase_of(const struct view_context *context)
{
    return drafting_is_ahead(context) ? -1 : query_sluices_phase(context->sim);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct sluices *view = state;
    struct sluice_editor *editor = refresh(view, context);
    if (editor == NULL) {
        canvas_text(canvas, 1, 0, INK_DIM, "This mill has no gates.");
        return;
    }
    editor->par = par_cache_get(&view->pars, context, &editor->waters.site);
    sluice_editor_draw(editor, context, canvas, phase_of(context));
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    const struct sluices *view = state;
    if (view->open)
        sluice_editor_animate(editor_of(view), context, canvas, phase_of(context));
}

static void send_draft(const struct sluice_editor *editor, const struct view_context *context,
                       const char *start)
{
    struct text line = {0};
    text_add(&line, start);
    query_table_write(&editor->waters, &editor->draft.table, &line);
    view_command_line(context, text_string(&line));
    text_free(&line);
}

static bool take_name(void *state, const struct view_context *context, const char *name,
                      struct error *error)
{
    const struct sluice_editor *editor = refresh(state, context);
    const struct query_line start = query_line("sluices save %s", name);
    if (editor != NULL && !query_allows(context->sim, start.text, error))
        return false;
    if (editor != NULL)
        send_draft(editor, context, start.text);
    return true;
}

static void load(void *state, const struct view_context *context, const char *name)
{
    struct sluice_editor *editor = refresh(state, context);
    const struct view_context there = drafting_context(context, PREDICT_WITH_WORKS);
    struct query_sluices loaded;
    struct error error;
    predict_trial_begin(context->trial, there.sim);
    if (!predict_trial_do(context->trial, query_line("sluices load %s", name).text, &error)) {
        view_say(context, INK_BAD, "%s.", query_line_capital(error.text).text);
    } else if (editor != NULL) {
        query_sluices(predict_trial_sim(context->trial), &loaded);
        sluice_editor_put(editor, &loaded.table);
    }
}

static void offer_saved(const struct view_context *context)
{
    const struct view_context there = drafting_context(context, PREDICT_WITH_WORKS);
    const struct describe_context words = view_describe(&there);
    char names[SIM_SAVED_MAX][SIM_NAME_MAX];
    const int count = query_saved_names(context->sim, "sluices", names);
    if (count == 0) {
        view_say(context, INK_WARN, "No table is saved yet. Key %s saves this one.",
                 action_key(context->keys, ACTION_SAVE).text);
        return;
    }
    view_menu_for(context, "Load into the draft", load);
    for (int i = 0; i < count; i++)
        view_menu_add(context, describe_saved_table(&words, names[i]).text, "%s", names[i]);
}

static void commit(struct sluices *view, const struct view_context *context, bool warned)
{
    const struct sluice_editor *editor = editor_of(view);
    if (!sluice_editor_changed(editor) && !query_sluices_have_news(context->sim)) {
        view_say(context, INK_PLAIN,
                 "This table is running. Type a setting's letter to change it.");
    } else if (editor->draft.pace < editor->running.pace && !warned) {
        view->warned = true;
        view_say(context, INK_WARN, "The draft is slower (%s). Press %s again to set it anyway.",
                 describe_pace_change(editor->running.pace, editor->draft.pace).text,
                 action_key(context->keys, ACTION_COMMIT).text);
    } else {
        send_draft(editor, context, "sluices set");
    }
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct sluices *view = state;
    struct sluice_editor *editor = refresh(view, context);
    const bool warned = view->warned;
    view->warned = false;
    if (action == ACTION_DRAFT_FOR && drafting_has_choice(context))
        drafting_choose(context);
    else if (editor == NULL)
        return false;
    else if (action == ACTION_COMMIT)
        commit(view, context, warned);
    else if (action == ACTION_SAVE)
        view_ask_line(context, "Save this table as", "", take_name);
    else if (action == ACTION_LOAD)
        offer_saved(context);
    else
        return sluice_editor_act(editor, context, action);
    return true;
}

static bool type(void *state, const struct view_context *context, uint32_t key)
{
    struct sluices *view = state;
    struct sluice_editor *editor = refresh(view, context);
    const bool taken = editor != NULL && sluice_editor_type(editor, context, key);
    view->warned = view->warned && !taken;
    return taken;
}

static void click(void *state, const struct view_context *context, int item)
{
    struct sluices *view = state;
    view->warned = false;
    if (view->open)
        sluice_editor_click(editor_of(view), context, item);
}

static void done(void *state, const struct view_context *context, const struct sim_outcome *outcome)
{
    struct sluices *view = state;
    struct sluice_editor *editor = refresh(view, context);
    if (editor == NULL || (outcome->verb != SIM_SLUICES_SET && outcome->verb != SIM_SLUICES_LOAD))
        return;
    if (!sluice_editor_changed(editor))
        sluice_editor_settle(editor);
    const struct par *par = par_cache_get(&view->pars, context, &editor->waters.site);
    if (par != NULL && editor->running.pace >= par->pace)
        view_say(context, INK_NEW, "The sluices are set: pace %s, %s!",
                 describe_pace(editor->running.pace).text,
                 describe_against_par(editor->running.pace, par->pace).text);
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const struct sluices *view = state;
    if (!view->open)
        return;
    view_hint(out, ACTION_COMMIT, "commit");
    sluice_editor_hints(editor_of(view), out);
    view_hint(out, ACTION_SAVE, "save");
    view_hint(out, ACTION_LOAD, "load");
    if (drafting_has_choice(context))
        view_hint(out, ACTION_DRAFT_FOR, "mill");
}

static bool has_draft(const void *state)
{
    const struct sluices *view = state;
    for (int i = 0; i < view->count; i++)
        if (sluice_editor_changed(&view->places[i].editor))
            return true;
    return false;
}

static void release(void *state)
{
    struct sluices *view = state;
    par_cache_collect(&view->pars);
    free(view->places);
}

const struct view sluices_view = {
    .name = "sluices",
    .title = "Sluices",
    .help =
        "Each gate has a setting for each step of the tide. Type its letter, as listed beside "
        "the table with the pace that it would give. A wheel gives volume times head, so hold "
        "water back until the two sides differ most. Works take power from the top of the race "
        "down, whole or not at all: # is power used, and : is spare. Changes are a draft, "
        "marked *, until you commit them. The picture follows the cursor, and then goes back to "
        "the tide. Par is " DESCRIBE_PAR ", and can be beaten.",
    .state_bytes = sizeof(struct sluices),
    .tall = true,
    .drafts = true,
    .attention = QUERY_ATTEND_SLUICES,
    .shown = shown,
    .draw = draw,
    .animate = animate,
    .act = act,
    .type = type,
    .click = click,
    .hints = hints,
    .done = done,
    .has_draft = has_draft,
    .release = release,
};
