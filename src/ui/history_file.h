/* The lines typed at the prompt, kept between runs in a file beside the save. They are only a
 * convenience, so a file that cannot be read or written is passed over in silence. */
#ifndef UI_HISTORY_FILE_H
#define UI_HISTORY_FILE_H

#include "ui/screen/screen.h"

/* Both do nothing if `path` is NULL. The file has a line for each, oldest first. */
void history_file_read(const char *path, struct screen *screen);
void history_file_write(const char *path, const struct screen *screen);

#endif
