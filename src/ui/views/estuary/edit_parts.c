/* The race and the sluices of an estuary. Each edit goes straight into the plan. */
#include "query/layout.h"
#include "ui/views/estuary/parts.h"

void estuary_race_settle(struct estuary_page *page, const struct view_context *context)
{
    struct board_draft *draft = &page->board.draft;
    if (draft->differs)
        estuary_page_command(
            page, context, query_layout_text(page->puzzle.game, "layout set", &draft->layout).text);
    draft->differs = false;
}

static void race_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct estuary_page *page = state;
    const struct predict_relayout *result = &page->board.move.result;
    board_draw(&page->board, context, NULL, canvas);
    const struct describe_context words = view_describe(context);
    const int work = page->board.move.work;
    if (work != PACK_NONE)
        page->note = query_line("%s: %s.", query_title(context->sim, work),
                                describe_estuary_work(&words, work).text);
    if (result->changes)
        estuary_page_preview(page, context,
                             query_layout_text(context->sim, "layout set", &result->layout).text);
}

static void race_animate(void *state, const struct view_context *context,
                         const struct canvas *canvas)
{
    struct estuary_page *page = state;
    board_animate(&page->board, context, canvas);
}

static bool race_act(void *state, const struct view_context *context, enum action action)
{
    struct estuary_page *page = state;
    page->board.replaces_freely = true;
    return board_act(&page->board, context, action);
}

static void race_click(void *state, const struct view_context *context, int site)
{
    struct estuary_page *page = state;
    if (board_click(&page->board, site))
        race_act(page, context, ACTION_SELECT);
}

static void race_hints(const void *state, const struct view_context *context,
                       struct view_hints *hints)
{
    const struct estuary_page *page = state;
    (void)context;
    view_hint(hints, ACTION_SELECT, "place");
    view_hint(hints, ACTION_RIGHT, "site");
    view_hint(hints, ACTION_DOWN, "work");
    view_hint(hints, ACTION_REMOVE, "lift");
    view_hint(hints, ACTION_UNDO, "undo");
    board_hints(&page->board, hints);
}

const struct view estuary_race_part = {
    .title = "Race",
    .draw = race_draw,
    .animate = race_animate,
    .act = race_act,
    .click = race_click,
    .hints = race_hints,
};

static bool sluices_shown(const struct view_context *context)
{
    return query_sluices_open(context->sim);
}

static struct sluice_editor *follow_table(struct estuary_page *page,
                                          const struct view_context *context)
{
    struct query_sluices sluices;
    query_sluices(page->puzzle.game, &sluices);
    sluice_editor_follow(&page->editor, &sluices.waters, &sluices.table);
    page->editor.says_best = true;
    page->editor.hintless = estuary_is_secret(&page->puzzle.estuary->id, context->frame->restricted,
                                              context->frame->today);
    return &page->editor;
}

static void take_table(struct estuary_page *page, const struct view_context *context)
{
    struct sluice_editor *editor = &page->editor;
    if (!sluice_editor_changed(editor))
        return;
    struct text line = {0};
    text_add(&line, "sluices set");
    query_table_write(&editor->waters, &editor->draft.table, &line);
    estuary_page_command(page, context, text_string(&line));
    text_free(&line);
    editor->draft = editor->running;
    sluice_editor_settle(follow_table(page, context));
}

static void sluices_draw(void *state, const struct view_context *context,
                         const struct canvas *canvas)
{
    struct estuary_page *page = state;
    struct sluice_editor *editor = follow_table(page, context);
    editor->par = par_cache_get(&page->tables, context, &editor->waters.site);
    sluice_editor_draw(editor, context, canvas, -1);
}

static void sluices_animate(void *state, const struct view_context *context,
                            const struct canvas *canvas)
{
    struct estuary_page *page = state;
    sluice_editor_animate(&page->editor, context, canvas, -1);
}

static bool sluices_act(void *state, const struct view_context *context, enum action action)
{
    struct sluice_editor *editor = follow_table(state, context);
    editor->scrub_until_ms = 0; /* there is no live tide for "back" to return to */
    const bool taken = sluice_editor_act(editor, context, action);
    take_table(state, context);
    return taken;
}

static bool sluices_type(void *state, const struct view_context *context, uint32_t key)
{
    const bool taken = sluice_editor_type(follow_table(state, context), context, key);
    take_table(state, context);
    return taken;
}

static void sluices_click(void *state, const struct view_context *context, int item)
{
    sluice_editor_click(follow_table(state, context), context, item);
    take_table(state, context);
}

static void sluices_hints(const void *state, const struct view_context *context,
                          struct view_hints *hints)
{
    const struct estuary_page *page = state;
    (void)context;
    sluice_editor_hints(&page->editor, hints);
    view_hint(hints, ACTION_UNDO, "undo");
}

const struct view estuary_sluices_part = {
    .title = "Sluices",
    .shown = sluices_shown,
    .draw = sluices_draw,
    .animate = sluices_animate,
    .act = sluices_act,
    .type = sluices_type,
    .click = sluices_click,
    .hints = sluices_hints,
};
