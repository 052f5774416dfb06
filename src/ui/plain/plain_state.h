/* The inside of plain mode, shared by the files that make it up. */
#ifndef UI_PLAIN_PLAIN_STATE_H
#define UI_PLAIN_PLAIN_STATE_H

#include "describe/context.h"
#include "ui/play_context.h"

enum {
    PLAIN_LOOK_MS = 500 /* between looks for news, in a `wait` */
};

struct plain {
    struct play_context *play_context;
    struct describe_context words;
    struct text out;
    struct text typed; /* read, and not yet taken */
    struct sim *told;  /* the game as it was when the player last had news */
    uint64_t games;    /* likewise */
    bool troubled;     /* the player has been told that the game is not being saved */
    bool skipping;     /* the rest of a line that was too long is still to come */
    bool input_ended;
    bool ended;
    int write_errno;
};

/* Adds rows to the output, and frees them. */
void plain_add(struct plain *plain, struct rows *rows);
void plain_say(struct plain *plain, const char *label, const char *text);
void plain_flush(struct plain *plain);
/* Sleeps until there is input or news, whichever is asked for, or a signal. */
void plain_sleep(struct plain *plain, bool for_input, bool for_news, int timeout_ms);
bool plain_has_line(const struct plain *plain);
/* The caller frees `line`. False at the end of the input. */
bool plain_take_line(struct plain *plain, struct text *line);

/* Brings `words` to the present, having waited for the reply to `ticket` unless that is 0. */
void plain_look(struct plain *plain, int64_t ticket);
void plain_tell_news(struct plain *plain);
/* Tells of the harbour's replies so far. Returns whether one was to a request. */
bool plain_tell_harbour(struct plain *plain, bool quietly);

/* Carries out a line: a page, one of plain mode's own commands, or a game command. */
bool plain_obey(struct plain *plain, const char *line, struct error *error);

#endif
