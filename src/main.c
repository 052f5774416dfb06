#include <signal.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/harbour.h"
#include "cli/parse.h"
#include "os/charset.h"

static bool run(struct cli_call *call, struct error *error)
{
    if (cli_has(call, CLI_VERSION))
        return cli_version(call, error);
    if (cli_has(call, CLI_HELP))
        return cli_help(call, error);
    const bool done = call->command->run(call, error);
    if (done && call->command->changes_save)
        cli_harbour_publish(call);
    return done;
}

static void report(struct cli_call *call, const struct error *error)
{
    if (cli_has(call, CLI_JSON) && !call->has_written && call->out.length_bytes == 0) {
        struct json json = cli_json_begin(call);
        json_string(&json, "error", error->text);
        json_int(&json, "status", error->kind);
        cli_json_end(&json);
    }
    (void)cli_flush(call, NULL);
    if (error->text[0] != '\0')
        cli_warn("%s", error->text);
}

int main(int argc, char **argv)
{
    /* Past a limit on file size, a write is then an error that can be explained. */
    (void)signal(SIGXFSZ, SIG_IGN);

    os_charset_adopt();

    struct cli_call call = {0};
    struct error error = {ERROR_INVALID, ""};
    const bool done =
        cli_parse(&call, argc, argv, &error) && run(&call, &error) && cli_flush(&call, &error);
    if (!done)
        report(&call, &error);
    pack_release(call.given_pack);
    text_free(&call.out);
    free(call.args);
    return done ? EXIT_SUCCESS : (int)error.kind;
}
