/* The page of the race's rules, and its menu of saved layouts, in race_move.h. */
#include "describe/words.h"
#include "query/foreman.h"
#include "ui/views/millrace/millrace_move.h"
#include "ui/views/views.h"
#include "ui/widget/widget.h"

struct rules {
    struct millrace_move move;
    struct widget_scroll scroll;
};

struct page {
    const struct view_context *context;
    const struct millrace_move *move;
};

void race_page_open(const struct view_context *context, int work, int site)
{
    struct rules *rules = view_open(context, &rules_view);
    rules->move.work = work;
    rules->move.site = site;
    rules->scroll = (struct widget_scroll){0};
}

void race_page_layouts(const struct view_context *context)
{
    char names[SIM_SAVED_MAX][SIM_NAME_MAX];
    const int count = query_saved_names(context->sim, "layout", names);
    if (count == 0) {
        view_say(context, INK_WARN, "No layout is saved yet: %s saves this one.",
                 action_key(context->keys, ACTION_SAVE).text);
        return;
    }
    view_menu(context, "Load a layout");
    for (int i = 0; i < count; i++) {
        const struct query_line command = query_line("layout load %s", names[i]);
        struct query_line words = query_line("%s", names[i]);
        struct query_change change;
        if (query_preview(context->trial, context->sim, command.text, &change, NULL))
            query_line_join(&words, ": ",
                            query_change_words(context->sim, &change, context->notation).text);
        view_menu_add(context, words.text, "%s", command.text);
    }
}

/* A rule speaks of a tag by its title, so its members need naming once. */
static int draw_tags(const struct view_context *context, const struct canvas *canvas, int y)
{
    const struct pack *pack = context->pack;
    PACK_EACH (pack, PACK_TAG, tag) {
        bool used = false;
        PACK_EACH (pack, PACK_RULE, rule)
            used = used || pack->things[rule].rule.from == tag || pack->things[rule].rule.to == tag;
        struct query_line names = {0};
        for (int i = 0; used && i < pack->things[tag].members.count; i++) {
            const int member = pack->things[tag].members.things[i];
            query_line_join(&names, ", ",
                            query_seen(context->sim, member) ? query_title(context->sim, member)
                                                             : "");
        }
        if (names.text[0] != '\0')
            y = widget_wrapf(canvas, y, INK_DIM, "%s: %s.",
                             query_line_capital(pack->things[tag].title).text, names.text);
    }
    return y;
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct page *page = data;
    y = millrace_move_draw(page->move, page->context, canvas, y);
    widget_rule(canvas, y++, "The rules of the race");
    y = millrace_move_draw_rules(page->context, canvas, y, PACK_NONE);
    return draw_tags(page->context, canvas, y + 1);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct rules *rules = state;
    const struct canvas inside = canvas_part(canvas, 1, 0, canvas->width - 1, canvas->height);
    query_millrace(context->sim, &rules->move.before);
    millrace_move_try(&rules->move, context);
    widget_page(&rules->scroll, &inside, draw_page, &(struct page){context, &rules->move});
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct rules *rules = state;
    if (action == ACTION_EXPLAIN)
        view_close(context);
    return action == ACTION_EXPLAIN || widget_scroll_act(&rules->scroll, action);
}

const struct view rules_view = {
    .name = "rules",
    .title = "Rules",
    .help = "All that the move under the cursor would change, and every rule now in force between "
            "the works that you know.",
    .state_bytes = sizeof(struct rules),
    .page = true,
    .tall = true,
    .draw = draw,
    .act = act,
};
