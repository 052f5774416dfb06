/* Between the screen and the harbour's thread. */
#include "ui/play_state.h"

#include "query/line.h"

void play_ask_harbour(struct play *play, const char *line)
{
    struct error error;
    if (!play_context_ask_harbour(play->play_context, line, query_pack(play_look(play)->sim),
                                  &error))
        screen_say(play->screen, play_look(play), INK_BAD, query_line_capital(error.text).text);
}

/* The frame is made afresh, since the old harbour has gone. */
static void take_reply(struct play *play, struct harbour_reply *reply)
{
    play->looked = false;
    if (reply->done)
        screen_harbour_answer(play->screen, play_look(play), &reply->answer);
    else
        screen_say(play->screen, play_look(play), INK_BAD,
                   query_line_capital(reply->error.text).text);
}

void play_follow_harbour(struct play *play)
{
    struct harbour_link *link = play->play_context->harbour_link;
    if (link == NULL)
        return;
    harbour_link_set_presence(link, play->kept_pace == UPDATER_PLAY,
                              screen_shows_harbour(play->screen));
    struct harbour_reply reply;
    while (loop_ready(&play->loop, harbour_link_fd(link)) != 0 &&
           play_context_next_reply(play->play_context, &reply)) {
        take_reply(play, &reply);
        play_context_free_reply(&reply);
        play->owed |= play->kept_pace != UPDATER_UNSEEN;
    }
}
