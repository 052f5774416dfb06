/* Which kinds of attention call the player: those that are worth a visit, and were not already
 * waiting at the last command. */
#ifndef APP_SESSION_CALLS_H
#define APP_SESSION_CALLS_H

#include "app/session/session.h"

/* Bits of query_attention. If anything waits, the first call after a command reads the save. */
unsigned session_calls(struct session *session, unsigned muted);

#endif
