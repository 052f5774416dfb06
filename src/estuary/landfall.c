#include "estuary/landfall.h"

#include <string.h>

#include "estuary/code.h"
#include "estuary/medal.h"
#include "estuary/plan.h"

bool estuary_landfall(const struct estuary *estuary, const struct estuary_plan *plan,
                      int64_t par_ticks, struct text *line, struct error *error)
{
    const int64_t ticks = estuary_score(estuary, plan).ticks;
    if (!estuary_wins(par_ticks, ticks, error))
        return false;
    const enum estuary_medal medal = estuary_medal(par_ticks, ticks);
    text_printf(line, "landfall %s %s %d %s %s %lld", estuary_code(estuary, plan).text,
                estuary->id.name, estuary->id.depth, estuary_medal_name(medal), estuary->gift,
                (long long)par_ticks);
    return true;
}

static bool read_ends(const char *line, struct estuary_entry *entry, int64_t *par_ticks,
                      struct error *error)
{
    const char *space = strchr(line, ' ');
    if (space == NULL || !text_to_int(strrchr(line, ' ') + 1, par_ticks) || *par_ticks < 1 ||
        *par_ticks > ESTUARY_SEASON_TICKS)
        return error_set(error, ERROR_INVALID, "the landfall has no par");
    struct text code = {0};
    text_add_bytes(&code, space + 1, strcspn(space + 1, " "));
    const bool read = estuary_code_read(text_string(&code), entry, error);
    text_free(&code);
    return read;
}

bool estuary_landfall_check(const char *line, struct error *error)
{
    struct estuary_entry entry = {0};
    int64_t par_ticks = 0;
    if (!read_ends(line, &entry, &par_ticks, error))
        return false;
    struct estuary *estuary = estuary_make(&entry.id, entry.attempt);
    struct text given = {0};
    const bool same = estuary_landfall(estuary, &entry.plan, par_ticks, &given, error) &&
                      (strcmp(text_string(&given), line) == 0 ||
                       error_set(error, ERROR_INVALID, "the landfall is not what its code gives"));
    text_free(&given);
    estuary_free(estuary);
    return same;
}
