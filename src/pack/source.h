/* Telling packs apart by their text. A game that stays open has no other use for `pack->source`,
 * which is a fifth of its memory, so it keeps only the checksum. */
#ifndef PACK_SOURCE_H
#define PACK_SOURCE_H

#include "pack/pack.h"

uint64_t pack_source_sum(const struct pack *pack);
bool pack_is_read_from(const struct pack *pack, const char *source);
bool pack_same_source(const struct pack *a, const struct pack *b);

/* Frees `source` and sets it to NULL, after which the pack cannot be written to a save. No other
 * thread may be using the pack. */
void pack_forget_source(const struct pack *pack);

#endif
