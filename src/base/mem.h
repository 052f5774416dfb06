/* Memory. Every input has a stated limit, so running out is not a case that callers handle: these
 * say so on standard error and end the program. Release with free(). */
#ifndef BASE_MEM_H
#define BASE_MEM_H

#include <stddef.h>

#define MEM_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for `count` items. Never NULL, even for none. */
void *mem_new(size_t count, size_t item_bytes);

/* Returns `items` with room for at least `count`, updating `capacity`. New room is zeroed. */
void *mem_grow(void *items, size_t *capacity, size_t count, size_t item_bytes);

char *mem_string(const char *string);
char *mem_string_part(const char *start, size_t length_bytes);

#endif
