/* Making and copying whole saves. A draft is a new save in a temporary file. Every file made here
 * is private to its owner, and appears whole or not at all. After a failure, store_fault(from) has
 * the cause. */
#ifndef STORE_COPY_H
#define STORE_COPY_H

#include "store/store.h"

/* In the name of a copy that is being made, or whose maker was killed. */
#define STORE_UNFINISHED ".unfinished-"

/* An empty save with a new game id and no name, gone when freed. It is inside a transaction: add
 * the first pack and any events, stamp it, commit, and then publish it. */
struct store *store_draft(int64_t engine, struct error *error);

/* Copies a save or a draft to a new file, making its folders. STORE_IN_THE_WAY if there is one. */
bool store_publish(struct store *from, const char *path, struct error *error);

/* The same for a store whose file has been replaced at its path. That file can no longer be locked
 * safely, so its bytes are copied as they are: check the copy. */
bool store_publish_replaced(struct store *from, const char *path, struct error *error);

/* Makes the open save `to` the same as `from`, in one transaction. */
bool store_overwrite(struct store *from, struct store *to, struct error *error);

/* Puts `from` in place of a file that is too damaged to overwrite. That file takes the name
 * `kept_path`. `path` must not be a symbolic link. */
bool store_replace_damaged(struct store *from, const char *path, const char *kept_path,
                           struct error *error);

/* Writes a deleted save again from the file that is still open, and opens the new one. If another
 * process did so first, it opens that file, so compare the heads afterwards. */
bool store_rewrite(struct store *store, struct error *error);

#endif
