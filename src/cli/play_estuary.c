#include "cli/play_estuary.h"

#include <signal.h>
#include <stdlib.h>

#include "app/session/today.h"
#include "cli/commands.h"
#include "cli/harbour.h"
#include "estuary/plan.h"
#include "ui/plain/plain_estuary.h"
#include "ui/play.h"
#include "ui/term/terminal.h"

/* The screen needs some game to stand on. It is never shown. */
static bool play_on_screen(struct play_context *play_context, struct error *error)
{
    const struct estuary_id id = estuary_id_of_lesson(1);
    play_context->signal_thread = signal_thread_start(error);
    if (play_context->signal_thread == NULL)
        return false;
    struct estuary *estuary = estuary_make(&id, 0);
    struct sim *game = estuary_game(estuary, &estuary->start, NULL);
    play_context->still_game = game;
    terminal_limit_size();
    const bool played = play_run(play_context, &(struct play_config){0}, error);
    bests_save(&play_context->bests);
    signal_thread_stop(play_context->signal_thread);
    sim_free(game);
    estuary_free(estuary);
    return played;
}

static void offer_post(struct cli_call *call, const struct play_context *play_context)
{
    const struct estuary_id id = estuary_id_of_day(today_utc());
    const struct best *best = bests_find(&play_context->bests, &id);
    struct harbour_answer answer = {0};
    struct harbour_request request = {.verb = HARBOUR_POST};
    struct error error;
    bool yes = false;
    if (best == NULL || !best->played)
        return;
    cli_harbour_look(call, &answer);
    const bool joined = answer.harbour != NULL && answer.harbour->me != NULL;
    harbour_answer_free(&answer);
    if (!joined)
        return;
    if (!cli_ask("Post today's best in the harbour?", &yes))
        cli_say(call, "To post it in the harbour: tidemill harbour post %s", best->code.text);
    if (!yes)
        return;
    char *path = cli_save_path(call, NULL);
    const struct harbour_client client = cli_harbour_client(call, &play_context->settings, path);
    answer = (struct harbour_answer){0};
    text_copy(request.text, sizeof request.text, best->code.text);
    if (harbour_client_ask(&client, &request, &answer, &error))
        cli_say(call, "It is posted.");
    else
        cli_warn("it is not posted: %s", error.text);
    harbour_answer_free(&answer);
    free(path);
}

bool cli_play_estuary(struct cli_call *call, struct play_context *play_context, bool plain,
                      struct error *error)
{
    struct estuary_id id;
    if (!cli_estuary_id(call, call->options[CLI_ESTUARY], &id, error))
        return false;
    /* With no shell to go back to, Ctrl-Z would leave the player with a dead terminal. */
    if (plain && play_context->restricted)
        (void)signal(SIGTSTP, SIG_IGN);
    play_context->only_estuary = &id;
    const bool played =
        plain ? plain_estuary_run(play_context, error) : play_on_screen(play_context, error);
    play_context->only_estuary = NULL;
    if (played)
        offer_post(call, play_context);
    return played;
}
