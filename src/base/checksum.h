/* A 64-bit checksum that is the same on every machine. It notices damage, not forgery. */
#ifndef BASE_CHECKSUM_H
#define BASE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

#define CHECKSUM_START UINT64_C(0)

/* Each function continues from `sum`, so that fields and rows can be chained. The length of the
 * input is part of the checksum. */
uint64_t checksum_bytes(uint64_t sum, const void *bytes, size_t length_bytes);
uint64_t checksum_string(uint64_t sum, const char *string);
uint64_t checksum_int(uint64_t sum, int64_t value);

#endif
