/* The lines above the race: which mill it is, and how the draft compares. In millrace_move.h. */
#include "query/world/ports.h"
#include "ui/screen/drafting.h"
#include "ui/views/millrace/millrace_move.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

/* Returns the column at which the key's words start. */
static int draw_key(const struct predict_relayout *draft, const struct view_context *context,
                    const struct canvas *canvas)
{
    const enum action action = draft->changes ? ACTION_COMMIT : ACTION_DRAFT_FOR;
    if (!draft->changes && !drafting_has_choice(context))
        return canvas->width;
    const char *words = !draft->changes                   ? "other mill"
                        : canvas->width < VIEW_NARROW - 2 ? "commit"
                        : drafting_is_ahead(context)      ? "keep for sailing"
                                                          : "put it to work";
    const int x =
        canvas_right(canvas, canvas->width, 0, draft->changes ? INK_KEY | INK_BOLD : INK_DIM,
                     query_line("[%s %s]", action_key(context->keys, action).text, words).text);
    const struct canvas button = canvas_part(canvas, x, 0, canvas->width - x, 1);
    view_button(context, &button, action);
    return x;
}

static struct query_line heading(const struct predict_relayout *draft,
                                 const struct view_context *context)
{
    const int place = drafting_place(context);
    const char *title = query_title(context->sim, place);
    if (draft->changes)
        return place == PACK_NONE ? query_line("DRAFT") : query_line("DRAFT for %s", title);
    if (!drafting_is_ahead(context))
        return drafting_has_choice(context) ? query_line("At work: %s", title)
                                            : query_line("At work");
    struct query_layout saved;
    const bool kept = query_layout_saved(context->sim, query_id(context->sim, place), &saved);
    return query_line("%s, before sailing: %s", title,
                      kept ? "its own layout" : "the layout from home");
}

void race_summary_draw(const struct predict_relayout *draft, const struct view_context *context,
                       const struct view_context *voyage, const struct canvas *canvas)
{
    if (canvas->height <= 0)
        return;
    const struct describe_context words = view_describe(context);
    const struct describe_context voyage_words = view_describe(voyage);
    const int end_x = draw_key(draft, context, canvas) - 1;
    const unsigned ink = draft->changes               ? INK_NEW | INK_REVERSE
                         : drafting_is_ahead(context) ? INK_NEW
                                                      : INK_DIM;
    int x = canvas_fit(canvas, 0, 0, end_x, ink, heading(draft, context).text);
    struct rows rows = {0};
    bool has_outlook = false;
    describe_draft(&words, canvas->height > 1 ? &voyage_words : NULL, draft, &rows);
    for (int at = 0; at < rows.count; at++) {
        const struct row *row = &rows.items[at];
        if (text_same(row->key, "shift")) {
            if (x + 2 + canvas_columns(row->text) <= end_x)
                x = canvas_text(canvas, x + 2, 0, rows_ink(row->tone) | INK_BOLD, row->text);
        } else if (!has_outlook) {
            has_outlook = true;
            canvas_fit(canvas, 0, 1, canvas->width, rows_ink(row->tone),
                       query_line("Voyage: %s", row->text).text);
        }
    }
    rows_free(&rows);
}
