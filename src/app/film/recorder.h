/* Fills a film by replaying a save's ledger from tick 0. It only reads, through a store of its own,
 * so the game may be open meanwhile. An event that was later undone shows until its undo. */
#ifndef APP_FILM_RECORDER_H
#define APP_FILM_RECORDER_H

#include "film/film.h"

/* Fills all of it before returning. */
bool recorder_fill(struct film *film, const char *save_path, struct error *error);

struct recorder;

/* The same on a thread, which reports any failure through film_fail. The recorder owns the film. */
struct recorder *recorder_start(struct film *film, const char *save_path);
/* Asks the thread to stop, without waiting. Returns whether it has. */
bool recorder_cancel(struct recorder *recorder);
/* Stops the thread, waits for it, and frees the film. NULL is allowed. */
void recorder_free(struct recorder *recorder);

#endif
