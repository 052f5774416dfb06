/* A save: the ledger in one SQLite file, with every row checksummed. It knows no rules.
 *
 * This header opens and watches the file; store/read.h, store/write.h and store/copy.h do the rest.
 * A store belongs to one thread at a time. Never open() a save while a store has it: closing any
 * descriptor of a file drops all of the process's locks on it. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

enum {
    STORE_FORMAT = 1,
    STORE_TIMEOUT_MS = 10000, /* how long a call waits for another's lock, unless told otherwise */
};

/* The largest magnitude of total_time and of the wall clock: about 30,000 years. */
#define STORE_TIME_MAX_MS INT64_C(1000000000000000)

/* How every message about damage ends. */
#define STORE_REPAIR_ADVICE "; run 'tidemill repair'"

enum store_mode {
    /* Changes nothing, except that SQLite rolls back the unfinished commit of a killed writer. */
    STORE_READ,
    STORE_WRITE, /* opening still writes nothing, and works on a read-only disk */
};

/* Why a call failed. MISSING and IN_THE_WAY come with ERROR_REFUSED, the rest with ERROR_INVALID.
 * The error's text names the file, the cause and the way out. */
enum store_fault {
    STORE_FINE,       /* the store did not fail: a callback did */
    STORE_MISSING,    /* no file at the path */
    STORE_IN_THE_WAY, /* a file at the path, where a new one was to go */
    STORE_FOREIGN,    /* not a save */
    STORE_NEWER,      /* of a later format or engine */
    STORE_DAMAGED,
    STORE_CHANGED, /* the path now holds another file or game: store_open, and load again */
    STORE_BUSY,    /* locked for longer than the timeout */
    STORE_DISK,    /* full, read-only or failing */
};

/* The `save` row. */
struct store_head {
    uint64_t game_id;
    int64_t engine;
    int64_t total_time_ms;
    int64_t wall_time_ms; /* since 1970: when total_time_ms was true */
    int64_t rules_count;
    int64_t last_event;
    uint64_t last_checksum;
};

struct store;

/* Tells SQLite to keep no memory in reserve, for a process that stays open for months. Call it
 * before any store is opened, and before there is a second thread. */
void store_keep_small(void);

/* Does not open the file. `engine` is the program's version; a save with a later one is refused. */
struct store *store_new(const char *path, enum store_mode mode, int64_t engine);
void store_free(struct store *store); /* NULL is allowed */

/* Opens whatever is now at the path, checks it and the latest events, and fills `head`, which may
 * be NULL. Call it again after STORE_REPLACED or STORE_CHANGED. Older events are checked when they
 * are read, and by store_check. If there is no file, one that was open stays open. */
bool store_open(struct store *store, struct store_head *head, struct error *error);

/* Whether the file at `path` is a save, even a damaged one. */
bool store_is_save(const char *path);

/* The file that `path` names after following symbolic links, whether or not that file exists. The
 * caller frees it. */
char *store_follow_links(const char *path);

const char *store_path(const struct store *store);
enum store_fault store_fault(const struct store *store); /* of the last call that failed */
void store_set_timeout(struct store *store, int timeout_ms);

enum store_news {
    STORE_SAME,     /* or locked just now: look again later */
    STORE_STAMPED,  /* another process stored a time, and no event */
    STORE_WRITTEN,  /* another event or game, or damage: load again */
    STORE_REPLACED, /* another file is at the path: store_open, and load again */
    STORE_GONE,     /* there is no file at the path: call store_rewrite */
};

/* Reports what other programs have done since this store last returned or committed a head. It
 * never waits, and costs two system calls when nothing has changed. For STORE_STAMPED it fills
 * `head`. */
enum store_news store_look(struct store *store, struct store_head *head);

/* Whether two heads are of one game with the same events, whatever their times. */
bool store_same_ledger(const struct store_head *a, const struct store_head *b);

#endif
