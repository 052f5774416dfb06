#include "ui/history_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/file.h"
#include "ui/screen/screen_state.h"

enum {
    FILE_MAX_MIB = 1
};

static bool is_printable(const char *line)
{
    for (; *line != '\0'; line++)
        if (*line < ' ' || *line > '~')
            return false;
    return true;
}

void history_file_read(const char *path, struct screen *screen)
{
    struct text lines = {0};
    struct stat status;
    char *rest = NULL;
    if (path != NULL && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        file_read(path, FILE_MAX_MIB, &lines, NULL) && lines.length_bytes > 0) {
        for (char *line = strtok_r(lines.bytes, "\n", &rest); line != NULL;
             line = strtok_r(NULL, "\n", &rest))
            if (is_printable(line) && strlen(line) < sizeof screen->prompt.editor.text)
                prompt_remember(&screen->prompt, line);
    }
    screen->prompt.history_changed = false;
    text_free(&lines);
}

void history_file_write(const char *path, const struct screen *screen)
{
    const struct prompt *prompt = &screen->prompt;
    if (path == NULL || !prompt->history_changed)
        return;
    struct text lines = {0};
    struct text temporary = {0};
    for (int i = prompt->history_count - 1; i >= 0; i--)
        text_printf(&lines, "%s\n", prompt->history[i]);
    text_printf(&temporary, "%s.XXXXXX", path);
    const int descriptor = mkstemp(temporary.bytes);
    if (descriptor >= 0) {
        file_inherit_owner(descriptor, path);
        const bool written = file_write(descriptor, &lines);
        if (close(descriptor) != 0 || !written || rename(temporary.bytes, path) != 0)
            (void)unlink(temporary.bytes);
    }
    text_free(&temporary);
    text_free(&lines);
}
