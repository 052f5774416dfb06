/* Reading one effect, such as "stand x1.1 per 10 franchise". Private to src/pack. */
#ifndef PACK_EFFECT_H
#define PACK_EFFECT_H

#include "pack/words.h"

enum {
    PACK_FALL_MAX_FT = 1000,
    PACK_SHIPS_MAX = 1000,
};

bool pack_effect_parse(const struct pack *pack, const struct pack_words *words,
                       struct pack_effect *effect, struct error *error);

#endif
