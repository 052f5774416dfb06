#include "cli/call.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/safe.h"
#include "os/charset.h"

enum {
    LINE_BYTES = 8192 /* enough for a sentence with the longest path in it */
};

void cli_add_args(const struct cli_call *call, struct text *out)
{
    for (int i = 0; i < call->arg_count; i++) {
        text_add(out, i > 0 ? " " : "");
        text_add(out, call->args[i]);
    }
}

const char *cli_input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

void cli_say(struct cli_call *call, const char *format, ...)
{
    char line[LINE_BYTES];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(line, sizeof line, format, args);
    va_end(args);
    safe_add(&call->out, line);
    text_add(&call->out, "\n");
}

void cli_add_text(struct cli_call *call, const char *text)
{
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        json_string(&json, "text", text);
        cli_json_end(&json);
        return;
    }
    text_add(&call->out, text);
    if (text[0] == '\0' || text[strlen(text) - 1] != '\n')
        text_add(&call->out, "\n");
}

void cli_say_rows(struct cli_call *call, const struct rows *rows)
{
    struct text text = {0};
    rows_text(rows, &text);
    safe_add_lines(&call->out, text_string(&text));
    text_free(&text);
}

void cli_say_kept(struct cli_call *call, const char *kept)
{
    if (kept != NULL)
        cli_say(call, "The old one is kept as %s", kept);
}

/* Output for programs stays UTF-8 in any locale, and a path keeps its own bytes. */
static bool is_only_for_reading(const struct cli_call *call)
{
    return call->command != NULL && !call->command->prints_paths && !cli_has(call, CLI_JSON) &&
           !cli_has(call, CLI_CSV) && !cli_has(call, CLI_FORMAT) && !cli_has(call, CLI_OUTPUT);
}

/* Through stdio, so that it keeps its order with whatever a command has printed by itself. */
bool cli_flush(struct cli_call *call, struct error *error)
{
    if (is_only_for_reading(call))
        os_charset_fit(&call->out);
    const size_t length_bytes = call->out.length_bytes;
    call->has_written = call->has_written || length_bytes > 0;
    errno = EIO;
    const bool written = fwrite(text_string(&call->out), 1, length_bytes, stdout) == length_bytes &&
                         fflush(stdout) == 0 && !ferror(stdout);
    text_clear(&call->out);
    return written ||
           error_set(error, ERROR_INVALID, "cannot write to standard output: %s", strerror(errno));
}

struct json cli_json_begin(struct cli_call *call)
{
    struct json json = {.out = &call->out};
    json_object(&json, NULL);
    return json;
}

void cli_json_end(struct json *json)
{
    json_end(json);
    text_add(json->out, "\n");
}

void cli_warn(const char *format, ...)
{
    char message[LINE_BYTES];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(message, sizeof message, format, args);
    va_end(args);
    safe_in_place(message);
    (void)fprintf(stderr, "tidemill: %s\n", message);
}
