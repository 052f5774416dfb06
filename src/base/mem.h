/* Memory allocation. Every input has a stated limit, so callers do not handle running out of
 * memory: these functions print a message and end the program. Release with free(). */
#ifndef BASE_MEM_H
#define BASE_MEM_H

#include <stddef.h>

#define MEM_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Allocates `count` zeroed items. Never returns NULL, even if `count` is 0. */
void *mem_new(size_t count, size_t item_bytes);

/* Returns `items` with room for at least `count`, updating `capacity`. New room is zeroed. */
void *mem_grow(void *items, size_t *capacity, size_t count, size_t item_bytes);

char *mem_string(const char *string);
char *mem_string_part(const char *start, size_t length_bytes);

#endif
