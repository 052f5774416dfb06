/* One save's dealings with a harbour. Each call opens what it needs and keeps nothing, and only
 * reads the save. All of them use the disk, so the screen calls them through app/harbour/link.h. */
#ifndef APP_HARBOUR_CLIENT_H
#define APP_HARBOUR_CLIENT_H

#include "harbour/request.h"
#include "os/clock.h"

/* Only `save_path` is required. */
struct harbour_client {
    const char *save_path;
    const char *folder; /* by default the one that the save has joined, or else the system's */
    /* Set by a host, which names its players: they can join only under this name. Their cards say
     * that the clock is the host's. */
    const char *hosted_name;
    bool playing;
    int checks_at_once;             /* the most codes to replay for one board; 0 for all */
    const struct pack *likely_pack; /* as in struct session_config */
    const struct os_clock *clock;
};

/* The folder to look in, which the caller frees; or NULL if there is none. */
char *harbour_client_folder(const struct harbour_client *client);

/* Does what was asked, and collects the player's notes. Free the answer either way. */
bool harbour_client_ask(const struct harbour_client *client, const struct harbour_request *request,
                        struct harbour_answer *answer, struct error *error);

/* Writes the card again. Call it when the save has changed. If the save has not joined, it does
 * nothing and succeeds. */
bool harbour_client_publish(const struct harbour_client *client, struct error *error);

#endif
