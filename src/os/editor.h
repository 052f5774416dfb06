/* Handing a text to the player's own editor: $VISUAL, $EDITOR or vi. */
#ifndef OS_EDITOR_H
#define OS_EDITOR_H

#include "base/text.h"

/* Writes `content` to a private temporary file with `file_name` in its name, waits for the editor,
 * and replaces `content` with what it left. The terminal must be out of curses' hands. Fails with
 * ERROR_REFUSED if the editor does, else ERROR_INVALID, and leaves `content` as it was. */
bool os_edit_text(const char *file_name, struct text *content, struct error *error);

/* Writes such a file and leaves it, so that a text that was refused is not lost. Returns its path,
 * which the caller frees. */
char *os_keep_text(const char *file_name, const struct text *content, struct error *error);

#endif
