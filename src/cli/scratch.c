#include "cli/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h> /* where macOS declares mkdtemp */

#include "query/known.h"
#include "store/copy.h"

char *cli_scratch_new(struct error *error)
{
    const char *parent = getenv("TMPDIR");
    struct text folder = {0};
    text_printf(&folder, "%s/tidemill-profile.XXXXXX",
                parent != NULL && parent[0] != '\0' ? parent : "/tmp");
    if (mkdtemp(folder.bytes) != NULL)
        return folder.bytes;
    error_set(error, ERROR_INVALID, "cannot make %s: %s; set TMPDIR to another folder",
              folder.bytes, strerror(errno));
    text_free(&folder);
    return NULL;
}

static bool copy_or_create(struct cli_call *call, const char *scratch, struct error *error)
{
    char *path = cli_save_path(call, error);
    if (path == NULL)
        return false;
    struct store *store = store_new(path, STORE_READ, SIM_ENGINE_VERSION);
    const bool opened = store_open(store, NULL, error);
    bool made = opened && store_publish(store, scratch, error);
    store_free(store);
    free(path);
    if (opened || error->kind != ERROR_REFUSED)
        return made;
    const struct pack *pack = cli_load_pack(call, error);
    made = pack != NULL && session_create(&(struct session_config){.path = scratch},
                                          &(struct session_seed){.pack = pack}, error);
    pack_release(pack);
    return made;
}

struct session *cli_scratch_open(struct cli_call *call, const char *folder, struct error *error)
{
    struct text path = {0};
    text_printf(&path, "%s/game.db", folder);
    struct session *session = NULL;
    if (copy_or_create(call, text_string(&path), error))
        session = session_open(&(struct session_config){.path = text_string(&path)}, error);
    text_free(&path);
    if (session != NULL && cli_check_pack_name(call, query_pack(session_sim(session)), error) &&
        session_catch_up(session, error))
        return session;
    session_close(session);
    return NULL;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void cli_scratch_remove(char *folder)
{
    if (folder != NULL)
        (void)nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    free(folder);
}
