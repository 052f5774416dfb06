#include "base/mem.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

enum {
    MEM_FIRST_CAPACITY = 8
};

/* Uses _Exit, because another thread may hold a lock that an exit handler needs. */
static _Noreturn void mem_exhausted(void)
{
    (void)fputs("tidemill: out of memory; the save is as it was after the last command\n", stderr);
    _Exit(ERROR_INVALID);
}

void *mem_new(size_t count, size_t item_bytes)
{
    void *items = calloc(count > 0 ? count : 1, item_bytes > 0 ? item_bytes : 1);
    if (items == NULL)
        mem_exhausted();
    return items;
}

void *mem_grow(void *items, size_t *capacity, size_t count, size_t item_bytes)
{
    if (items != NULL && count <= *capacity)
        return items;
    if (count > SIZE_MAX / 2 / item_bytes)
        mem_exhausted();
    const size_t before = items != NULL ? *capacity : 0;
    const size_t doubled = before > 0 ? before * 2 : MEM_FIRST_CAPACITY;
    const size_t after = count > doubled ? count : doubled;
    char *grown = realloc(items, after * item_bytes);
    if (grown == NULL)
        mem_exhausted();
    memset(grown + before * item_bytes, 0, (after - before) * item_bytes);
    *capacity = after;
    return grown;
}

char *mem_string(const char *string)
{
    return mem_string_part(string, strlen(string));
}

char *mem_string_part(const char *start, size_t length_bytes)
{
    char *copy = mem_new(length_bytes + 1, 1);
    if (length_bytes > 0)
        memcpy(copy, start, length_bytes);
    return copy;
}
