/* The words for a film of the game. `sim` is one of its stills. */
#ifndef DESCRIBE_WORLD_FILM_H
#define DESCRIBE_WORLD_FILM_H

#include "describe/rows.h"
#include "film/film.h"

/* "Ice Fjord is won" during a shot. Otherwise the newest generator, as "12 Donkeys"; or "". */
struct query_line describe_film_caption(const struct film *film, int still, const struct sim *sim);
/* "1.2M Flour made", of the first resource. */
struct query_line describe_film_made(const struct sim *sim, enum num_notation notation);
/* How fast the game is passing around that still, at normal speed: "3h 20m a second", or "". */
struct query_line describe_film_speed(const struct film *film, int still);
/* The whole of a film that is full, from its start: a row for each shot and each page. */
void describe_film(const struct film *film, enum num_notation notation, struct rows *rows);

#endif
