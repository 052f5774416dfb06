#include "app/recovery/verify.h"

#include "store/read.h"

enum {
    VERIFY_TRIES = 5 /* the game may be replaced while it is being read */
};

static bool verify_once(struct store *store, struct replay *replay, struct error *error)
{
    *replay = (struct replay){.store = store};
    if (!store_open(store, &replay->head, error) || !store_check(store, error))
        return false;
    struct error cause = {0};
    return replay_run(replay, &cause) || replay_blame(store, store_path(store), &cause, error);
}

bool verify_save(struct store *store, struct replay *replay, struct error *error)
{
    for (int tries = 1; !verify_once(store, replay, error); tries++) {
        replay_free(replay);
        if (store_fault(store) != STORE_CHANGED || tries == VERIFY_TRIES)
            return false;
    }
    return true;
}
