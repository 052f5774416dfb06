#include "store/origin.h"

#include "store/sql.h"

/* The top 32 bits of an id are this plus the origin. The rest stay random. */
#define ORIGIN_MARK UINT64_C(0x4f524700)

enum store_origin store_origin(const struct store_head *head)
{
    const uint64_t origin = (head->game_id >> 32) - ORIGIN_MARK;
    return origin < STORE_ORIGINS ? (enum store_origin)origin : STORE_PLAYED;
}

void store_set_origin(struct store *draft, enum store_origin origin)
{
    if (origin != STORE_PLAYED)
        draft->pending.game_id = (ORIGIN_MARK + origin) << 32 | (uint32_t)draft->pending.game_id;
}

uint64_t store_random(void)
{
    uint64_t bits = 0;
    sqlite3_randomness(sizeof bits, &bits);
    return bits;
}
