/* What the forms of `replay` share. */
#ifndef CLI_FILM_REPLAY_H
#define CLI_FILM_REPLAY_H

#include "cli/call.h"
#include "film/film.h"

struct cli_replay {
    struct settings settings;
    struct store *store;
    struct store_head head;
    struct sim *last; /* the game as it is now */
    int64_t at_tick;  /* --at, or 0 */
    int width;        /* of a recording */
    int height;
};

/* The whole film, which the caller frees. */
struct film *cli_replay_film(const struct cli_replay *replay, struct error *error);
/* --cast. */
bool cli_replay_cast(struct cli_call *call, const struct cli_replay *replay, struct error *error);

#endif
