/* The harbour's thread, as the screen or plain mode sees it. It does all the reading and writing of
 * the folder, so a slow or hostile one delays neither a frame nor a tick. It sleeps with no
 * time-out whenever the player is not at the keyboard. Call these from one thread. */
#ifndef APP_HARBOUR_LINK_H
#define APP_HARBOUR_LINK_H

#include "app/harbour/client.h"

struct harbour_reply {
    bool asked; /* false for a look that the thread took by itself */
    bool done;
    struct error error;
    struct harbour_answer answer; /* the caller's, to free */
};

struct harbour_link;

/* Starts the thread, which takes a first look. The client's strings must outlive the link. */
struct harbour_link *harbour_link_start(const struct harbour_client *client, struct error *error);
/* Writes the card if that is owed, and ends the thread. NULL is allowed. */
void harbour_link_stop(struct harbour_link *link);

/* `pack` is that of the player's game. False if too many requests are unanswered. */
bool harbour_link_ask(struct harbour_link *link, const struct harbour_request *request,
                      const struct pack *pack);
/* The save has changed, so the card is soon written again. */
void harbour_link_changed(struct harbour_link *link);
/* Whether the player is at the keyboard, and is looking at the harbour. It is cheap to repeat. */
void harbour_link_set_presence(struct harbour_link *link, bool playing, bool watching);

/* Readable while there may be a reply. */
int harbour_link_fd(const struct harbour_link *link);
bool harbour_link_next(struct harbour_link *link, struct harbour_reply *reply);

#endif
