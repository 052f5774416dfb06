#include "pack/source.h"

#include <stdlib.h>

#include "base/checksum.h"
#include "pack/store.h"

uint64_t pack_source_sum(const struct pack *pack)
{
    return pack->source != NULL ? checksum_string(CHECKSUM_START, pack->source)
                                : pack->store->source_sum;
}

bool pack_is_read_from(const struct pack *pack, const char *source)
{
    if (pack->store->lacks_art)
        return false;
    return pack->source != NULL ? strcmp(pack->source, source) == 0
                                : pack_source_sum(pack) == checksum_string(CHECKSUM_START, source);
}

bool pack_same_source(const struct pack *a, const struct pack *b)
{
    return a == b || (!a->store->lacks_art && !b->store->lacks_art &&
                      pack_source_sum(a) == pack_source_sum(b));
}

void pack_forget_source(const struct pack *pack)
{
    struct pack_store *store = pack->store;
    if (pack->source == NULL)
        return;
    store->source_sum = pack_source_sum(pack);
    store->pack.source = NULL;
    free(store->source);
    store->source = NULL;
}
