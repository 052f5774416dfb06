/* What both the screen and plain mode need while the game is played: the update thread, the signal
 * thread, the settings and the editor. */
#ifndef UI_PLAY_CONTEXT_H
#define UI_PLAY_CONTEXT_H

#include "app/harbour/link.h"
#include "app/settings/settings.h"
#include "app/thread/updater.h"
#include "query/foreman.h"
#include "ui/puzzle/bests.h"
#include "ui/term/signal_thread.h"

struct play_context {
    /* Filled in by the caller. */
    struct settings settings;
    const char *config_path;  /* where changed settings are kept, or NULL */
    const char *history_path; /* where the prompt's lines are kept, or NULL */
    const char *save_path;    /* from which a film is made, or NULL */
    bool restricted;
    bool watching; /* start in the view for idlers */
    struct bests bests;
    /* For a puzzle played with no save. There is then no `updater`, and the screen is given a game
     * that never moves. */
    const struct estuary_id *only_estuary;
    const struct sim *still_game;
    /* For a film of `still_game` and nothing else. If it cannot be made, play ends. */
    bool only_film;
    int64_t film_start_tick;
    struct error film_failure;
    struct harbour_client harbour_client; /* with no `save_path`, there is no harbour */

    struct signal_thread *signal_thread;
    struct updater *updater;
    struct text draft;        /* a refused edit, to be offered again */
    struct query_basis basis; /* of the draft */

    char *harbour_folder;
    struct harbour_link *harbour_link; /* NULL if there is no harbour */
    struct harbour *harbour;           /* the latest look at it, or NULL */
    uint64_t harbour_looks;
    int64_t notes_arrived; /* since the program started */
};

/* Starts the threads. The context takes ownership of the session, even if this fails. The autosave
 * periods of `config` are ignored in favour of the settings. */
bool play_context_open(struct play_context *play_context, struct session *session,
                       const struct updater_config *config, struct error *error);
/* Saves the game and ends the threads. Call it after the terminal has been restored. False if the
 * save failed. */
bool play_context_close(struct play_context *play_context, struct error *error);

/* Changes a setting and writes it to the config file. ERROR_INVALID means that it could not be
 * written, and applies only until the player quits. ERROR_USAGE means that nothing has changed. */
bool play_context_set(struct play_context *play_context, const char *name, const char *value,
                      struct error *error);

/* Has the player edit the orders or the queue, and fills `command` with the line that sets them, or
 * leaves it empty if nothing was changed. The terminal must be in its ordinary state. */
bool play_context_edit(struct play_context *play_context, enum query_editable_list editable_list,
                       struct text *command, struct error *error);

/* Passes on what followed the word "harbour". The answer comes from `harbour_link`. */
bool play_context_ask_harbour(struct play_context *play_context, const char *line,
                              const struct pack *pack, struct error *error);
/* Takes the next reply, whose answer's harbour becomes the context's. Free it with the second. */
bool play_context_next_reply(struct play_context *play_context, struct harbour_reply *reply);
void play_context_free_reply(struct harbour_reply *reply);
/* Call it for each piece of the update thread's news, so that the player's card follows the save.
 */
void play_context_note_news(struct play_context *play_context, const struct updater_news *news);

#endif
