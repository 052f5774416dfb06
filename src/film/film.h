/* A game's life as a row of stills, each the whole state at one tick. A film is planned at once
 * (cues.h) and filled in order afterwards. One thread may fill it while others look at it. */
#ifndef FILM_FILM_H
#define FILM_FILM_H

#include "film/cues.h"

struct film;

/* An empty film of the game that led to `last`, as far as `end_tick`. It has a still of exactly
 * `start_tick`, which is not after that. */
struct film *film_new(const struct sim *last, int64_t start_tick, int64_t end_tick);
void film_free(struct film *film); /* NULL is allowed */

/* How many stills it will have, and which is of `start_tick`. */
int film_length(const struct film *film);
int film_start(const struct film *film);
int64_t film_end_tick(const struct film *film);
/* Its things are those of film_pack. A still's own pack may be an earlier one. */
const struct film_cue *film_cue(const struct film *film, int still);
const struct pack *film_pack(const struct film *film);
/* That thing in the pack of `sim`; PACK_NONE if it has not happened there. */
int film_thing_in(const struct film *film, int thing, const struct sim *sim);

/* Adds the next still, from the game at its cue's tick. */
void film_add(struct film *film, const struct sim *sim);
/* Says why no more will come. */
void film_fail(struct film *film, const struct error *error);

/* How many stills there are so far; and why there will be no more, or NULL. */
int film_ready(const struct film *film);
const struct error *film_failure(const struct film *film);

/* For a still that is ready: the game as seen from home, until film_look_end. */
struct sim *film_look(const struct film *film, int still);
void film_look_end(struct sim *sim); /* NULL is allowed */
/* Likewise: the digits of all that had been made of the first resource, as a logarithm from 0 up.
 * film_top gives the same for the end, or until that is ready, a figure no smaller. */
double film_level(const struct film *film, int still);
double film_top(const struct film *film);

#endif
