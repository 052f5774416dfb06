/* What the harbour's views ask the player for, and what they do with the harbour's answers. */
#include "describe/harbour/harbour.h"
#include "ui/screen/screen_state.h"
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

void screen_harbour_answer(struct screen *screen, const struct screen_frame *frame,
                           struct harbour_answer *answer)
{
    const struct view_context context = screen_follow(screen, frame);
    const struct query_line outcome = describe_harbour_outcome(answer);
    const struct query_line arrival = describe_arrival_words(&answer->harbour->member);
    screen->stale = true;
    if (outcome.text[0] != '\0')
        screen_say(screen, frame, INK_GOOD, outcome.text);
    else if (arrival.text[0] != '\0')
        screen_say(screen, frame, INK_NEW, arrival.text);
    if (answer->visit != NULL && screen->following && !frame->catching_up) {
        visit_view_open(&context, answer->visit);
        answer->visit = NULL;
    }
}

bool screen_shows_harbour(const struct screen *screen)
{
    return screen_view(screen) == &harbour_view;
}
