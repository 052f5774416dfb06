/* Editing a text in the player's editor: $VISUAL, $EDITOR, `editor` or `vi`. */
#ifndef OS_EDITOR_H
#define OS_EDITOR_H

#include "base/text.h"

/* Writes `content` to a private temporary file with `file_name` in its name, waits for the editor,
 * and replaces `content` with the result. Call terminal_leave first. Fails with ERROR_REFUSED if
 * the editor fails, else ERROR_INVALID, and leaves `content` as it was. If a failed editor has
 * changed the file, it is kept and the message names it. */
bool os_edit_text(const char *file_name, struct text *content, struct error *error);

/* Writes such a file and leaves it, so that a text that was refused is not lost. Returns its path,
 * which the caller frees. */
char *os_keep_text(const char *file_name, const struct text *content, struct error *error);

#endif
