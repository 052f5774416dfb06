#include "os/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"

/* SSH passes on the name of the client's locale, which the server often lacks. If that name says
 * UTF-8, C.UTF-8 is used instead. */
void os_charset_adopt(void)
{
    if (setlocale(LC_CTYPE, "") != NULL)
        return;
    const char *const names[] = {getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")};
    for (size_t i = 0; i < MEM_COUNT(names); i++) {
        if (names[i] == NULL || names[i][0] == '\0')
            continue;
        if (strstr(names[i], "UTF-8") != NULL || strstr(names[i], "utf8") != NULL)
            (void)setlocale(LC_CTYPE, "C.UTF-8");
        return;
    }
}

bool os_charset_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* Each character keeps its width, so that tables stay aligned. */
void os_charset_fit(struct text *text)
{
    if (os_charset_is_utf8())
        return;
    struct text folded = {0};
    for (const char *next = text_string(text); *next != '\0';) {
        const uint32_t code = utf8_next(&next);
        const char ascii[] = {code < 0x80 ? (char)code : utf8_fold(code), '?'};
        text_add_bytes(&folded, ascii, (size_t)utf8_code_columns(code));
    }
    text_free(text);
    *text = folded;
}
