/* Writing a file that a player has named. It is private to them, and takes the place of an older
 * one only when it is whole. A pipe, a device or a symbolic link is written through instead. */
#ifndef OS_OUTPUT_H
#define OS_OUTPUT_H

#include "base/text.h"

struct output;

/* Each fails with ERROR_INVALID, naming the file. `path` must outlive the output. */
struct output *output_open(const char *path, struct error *error);
bool output_write(struct output *output, const struct text *text, struct error *error);
bool output_finish(struct output *output, struct error *error);

/* What was not finished is thrown away. */
void output_free(struct output *output);

#endif
