#include "ui/play_context.h"

#include <stdlib.h>
#include <string.h>

#include "os/editor.h"
#include "ui/screen/action.h"

enum {
    PLAY_CONTEXT_TIMEOUT_MS = 1000
};

/* Without the harbour's thread, the game is played alone. */
static void play_context_open_harbour(struct play_context *play_context, const struct pack *pack)
{
    struct harbour_client client = play_context->harbour_client;
    if (client.save_path == NULL)
        return;
    client.folder = play_context->harbour_folder = harbour_client_folder(&client);
    client.likely_pack = pack;
    if (client.folder != NULL)
        play_context->harbour_link = harbour_link_start(&client, NULL);
}

static void play_context_close_harbour(struct play_context *play_context)
{
    harbour_link_stop(play_context->harbour_link);
    harbour_free(play_context->harbour);
    free(play_context->harbour_folder);
}

bool play_context_open(struct play_context *play_context, struct session *session,
                       const struct updater_config *config, struct error *error)
{
    play_context->signal_thread = signal_thread_start(error);
    if (play_context->signal_thread == NULL) {
        session_close(session);
        return false;
    }
    play_context_open_harbour(play_context, query_pack(session_sim(session)));
    struct updater_config own = *config;
    own.autosave_play_ms = play_context->settings.autosave_ms;
    own.autosave_rest_ms = play_context->settings.rest_autosave_ms;
    play_context->updater = updater_start(session, &own, error);
    if (play_context->updater == NULL) {
        play_context_close_harbour(play_context);
        signal_thread_stop(play_context->signal_thread);
        return false;
    }
    signal_thread_guard(play_context->signal_thread, play_context->updater);
    return true;
}

/* The signal thread keeps running until the last save is done, so that a signal cannot interrupt
 * it. */
bool play_context_close(struct play_context *play_context, struct error *error)
{
    while (!updater_finish(play_context->updater, PLAY_CONTEXT_TIMEOUT_MS))
        continue;
    play_context_close_harbour(play_context);
    signal_thread_stop(play_context->signal_thread);
    text_free(&play_context->draft);
    return updater_stop(play_context->updater, error);
}

bool play_context_set(struct play_context *play_context, const char *name, const char *value,
                      struct error *error)
{
    if (text_same(name, "harbour"))
        return error_set(error, ERROR_USAGE, "the harbour is set only in the config file");
    if (!action_set(&play_context->settings, name, value, error))
        return false;
    if (play_context->updater != NULL)
        updater_set_autosave(play_context->updater, play_context->settings.autosave_ms,
                             play_context->settings.rest_autosave_ms);
    if (play_context->config_path == NULL ||
        settings_save(play_context->config_path, name, value, error))
        return true;
    return error_prefix(error, "set until you quit, since ");
}

static bool play_context_run_editor(struct play_context *play_context, const char *name,
                                    struct error *error)
{
    updater_set_pace(play_context->updater, UPDATER_REST);
    signal_thread_lend(play_context->signal_thread, true);
    const bool edited = os_edit_text(name, &play_context->draft, error);
    signal_thread_lend(play_context->signal_thread, false);
    if (!edited)
        text_free(&play_context->draft);
    return edited;
}

bool play_context_edit(struct play_context *play_context, enum query_editable_list editable_list,
                       struct text *command, struct error *error)
{
    if (play_context->restricted)
        return error_set(error, ERROR_REFUSED, "this host allows no editor");
    if (play_context->updater == NULL)
        return error_set(error, ERROR_REFUSED, "an estuary has no orders or queue to edit");
    const char *name = editable_list == QUERY_EDITABLE_LIST_ORDERS ? "orders" : "queue";
    struct text present = {0};
    const struct sim *sim = updater_look(play_context->updater)->sim;
    query_editable_list_write(sim, editable_list, &present);
    if (play_context->draft.length_bytes == 0 ||
        play_context->basis.editable_list != editable_list ||
        !query_basis_holds(sim, &play_context->basis)) {
        text_clear(&play_context->draft);
        text_add(&play_context->draft, text_string(&present));
        query_basis_take(sim, editable_list, &play_context->basis);
    }
    const bool edited = play_context_run_editor(play_context, name, error);
    const bool same = strcmp(text_string(&play_context->draft), text_string(&present)) == 0;
    text_free(&present);
    if (!edited)
        return false;
    sim = updater_look(play_context->updater)->sim;
    if (!same &&
        !(query_editable_list_read(sim, editable_list, name, text_string(&play_context->draft),
                                   play_context->draft.length_bytes, command, error) &&
          query_editable_list_merge(sim, &play_context->basis, command, error)))
        return error_prefix(error, "not changed (edit again to mend it): ");
    text_free(&play_context->draft);
    return true;
}

bool play_context_ask_harbour(struct play_context *play_context, const char *line,
                              const struct pack *pack, struct error *error)
{
    struct harbour_request request;
    if (play_context->harbour_link == NULL)
        return error_set(error, ERROR_REFUSED, "there is no harbour; see 'tidemill harbour'");
    return harbour_request_read(&request, line, error) &&
           (harbour_link_ask(play_context->harbour_link, &request, pack) ||
            error_set(error, ERROR_REFUSED, "the harbour is busy: try again in a moment"));
}

bool play_context_next_reply(struct play_context *play_context, struct harbour_reply *reply)
{
    if (play_context->harbour_link == NULL || !harbour_link_next(play_context->harbour_link, reply))
        return false;
    if (reply->done) {
        harbour_free(play_context->harbour);
        play_context->harbour = reply->answer.harbour;
        play_context->harbour_looks++;
        play_context->notes_arrived += play_context->harbour->notes_arrived;
    }
    return true;
}

void play_context_free_reply(struct harbour_reply *reply)
{
    harbour_visit_free(reply->answer.visit);
}

void play_context_note_news(struct play_context *play_context, const struct updater_news *news)
{
    if (play_context->harbour_link != NULL && news->done && news->kind != UPDATER_AWAY)
        harbour_link_changed(play_context->harbour_link);
}
