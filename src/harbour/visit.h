/* Another player's game, run from the snapshot on their card. Closed equals open, so it is what
 * they would see at this moment. */
#ifndef HARBOUR_VISIT_H
#define HARBOUR_VISIT_H

#include "harbour/harbour.h"

struct harbour_visit {
    char name[HARBOUR_FULL_NAME_MAX + 1];
    struct sim *sim;
    int64_t due_tick; /* the present, when the visit began */
    bool behind;      /* catching up was too much work, and `sim` stands at an earlier tick */
    bool other_rules; /* the owner's pack is another revision, so the figures may differ */
    bool playing;
    int64_t away_ms; /* since the card was written */
    const char *basis;
};

/* Adds what a card needs for a visit. */
void harbour_snapshot_write(const struct sim *sim, struct text *out);

/* Runs the snapshot under the visitor's `pack` up to `now_ms`, with a limit on the work. Fails with
 * ERROR_REFUSED if it is of another game, and ERROR_INVALID if it is malformed. */
struct harbour_visit *harbour_visit_new(const struct harbour_player *player, const char *snapshot,
                                        const struct pack *pack, int64_t now_ms, int work_ms,
                                        struct error *error);
/* Keeps it running: `elapsed_ms` counts from the start of the visit. It does little enough work for
 * a frame. */
void harbour_visit_follow(struct harbour_visit *visit, int64_t elapsed_ms);
/* NULL is allowed. */
void harbour_visit_free(struct harbour_visit *visit);

#endif
