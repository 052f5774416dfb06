/* The words beside the table: the score, and what each setting of the cursor's cell would do. */
#include "ui/views/sluices/parts.h"
#include "ui/widget/rows.h"

enum {
    REASON_X = 4,
    REASON_CELLS = 100, /* that nearly any reason fits in */
    BAR_WIDTH_MAX = 24,
};

static unsigned change_ink(int64_t before, int64_t after)
{
    return after > before ? INK_GOOD : after < before ? INK_BAD : INK_DIM;
}

static int draw_pace(const struct sluice_editor *editor, const struct canvas *canvas)
{
    const bool changed = sluice_editor_changed(editor);
    canvas_text(canvas, 0, 0, changed ? INK_NEW : INK_PLAIN, changed ? "Draft" : "Pace");
    const int x = canvas_text(canvas, 6, 0, INK_TITLE, describe_pace(editor->draft.pace).text);
    if (!changed)
        return x;
    return canvas_text(canvas, x + 1, 0, change_ink(editor->running.pace, editor->draft.pace),
                       describe_pace_change(editor->running.pace, editor->draft.pace).text);
}

static void draw_par(const struct sluice_editor *editor, const struct canvas *row)
{
    const int64_t pace = editor->draft.pace;
    canvas_text(row, 0, 0, INK_PLAIN, editor->says_best ? "Best" : "Par");
    if (editor->par == NULL) {
        canvas_text(row, 6, 0, INK_DIM, "...");
        return;
    }
    const int64_t par = editor->par->pace;
    const int x = canvas_text(row, 6, 0, INK_PLAIN, describe_pace(par).text) + 1;
    const struct query_line words = describe_against_par(pace, par);
    const unsigned ink = pace > par ? INK_NEW | INK_REVERSE : pace == par ? INK_GOOD : INK_DIM;
    const bool barred = pace < par && row->width - x >= 10;
    if (!barred && editor->says_best)
        canvas_text(row, x, 0, INK_DIM, row->width - x >= 13 ? "for this race" : "");
    else if (!barred && x + canvas_columns(words.text) <= row->width)
        canvas_text(row, x, 0, ink, words.text);
    else if (!barred) {
        canvas_clear(row);
        canvas_fit(row, 0, 0, row->width, ink, query_line_capital(words.text).text);
    } else
        widget_bar(row, x, 0, widget_min(row->width - x, BAR_WIDTH_MAX), INK_GOAL,
                   (double)pace / (double)par);
}

void sluice_draw_score(const struct sluice_editor *editor, const struct canvas *canvas)
{
    const int x = draw_pace(editor, canvas) + 2;
    const struct canvas rest = canvas_part(canvas, x, 0, widget_max(canvas->width - x, 0), 1);
    draw_par(editor, &rest);
}

static struct query_line reason(const struct sluice_editor *editor,
                                const struct sluice_trial *trial)
{
    struct query_line line = describe_flow(&editor->waters, trial, editor->cursor);
    query_line_join(
        &line, " ",
        describe_knock_on(&editor->waters, &editor->draft, trial, editor->cursor.step).text);
    return line;
}

static char setting_in(const struct sluice_editor *editor, const struct sluice_trial *trial)
{
    return trial->table.rows[editor->cursor.gate][editor->cursor.step];
}

static void draw_option(const struct sluice_editor *editor, const struct view_context *context,
                        const struct canvas *row, const struct sluice_trial *trial)
{
    const char setting = setting_in(editor, trial);
    const bool present = setting == setting_in(editor, &editor->draft);
    const bool wide = row->width >= 20;
    const bool named = row->width >= 14;
    canvas_put(row, 0, 0, INK_TITLE, present ? '>' : ' ');
    canvas_put(row, wide ? 2 : 1, 0, INK_KEY | INK_BOLD, setting);
    int x = 3;
    if (named)
        x = canvas_printf(row, wide ? REASON_X : x, 0, sluice_setting_ink(setting),
                          wide ? "%-6s" : "%s ", describe_setting(setting));
    if (wide || (present && !named))
        x = canvas_text(row, x, 0, present ? INK_TITLE : INK_PLAIN,
                        describe_pace(trial->pace).text) +
            1;
    if (!present)
        canvas_text(row, x, 0, change_ink(editor->draft.pace, trial->pace),
                    describe_pace_change(editor->draft.pace, trial->pace).text);
    view_click_area(context, row, SLUICE_CLICK_SETTING + setting);
}

/* They stand side by side if a column of them would leave no room for a reason. */
static int options_across(const struct canvas *canvas, int count)
{
    if ((canvas->height - count) * canvas->width >= REASON_CELLS)
        return 1;
    return canvas->width >= 11 * count || canvas->height < 2 ? count : 2;
}

/* Every setting has its reason under it if all fit. Otherwise only the best other one has. Returns
 * the row after them. */
static int draw_options(const struct sluice_editor *editor, const struct view_context *context,
                        const struct canvas *canvas)
{
    struct sluice_options options;
    sluice_trial_options(&editor->waters.site, &editor->draft.table, editor->cursor, &options);
    const struct canvas indented =
        canvas_part(canvas, REASON_X, 0, widget_max(canvas->width - REASON_X, 1), canvas->height);
    int wanted = options.count;
    for (int i = 0; i < options.count; i++)
        wanted += widget_wrap_rows(reason(editor, &options.trials[i]).text, indented.width);
    const bool all = wanted <= canvas->height;
    const int across = all ? 1 : options_across(canvas, options.count);
    int y = 0;
    for (int i = 0; i < options.count; i++) {
        const int width = canvas->width / across;
        const struct canvas row = canvas_part(canvas, i % across * width, y, width, 1);
        draw_option(editor, context, &row, &options.trials[i]);
        y += (i + 1) % across == 0 || i + 1 == options.count;
        if (all)
            y = widget_wrap(&indented, y, INK_DIM, reason(editor, &options.trials[i]).text);
    }
    if (all || options.best < 0 || y >= canvas->height)
        return y;
    const struct sluice_trial *best = &options.trials[options.best];
    const char *name = describe_setting(setting_in(editor, best));
    struct query_line line = query_line("If %s: %s", name, reason(editor, best).text);
    /* With too little room for both halves, what happens to the power matters more. */
    const struct query_line knock_on = describe_knock_on(&editor->waters, &editor->draft, best, -1);
    if (widget_wrap_rows(line.text, canvas->width) > canvas->height - y && knock_on.text[0] != '\0')
        line = query_line("If %s: %s", name, knock_on.text);
    return widget_wrap_cut(canvas, y, INK_DIM, line.text);
}

static void draw_hint(const struct sluice_editor *editor, const struct canvas *canvas)
{
    struct rows rows = {0};
    describe_sluice_hint(&editor->waters, &editor->asked, &editor->par->table, editor->hint, &rows);
    canvas_printf(canvas, 0, 0, INK_TITLE, "Hint %d of %d%s", editor->hint, DESCRIBE_HINTS,
                  editor->hint < DESCRIBE_HINTS ? ""
                  : editor->says_best           ? ": the best has"
                                                : ": par has");
    for (int i = 0, y = !rows.items[0].bare || canvas->height > rows.count; i < rows.count; i++) {
        const struct row *row = &rows.items[i];
        if (i > 0 && !row->bare && y + widget_wrap_rows(row->text, canvas->width) > canvas->height)
            break;
        canvas_fill(canvas, 0, y, canvas->width, 1, INK_PLAIN, ' ');
        if (!row->bare) {
            y = widget_wrap_cut(canvas, y, rows_ink(row->tone), row->text);
            continue;
        }
        const int x = canvas_text(canvas, 0, y, rows_ink(row->tone), row->text) + 1;
        canvas_fit(canvas, x, y++, canvas->width - x, INK_DIM, row->label);
    }
    rows_free(&rows);
}

static void draw_cell(const struct sluice_editor *editor, const struct view_context *context,
                      const struct canvas *canvas)
{
    int y = 0;
    if (canvas->height > 5)
        canvas_fit(canvas, 0, y++, canvas->width, INK_TITLE,
                   query_line("%s, step %d", editor->waters.gates[editor->cursor.gate],
                              editor->cursor.step + 1)
                       .text);
    if (canvas->height > 9)
        y = widget_wrap(canvas, y, INK_PLAIN,
                        describe_head(&editor->waters, &editor->draft, editor->cursor).text);
    const struct canvas rest = widget_below(canvas, y);
    draw_options(editor, context, &rest);
}

void sluice_draw_pane(const struct sluice_editor *editor, const struct view_context *context,
                      const struct canvas *canvas)
{
    const bool roomy = canvas->height >= 14;
    int y = 0;
    if (canvas->height >= 6) {
        const int x = draw_pace(editor, canvas);
        struct query_line base = query_line("running %s", describe_pace(editor->running.pace).text);
        if (x + 1 + canvas_columns(base.text) > canvas->width)
            base = query_line("from %s", describe_pace(editor->running.pace).text);
        if (sluice_editor_changed(editor) && x + 1 + canvas_columns(base.text) <= canvas->width)
            canvas_text(canvas, x + 1, 0, INK_DIM, base.text);
        const struct canvas row = canvas_part(canvas, 0, 1, canvas->width, 1);
        draw_par(editor, &row);
        const char *meaning = editor->says_best ? "Best is the best pace found for this race."
                                                : "Par is " DESCRIBE_PAR ".";
        y = roomy ? widget_wrap(canvas, 2, INK_DIM, meaning) + 1 : 2;
    }
    const struct canvas rest = widget_below(canvas, y);
    if (editor->hint > 0 && editor->par != NULL)
        draw_hint(editor, &rest);
    else
        draw_cell(editor, context, &rest);
}
