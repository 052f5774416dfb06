/* Writing numbers, the same in any locale and on any machine. */
#ifndef NUM_FORMAT_H
#define NUM_FORMAT_H

#include "num/num.h"

enum num_notation {
    NUM_SUFFIX,      /* 12,408  1.24M, and scientific once the suffixes run out */
    NUM_SCIENTIFIC,  /* 12,408  1.24e6 */
    NUM_ENGINEERING, /* 12,408  12.4e6 */
};

/* Prices are rounded up and holdings down, so that whatever looks affordable really is. */
enum num_rounding {
    NUM_DOWN,
    NUM_UP,
    NUM_NEAREST,
};

struct num_text {
    char text[48];
};

/* For the screen: at most 9 columns below 1e10000. */
struct num_text num_format(struct num value, enum num_notation notation,
                           enum num_rounding rounding);

/* For JSON and the ledger: 15 significant digits without trailing zeros, as "1046.73420815488",
 * "10000" or "1.5e+400". num_parse reads it. */
struct num_text num_format_plain(struct num value);

/* Writes the exact value as one short word, for checkpoints and hashes. */
struct num_text num_format_bits(struct num value);

#endif
