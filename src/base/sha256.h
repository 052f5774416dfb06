/* SHA-256, as in FIPS 180-4. */
#ifndef BASE_SHA256_H
#define BASE_SHA256_H

#include <stddef.h>

struct sha256_text {
    char text[65]; /* as sha256sum prints it */
};

struct sha256_text sha256(const char *bytes, size_t length_bytes);

#endif
