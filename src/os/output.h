/* Writing a file that a player has named. Only its owner can read it, and it replaces an older file
 * only when it is complete. A pipe, a device or a symbolic link is written to directly instead. */
#ifndef OS_OUTPUT_H
#define OS_OUTPUT_H

#include "base/text.h"

struct output;

/* Each fails with ERROR_INVALID, naming the file. `path` must outlive the output. */
struct output *output_open(const char *path, struct error *error);
bool output_write(struct output *output, const struct text *text, struct error *error);
bool output_finish(struct output *output, struct error *error);

/* If output_finish has not succeeded, the temporary file is deleted. */
void output_free(struct output *output);

/* All four steps at once. */
bool output_replace(const char *path, const struct text *text, struct error *error);

#endif
