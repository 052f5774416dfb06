#include "ui/widget/choice.h"

#include "ui/widget/widget.h"

void choice_heading(const struct view_context *context, const struct canvas *row, int tag)
{
    const struct query_group group = query_group(context->sim, tag);
    const struct query_line title = query_line_capital(query_title(context->sim, tag));
    const int x = canvas_text(row, 0, 0, INK_TITLE, title.text);
    if (group.held == PACK_NONE)
        canvas_text(row, x, 0, INK_NEW, ": choose one");
    else if (group.open && group.closes_tick != SIM_NEVER)
        canvas_printf(row, x, 0, INK_DIM, ": you may change for %s",
                      view_countdown(context, group.closes_tick).text);
}

const char *choice_standing(const struct view_context *context, const struct query_row *row)
{
    const struct query_group group =
        query_group(context->sim, context->pack->things[row->thing].group);
    if (group.held == row->thing)
        return "held";
    if (row->bar == SIM_BLOCKER_LOCKED || row->bar == SIM_BLOCKER_BANNED)
        return "locked";
    return group.open ? "open" : group.picked == row->thing ? "next run" : "closed";
}

void choice_take(const struct view_context *context, int choice)
{
    const struct sim *sim = context->sim;
    const struct query_group group = query_group(sim, context->pack->things[choice].group);
    if (group.held == choice && (group.picked == choice || group.picked == PACK_NONE))
        view_say(context, INK_PLAIN, "You hold %s already.", query_title(sim, choice));
    else
        view_command(context, "choose %s", query_id(sim, choice));
}
