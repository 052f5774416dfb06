#include "ui/plain/write.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/safe.h"
#include "os/charset.h"

int plain_write(const struct text *lines)
{
    struct text safe = {0};
    safe_add_lines(&safe, text_string(lines));
    os_charset_fit(&safe);
    const int cause = fputs(text_string(&safe), stdout) < 0 || fflush(stdout) != 0 ? errno : 0;
    text_free(&safe);
    return cause;
}

bool plain_write_ended_well(int write_errno, struct error *error)
{
    return write_errno == 0 || write_errno == EIO ||
           error_set(error, ERROR_INVALID, "cannot write to standard output: %s",
                     strerror(write_errno));
}
