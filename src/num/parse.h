/* Reading numbers, the same in any locale and on any machine. */
#ifndef NUM_PARSE_H
#define NUM_PARSE_H

#include "base/error.h"
#include "num/num.h"

/* The whole of `string`: 12, 1.07, .5, 1e4, 1E+04, 10k, 2.5M, 1e400. Within a double's range and
 * 15 digits it gives what a correctly rounding strtod gives. A sign, a comma, "nan" and the like
 * fail with ERROR_USAGE, and the message names the value and the way to write it. */
bool num_parse(const char *string, struct num *value, struct error *error);
/* For what a player types: as num_parse, but it also reads all that num_format writes. So commas
 * may group thousands, as in "12,408". Any other comma, as in "1,07" or "0,500", still fails. */
bool num_parse_typed(const char *string, struct num *value, struct error *error);

/* Reads what num_format_bits wrote, and nothing else. */
bool num_parse_bits(const char *string, struct num *value);

#endif
