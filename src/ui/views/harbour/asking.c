/* What the harbour's views ask the player for. */
#include "harbour/request.h"
#include "ui/views/views.h"

static bool take_line(void *state, const struct view_context *context, const char *line,
                      struct error *error)
{
    struct harbour_request request;
    (void)state;
    if (!harbour_request_read(&request, line, error))
        return false;
    view_request(context, SCREEN_HARBOUR, NULL, line);
    return true;
}

void harbour_view_ask_name(const struct view_context *context)
{
    view_say(context, INK_PLAIN, "Others will see your game. Give a name, or none for your login.");
    view_ask_line(context, "Harbour", "join ", take_line);
}

void harbour_view_ask_note(const struct view_context *context, const char *name)
{
    if (context->frame->harbour->me == NULL)
        view_say(context, INK_WARN, "Join the harbour to leave a note.");
    else
        view_ask_line(context, "Harbour", query_line("note %s ", name).text, take_line);
}
