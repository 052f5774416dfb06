/* What a player can ask of the harbour, from the shell, the prompt or plain mode, and the answer.
 */
#ifndef HARBOUR_REQUEST_H
#define HARBOUR_REQUEST_H

#include "harbour/visit.h"

enum harbour_verb {
    HARBOUR_LOOK,
    HARBOUR_JOIN,
    HARBOUR_LEAVE,
    HARBOUR_VISIT,
    HARBOUR_NOTE,
    HARBOUR_POST,
    HARBOUR_MUTE,
    HARBOUR_UNMUTE,
    HARBOUR_VERBS
};

struct harbour_request {
    enum harbour_verb verb;
    char name[HARBOUR_FULL_NAME_MAX + 1]; /* or "" */
    char text[HARBOUR_NOTE_MAX + 1];      /* of a note, or a code */
    bool force;                           /* join in place of this user's other card of that name */
    bool only_notes;                      /* a look that leaves out the daily boards */
};

/* Starts as {0}. */
struct harbour_answer {
    enum harbour_verb verb;
    char name[HARBOUR_FULL_NAME_MAX + 1]; /* of the player whom it was about, or "" */
    struct harbour *harbour;              /* as it is afterwards */
    struct harbour_visit *visit;
    int64_t posted_ticks; /* the time of the code that was given */
};

/* The word after "harbour", which is "" for HARBOUR_LOOK. */
const char *harbour_verb_name(enum harbour_verb verb);
/* Reads what follows the word "harbour". Fails with ERROR_USAGE. */
bool harbour_request_read(struct harbour_request *request, const char *line, struct error *error);
void harbour_answer_free(struct harbour_answer *answer);

#endif
