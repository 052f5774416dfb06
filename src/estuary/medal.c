#include "estuary/medal.h"

static const struct {
    const char *name;
    int par_pct;
} medals[] = {
    [ESTUARY_NO_MEDAL] = {"none", 0},
    [ESTUARY_BRONZE] = {"bronze", 175},
    [ESTUARY_SILVER] = {"silver", 130},
    [ESTUARY_GOLD] = {"gold", 108},
};

int64_t estuary_medal_ticks(int64_t par_ticks, enum estuary_medal medal)
{
    return par_ticks * medals[medal].par_pct / 100;
}

enum estuary_medal estuary_medal(int64_t par_ticks, int64_t ticks)
{
    enum estuary_medal medal = ESTUARY_GOLD;
    while (medal != ESTUARY_NO_MEDAL && ticks > estuary_medal_ticks(par_ticks, medal))
        medal--;
    return medal;
}

int estuary_share_pct(int64_t par_ticks, int64_t ticks)
{
    const int64_t share_pct = par_ticks * 100 / ticks;
    return (int)(ticks < par_ticks && share_pct == 100 ? 101 : share_pct);
}

const char *estuary_medal_name(enum estuary_medal medal)
{
    return medals[medal].name;
}

bool estuary_wins(int64_t par_ticks, int64_t ticks, struct error *error)
{
    return estuary_medal(par_ticks, ticks) != ESTUARY_NO_MEDAL ||
           error_set(error, ERROR_REFUSED, "that plan is too slow: it takes bronze to win");
}
