/* From the terminal's bytes to the views, and from their requests to the game. */
#include "ui/play_state.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "os/idle.h"
#include "query/line.h"

enum {
    PLAY_DRAIN_MS = 2000,
    PLAY_HURRIED_DRAIN_MS = 400, /* on a signal, or for a terminal that may never answer */
};

static void play_complain(struct play *play, const struct error *error)
{
    screen_say(play->screen, play_look(play), INK_BAD, query_line_capital(error->text).text);
}

static void play_send(struct play *play, const char *line)
{
    struct error error;
    struct updater *updater = play->play_context->updater;
    if (updater != NULL && updater_send(updater, line) != 0)
        return;
    error_set(&error, ERROR_REFUSED, "%s",
              updater != NULL ? UPDATER_BUSY
              : play->play_context->only_film
                  ? "a film takes no game commands"
                  : "an estuary is played with keys, not game commands");
    screen_reply(play->screen, play_look(play), line, NULL, &error);
}

static void play_set(struct play *play, const char *name, const char *value)
{
    struct error error;
    const bool set = play_context_set(play->play_context, name, value, &error);
    play_configure(play);
    screen_forget(play->screen);
    if (!set)
        play_complain(play, &error);
}

static void play_edit(struct play *play, enum query_editable_list editable_list)
{
    struct text command = {0};
    struct error error;
    play_leave(play);
    const bool edited = play_context_edit(play->play_context, editable_list, &command, &error);
    play_return(play);
    if (!edited)
        play_complain(play, &error);
    else if (command.length_bytes > 0)
        play_send(play, text_string(&command));
    text_free(&command);
}

static void play_grant(struct play *play, const struct screen_request *request)
{
    switch (request->kind) {
    case SCREEN_COMMAND:
        play_send(play, request->text);
        break;
    case SCREEN_SETTING:
        play_set(play, request->name, request->text);
        break;
    case SCREEN_EDIT_ORDERS:
        play_edit(play, QUERY_EDITABLE_LIST_ORDERS);
        break;
    case SCREEN_EDIT_QUEUE:
        play_edit(play, QUERY_EDITABLE_LIST_QUEUE);
        break;
    case SCREEN_HARBOUR:
        play_ask_harbour(play, request->text);
        break;
    case SCREEN_REDRAW:
        play_redraw(play);
        break;
    case SCREEN_QUIT:
        loop_stop(&play->loop);
        break;
    }
}

static bool play_is_harmless(const struct screen_request *request)
{
    return request->kind == SCREEN_REDRAW || request->kind == SCREEN_QUIT ||
           (request->kind == SCREEN_COMMAND && strcmp(request->text, "crank") == 0);
}

static void play_refuse_pasted(struct play *play, const struct screen_request *request)
{
    struct error error;
    error_set(&error, ERROR_USAGE, "that came as fast as a paste, so nothing was done");
    if (request->kind == SCREEN_COMMAND)
        screen_reply(play->screen, play_look(play), request->text, NULL, &error);
    play_complain(play, &error);
}

static void play_give(struct play *play, const struct input *input, bool maybe_pasted)
{
    pace_touch(&play->pace, play->now_ms);
    os_idle_touch();
    play->owed = play->keyed = true;
    screen_input(play->screen, play_look(play), input);
    struct screen_request request;
    while (screen_take(play->screen, &request)) {
        if (!maybe_pasted || play_is_harmless(&request))
            play_grant(play, &request);
        else
            play_refuse_pasted(play, &request);
    }
}

/* A pasted ":command" opens the prompt, and waits there for the player's own Enter. */
static void play_give_paste(struct play *play, struct input *paste)
{
    if (paste->text[0] == ':' && screen_typed_line(play->screen) == NULL) {
        screen_open_prompt(play->screen, play_look(play));
        paste->text++;
    }
    play_give(play, paste, true);
}

/* False on a hang-up, which may bring no SIGHUP. */
static bool play_read(struct play *play)
{
    char bytes[DECODER_BYTES_MAX];
    const ssize_t got_bytes = read(play->input_fd, bytes, decoder_room(&play->decoder));
    const char *line = screen_typed_line(play->screen);
    play->decoder.mid_line = line != NULL && line[0] != '\0';
    if (got_bytes > 0)
        decoder_feed(&play->decoder, bytes, (size_t)got_bytes, play->now_ms);
    else if (got_bytes == 0 || (errno != EINTR && errno != EAGAIN))
        play->input_fd = -1;
    return play->input_fd >= 0;
}

static bool play_await_input(const struct play *play, int64_t timeout_ms)
{
    struct pollfd watch = {.fd = play->input_fd, .events = POLLIN};
    return play->input_fd >= 0 && poll(&watch, 1, (int)timeout_ms) > 0;
}

/* It polls again before reading, since a shell may have had the terminal since the loop looked. */
void play_take_input(struct play *play)
{
    const bool ready = loop_ready(&play->loop, play->input_fd) != 0 && play_await_input(play, 0);
    if (ready && !play_read(play))
        loop_stop(&play->loop);
    while (play->loop.state != LOOP_STOPPED) {
        struct input input;
        const enum decoder_found found = decoder_next(&play->decoder, play->now_ms, &input);
        if (found == DECODER_NOTHING && play->now_ms >= screen_input_due_ms(play->screen))
            play_give(play, NULL, false);
        if (found == DECODER_NOTHING)
            return;
        if (found == DECODER_ANSWER)
            link_answered(&play->link, play->now_ms);
        else if (input.kind == INPUT_PASTE)
            play_give_paste(play, &input);
        else
            play_give(play, &input, found == DECODER_MAYBE_PASTED);
    }
}

static void play_take_answers(struct play *play)
{
    struct input input;
    enum decoder_found found;
    while ((found = decoder_next(&play->decoder, play->now_ms, &input)) != DECODER_NOTHING) {
        if (found == DECODER_ANSWER)
            link_answered(&play->link, play->now_ms);
    }
}

void play_drain(struct play *play)
{
    const bool hurried =
        !play->link.answers || signal_thread_quitting(play->play_context->signal_thread);
    const int64_t end_ms = (play->link.answers ? play->now_ms : play->link.probed_ms) +
                           (hurried ? PLAY_HURRIED_DRAIN_MS : PLAY_DRAIN_MS);
    play_take_answers(play);
    while (play->link.unanswered > 0) {
        const int64_t left_ms = end_ms - loop_now_ns(&play->loop) / LOOP_MS;
        if (left_ms <= 0 || !play_await_input(play, left_ms) || !play_read(play))
            break;
        play_take_answers(play);
    }
    play->link.unanswered = play->link.answers ? 0 : play->link.unanswered;
}
