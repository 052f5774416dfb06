/* The character set of the player's locale. */
#ifndef OS_CHARSET_H
#define OS_CHARSET_H

#include "base/text.h"

/* Takes the character set from the environment. Call it before there is a second thread. */
void os_charset_adopt(void);
bool os_charset_is_utf8(void);

/* Unless the character set is UTF-8, folds `text` to ASCII as the screen does (see utf8_fold). */
void os_charset_fit(struct text *text);

#endif
