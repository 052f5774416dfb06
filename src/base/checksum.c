#include "base/checksum.h"

#include <string.h>

/* Every step is reversible, so a change within any one word always changes the sum. */
static uint64_t absorb(uint64_t sum, uint64_t word)
{
    sum = ((sum ^ word) + UINT64_C(0x2545f4914f6cdd1d)) * UINT64_C(0x9e3779b97f4a7c15);
    sum = (sum ^ sum >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return sum ^ sum >> 29;
}

/* Reads little-endian on every machine. Compilers turn this into a single load. */
static uint64_t word_at(const unsigned char *at)
{
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

uint64_t checksum_bytes(uint64_t sum, const void *bytes, size_t length_bytes)
{
    const unsigned char *at = bytes;
    sum = absorb(sum, length_bytes);
    for (; length_bytes >= sizeof sum; length_bytes -= sizeof sum, at += sizeof sum)
        sum = absorb(sum, word_at(at));
    uint64_t tail = 0;
    for (size_t i = 0; i < length_bytes; i++)
        tail |= (uint64_t)at[i] << 8 * i;
    return absorb(sum, tail);
}

uint64_t checksum_string(uint64_t sum, const char *string)
{
    return checksum_bytes(sum, string, strlen(string));
}

/* The sum is mixed first. Otherwise swapping it with the value would give the same result, and
 * equal ones would cancel. */
uint64_t checksum_int(uint64_t sum, int64_t value)
{
    return absorb(absorb(sum, UINT64_MAX), (uint64_t)value);
}
