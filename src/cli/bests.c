#include "cli/bests.h"

#include <stdlib.h>

#include "describe/estuary/play.h"
#include "os/paths.h"

/* A host's players share one home, and differ by their saves. */
static char *bests_path(struct cli_call *call)
{
    if (!cli_has(call, CLI_RESTRICTED))
        return os_path_data("estuaries", NULL);
    char *save_path = cli_save_path(call, NULL);
    struct text path = {0};
    if (save_path == NULL)
        return NULL;
    text_printf(&path, "%s.estuaries", save_path);
    free(save_path);
    return text_take(&path);
}

void cli_bests_open(struct cli_call *call, struct bests *bests)
{
    bests_open(bests, bests_path(call));
}

void cli_bests_close(struct cli_call *call, struct bests *bests)
{
    struct rows rows = {0};
    bests_save(bests);
    for (size_t i = 0; i < bests->count; i++) {
        const struct best *best = &bests->items[i];
        if (best->played && (best->id.day != ESTUARY_UNDATED || cli_has(call, CLI_ESTUARY)))
            describe_estuary_best(&best->id, best->code.text, best->par_ticks, best->ticks, &rows);
    }
    if (rows.count > 0 && bests->trouble.kind != ERROR_NONE)
        cli_warn("%s", bests->trouble.text);
    cli_say_rows(call, &rows);
    rows_free(&rows);
    bests_free(bests);
}
