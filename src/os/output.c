#include "os/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"
#include "os/file.h"

struct output {
    const char *path;
    struct text temporary; /* empty when there is none */
    int descriptor;
};

static bool failed(const struct output *output, struct error *error)
{
    return error_set(error, ERROR_INVALID, "cannot write %s: %s", output->path, strerror(errno));
}

struct output *output_open(const char *path, struct error *error)
{
    struct output *output = mem_new(1, sizeof *output);
    output->path = path;
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        output->descriptor =
            open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    } else {
        text_printf(&output->temporary, "%s.XXXXXX", path);
        output->descriptor = mkstemp(output->temporary.bytes);
        if (output->descriptor >= 0)
            file_inherit_owner(output->descriptor, path);
    }
    if (output->descriptor >= 0)
        return output;
    failed(output, error);
    text_free(&output->temporary);
    free(output);
    return NULL;
}

bool output_write(struct output *output, const struct text *text, struct error *error)
{
    return file_write(output->descriptor, text) || failed(output, error);
}

bool output_finish(struct output *output, struct error *error)
{
    if (output->temporary.length_bytes > 0 &&
        (fsync(output->descriptor) != 0 || rename(output->temporary.bytes, output->path) != 0))
        return failed(output, error);
    text_clear(&output->temporary);
    return true;
}

void output_free(struct output *output)
{
    if (output == NULL)
        return;
    (void)close(output->descriptor);
    if (output->temporary.length_bytes > 0)
        (void)unlink(output->temporary.bytes);
    text_free(&output->temporary);
    free(output);
}

bool output_replace(const char *path, const struct text *text, struct error *error)
{
    struct output *output = output_open(path, error);
    const bool replaced =
        output != NULL && output_write(output, text, error) && output_finish(output, error);
    output_free(output);
    return replaced;
}
