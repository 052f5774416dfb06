/* The draft, and the keys and clicks that change it. */
#include "ui/views/sluices/editor.h"

#include <string.h>

#include "ui/widget/widget.h"

static int gate_with_id(const struct query_waters *waters, const char *id)
{
    for (int gate = 0; gate < waters->site.gate_count; gate++)
        if (strcmp(waters->gate_ids[gate], id) == 0)
            return gate;
    return -1;
}

/* Carries the cells in which `table` differs from what was running over to what runs now. */
static void carry_over(const struct sluice_editor *editor, const struct query_waters *waters,
                       const struct water_table *running, struct water_table *table)
{
    struct water_table carried = *running;
    for (int gate = 0; gate < waters->site.gate_count; gate++) {
        const int old = gate_with_id(&editor->waters, waters->gate_ids[gate]);
        for (int step = 0; old >= 0 && step < waters->site.steps; step++) {
            const int old_step = step * editor->waters.site.steps / waters->site.steps;
            const char setting = table->rows[old][old_step];
            if (setting != '\0' && setting != editor->running.table.rows[old][old_step] &&
                sluice_trial_takes(&waters->site, gate, setting))
                carried.rows[gate][step] = setting;
        }
    }
    *table = carried;
}

void sluice_editor_follow(struct sluice_editor *editor, const struct query_waters *waters,
                          const struct water_table *running)
{
    const struct water_site *site = &waters->site;
    struct water_table draft = editor->draft.table;
    carry_over(editor, waters, running, &draft);
    if (!sluice_trial_same_site(site, &editor->waters.site)) {
        editor->hint = 0;
        carry_over(editor, waters, running, &editor->aside);
        for (int i = 0; i < editor->undo_count; i++)
            carry_over(editor, waters, running, &editor->undo[i]);
    }
    memcpy(&editor->waters, waters, sizeof *waters);
    sluice_trial_run(site, running, &editor->running);
    sluice_trial_run(site, &draft, &editor->draft);
    editor->cursor.gate = widget_clamp(editor->cursor.gate, 0, site->gate_count - 1);
    editor->cursor.step = widget_clamp(editor->cursor.step, 0, site->steps - 1);
}

bool sluice_editor_changed(const struct sluice_editor *editor)
{
    return memcmp(&editor->draft.table, &editor->running.table, sizeof editor->draft.table) != 0;
}

void sluice_editor_put(struct sluice_editor *editor, const struct water_table *table)
{
    if (memcmp(table, &editor->draft.table, sizeof *table) == 0)
        return;
    if (editor->undo_count == SLUICE_UNDO_MAX)
        memmove(editor->undo, editor->undo + 1, (size_t)--editor->undo_count * sizeof *table);
    editor->undo[editor->undo_count++] = editor->draft.table;
    sluice_trial_run(&editor->waters.site, table, &editor->draft);
}

void sluice_editor_settle(struct sluice_editor *editor)
{
    editor->undo_count = 0;
}

static void move(struct sluice_editor *editor, const struct view_context *context, int gate,
                 int step)
{
    const struct water_site *site = &editor->waters.site;
    editor->cursor.gate = widget_clamp(gate, 0, site->gate_count - 1);
    editor->cursor.step = (step + site->steps) % site->steps;
    editor->scrub_until_ms = context->frame->now_ms + SLUICE_SCRUB_MS;
}

static void set(struct sluice_editor *editor, const struct view_context *context, char setting)
{
    struct water_table table = editor->draft.table;
    table.rows[editor->cursor.gate][editor->cursor.step] = setting;
    sluice_editor_put(editor, &table);
    move(editor, context, editor->cursor.gate, editor->cursor.step);
}

static void cycle(struct sluice_editor *editor, const struct view_context *context)
{
    static const char twice[] = PACK_CELLS PACK_CELLS;
    const struct sluice_cell at = editor->cursor;
    const char *next = strchr(twice, editor->draft.table.rows[at.gate][at.step]) + 1;
    while (!sluice_trial_takes(&editor->waters.site, at.gate, *next))
        next++;
    set(editor, context, *next);
}

bool sluice_editor_type(struct sluice_editor *editor, const struct view_context *context,
                        uint32_t key)
{
    const struct sluice_cell at = editor->cursor;
    if (key == 0 || key > '~' || strchr(PACK_CELLS, (int)key) == NULL)
        return false;
    if (sluice_trial_takes(&editor->waters.site, at.gate, (char)key)) {
        set(editor, context, (char)key);
        move(editor, context, at.gate, at.step + 1);
    } else {
        view_say(context, INK_WARN, "%s has no %s setting.", editor->waters.gates[at.gate],
                 describe_setting((char)key));
    }
    return true;
}

static void next_hint(struct sluice_editor *editor)
{
    if (editor->hint <= 1)
        editor->asked = editor->draft;
    editor->hint = (editor->hint + 1) % (DESCRIBE_HINTS + 1);
    editor->hints_taken = widget_max(editor->hints_taken, editor->hint);
}

bool sluice_editor_act(struct sluice_editor *editor, const struct view_context *context,
                       enum action action)
{
    const struct sluice_cell at = editor->cursor;
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        move(editor, context, at.gate, at.step + (action == ACTION_LEFT ? -1 : 1));
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        move(editor, context, at.gate + (action == ACTION_UP ? -1 : 1), at.step);
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        move(editor, context, at.gate, action == ACTION_FIRST ? 0 : -1);
    } else if (action == ACTION_CRANK || action == ACTION_SELECT) {
        cycle(editor, context);
    } else if (action == ACTION_HINT && !editor->hintless) {
        next_hint(editor);
    } else if (action == ACTION_UNDO && editor->undo_count > 0) {
        sluice_trial_run(&editor->waters.site, &editor->undo[--editor->undo_count], &editor->draft);
    } else if (action == ACTION_DISCARD && sluice_editor_changed(editor)) {
        editor->aside = editor->draft.table;
        editor->has_aside = true;
        sluice_editor_put(editor, &editor->running.table);
        view_say(context, INK_PLAIN, "The draft is set aside. Key %s brings it back.",
                 action_key(context->keys, ACTION_DISCARD).text);
    } else if (action == ACTION_DISCARD && editor->has_aside) {
        sluice_editor_put(editor, &editor->aside);
    } else if (action == ACTION_BACK && editor->hint > 0) {
        editor->hint = 0;
    } else if (action == ACTION_BACK && editor->scrub_until_ms > context->frame->now_ms) {
        editor->scrub_until_ms = 0;
    } else {
        return false;
    }
    return true;
}

/* The first click on a cell only shows it, so that looking changes nothing. */
void sluice_editor_click(struct sluice_editor *editor, const struct view_context *context, int item)
{
    const struct sluice_cell at = editor->cursor;
    if (item >= SLUICE_CLICK_SETTING)
        set(editor, context, (char)(item - SLUICE_CLICK_SETTING));
    else if (item >= SLUICE_CLICK_GATE)
        move(editor, context, item - SLUICE_CLICK_GATE, at.step);
    else if (item >= SLUICE_CLICK_STEP)
        move(editor, context, at.gate, item - SLUICE_CLICK_STEP);
    else if (item == at.gate * PACK_SLUICE_STEPS_MAX + at.step)
        cycle(editor, context);
    else
        move(editor, context, item / PACK_SLUICE_STEPS_MAX, item % PACK_SLUICE_STEPS_MAX);
}

void sluice_editor_hints(const struct sluice_editor *editor, struct view_hints *hints)
{
    static const char *const next[DESCRIBE_HINTS + 1] = {"hint", "part of par", "all of par",
                                                         "hide"};
    const bool pumps = sluice_trial_takes(&editor->waters.site, editor->cursor.gate, WATER_PUMP);
    view_hint(hints, ACTION_CRANK, pumps ? "or . f w p: set" : "or . f w: set");
    if (sluice_editor_changed(editor))
        view_hint(hints, ACTION_DISCARD, "discard");
    if (!editor->hintless)
        view_hint(hints, ACTION_HINT, next[editor->hint]);
    if (editor->undo_count > 0)
        view_hint(hints, ACTION_UNDO, "undo");
}
