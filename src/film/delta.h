/* A snapshot written as its differences from another, in which a run of lines that both have is
 * only a place and a length. */
#ifndef FILM_DELTA_H
#define FILM_DELTA_H

#include "base/text.h"

/* Both are lines of printable ASCII, each with its newline. The caller frees the result. */
char *film_delta_make(const char *base, const char *snapshot);
/* Adds the snapshot to `out`. A snapshot is also a delta for itself, over any base. */
void film_delta_apply(const char *base, const char *delta, struct text *out);

#endif
