/* Random packs that use every mechanic at a quick pace, and random commands to play them with. */
#ifndef TESTS_DICE_H
#define TESTS_DICE_H

#include <stdint.h>

#include "base/text.h"

/* Every pack has the same ids, so that one may take over from another. */
void dice_pack(uint64_t *seed, struct text *out);
/* Well formed, but often one that the game will refuse. */
void dice_command(uint64_t *seed, struct text *out);

#endif
