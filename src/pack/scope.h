/* A pack, and which of its things a message may name. Any id can be read whatever the scope, but an
 * error suggests only things that are in it, so that a slip of the finger reveals nothing. */
#ifndef PACK_SCOPE_H
#define PACK_SCOPE_H

#include "pack/pack.h"

struct pack_scope {
    const struct pack *pack;
    bool (*knows)(const void *context, int thing); /* NULL if every thing may be named */
    const void *context;
};

/* The scope of the pack's author, who knows every thing. */
static inline struct pack_scope pack_whole(const struct pack *pack)
{
    return (struct pack_scope){pack, NULL, NULL};
}

static inline bool pack_knows(struct pack_scope scope, int thing)
{
    return scope.knows == NULL || scope.knows(scope.context, thing);
}

/* The id in the scope that is most like `word`, among a set of kinds (pack/traits.h), or NULL. */
const char *pack_nearest_known(struct pack_scope scope, const char *word, unsigned kinds);

#endif
