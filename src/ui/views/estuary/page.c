/* Which estuary the page shows, which part of it, and the changes to its plan. */
#include <string.h>

#include "base/mem.h"
#include "ui/views/estuary/parts.h"

int estuary_page_parts(const struct estuary_page *page, const struct view_context *context,
                       const struct view *parts[ESTUARY_PARTS_MAX])
{
    static const struct view *const all[] = {
        &estuary_intro_part, &estuary_race_part,  &estuary_sluices_part, &estuary_choices_part,
        &estuary_rules_part, &estuary_share_part, &estuary_days_part};
    int count = 0;
    for (size_t i = 0; i < MEM_COUNT(all); i++)
        if (all[i] == &estuary_days_part ? page->errand.take == NULL
                                         : all[i]->shown == NULL || all[i]->shown(context))
            parts[count++] = all[i];
    return count;
}

void estuary_page_turn(struct estuary_page *page, const struct view *part)
{
    if (part == page->part)
        return;
    page->part_before = page->part;
    page->part = part;
    page->scroll = (struct widget_scroll){0};
}

void estuary_page_clear(struct estuary_page *page)
{
    finder_cancel(page->finder);
    par_cache_collect(&page->tables);
    board_free(&page->board);
    list_free(&page->choices);
    puzzle_close(&page->puzzle);
    page->finder = NULL;
    memset(&page->board, 0, sizeof page->board);
    memset(&page->editor, 0, sizeof page->editor);
    memset(&page->choices, 0, sizeof page->choices);
}

void estuary_page_go(struct estuary_page *page, const struct estuary_id *id)
{
    if (!estuary_id_same(id, &page->errand.id))
        estuary_page_clear(page);
    page->explains = false;
    page->errand = (struct estuary_errand){.id = *id};
    page->part = page->part_before = &estuary_intro_part;
    page->scroll = (struct widget_scroll){0};
}

struct bests *estuary_page_bests(struct estuary_page *page, const struct view_context *context)
{
    return context->frame->bests != NULL ? context->frame->bests : &page->own_bests;
}

bool estuary_page_ready(struct estuary_page *page, const struct view_context *context)
{
    const int64_t now_ms = context->frame->now_ms;
    if (page->puzzle.estuary == NULL && page->finder == NULL) {
        page->finder = finder_start(&page->errand.id);
        page->began_ms = now_ms;
        page->look_ms = now_ms + ESTUARY_LOOK_MS;
    }
    if (page->finder != NULL && now_ms >= page->look_ms) {
        page->look_ms = now_ms + ESTUARY_LOOK_MS;
        if (!finder_ready(page->finder) && now_ms < page->began_ms + ESTUARY_WAIT_MS)
            return false;
        int64_t par_ticks = 0;
        struct estuary *estuary = finder_finish(page->finder, &par_ticks);
        page->finder = NULL;
        puzzle_open(&page->puzzle, estuary, par_ticks, estuary_page_bests(page, context));
        page->cheered_ticks = puzzle_best_ticks(&page->puzzle);
    }
    return page->finder == NULL;
}

void estuary_page_command(struct estuary_page *page, const struct view_context *context,
                          const char *line)
{
    struct error error;
    if (!puzzle_command(&page->puzzle, line, &error)) {
        view_say(context, INK_BAD, "%s.", query_line_capital(error.text).text);
        return;
    }
    const int64_t best_ticks = puzzle_best_ticks(&page->puzzle);
    const struct query_line feat =
        describe_estuary_feat(page->puzzle.par_ticks, page->cheered_ticks, best_ticks);
    page->cheered_ticks = best_ticks;
    if (feat.text[0] != '\0')
        view_say(context, INK_NEW, "*** %s ***", feat.text);
}

void estuary_page_preview(struct estuary_page *page, const struct view_context *context,
                          const char *line)
{
    const int64_t ticks = puzzle_try(&page->puzzle, line);
    page->preview = query_line("With %s: %s", action_key(context->keys, ACTION_SELECT).text,
                               describe_estuary_time(ticks).text);
    query_line_join(&page->preview, ", ",
                    describe_estuary_change(page->puzzle.score.ticks, ticks).text);
}
