#include <stdio.h>
#include <stdlib.h>

#include "app/session/pack_files.h"
#include "base/mem.h"
#include "cli/commands.h"
#include "pack/check/reach.h"

/* Layers and ports go by the names that a bot's timeline gives them too. */
static const char *count_name(enum pack_kind kind)
{
    if (kind == PACK_LAYER)
        return "reset";
    return kind == PACK_PORT ? "challenge" : pack_kind_name(kind);
}

/* `lines` is cut up in place, and may be NULL. */
static void add_lines(struct json *json, const char *key, char *lines)
{
    json_array(json, key);
    char *rest = NULL;
    for (char *line = lines != NULL ? strtok_r(lines, "\n", &rest) : NULL; line != NULL;
         line = strtok_r(NULL, "\n", &rest))
        json_string(json, NULL, line);
    json_end(json);
}

static void print_json(struct cli_call *call, const struct pack *pack, struct text *warnings)
{
    struct json json = cli_json_begin(call);
    json_string(&json, "pack", pack->name);
    json_int(&json, "revision", pack->revision);
    json_object(&json, "counts");
    for (enum pack_kind kind = 0; kind < PACK_KINDS; kind++) {
        if (kind != PACK_CRANK)
            json_int(&json, count_name(kind), pack->written[kind]);
    }
    json_end(&json);
    add_lines(&json, "warnings", warnings->bytes);
    cli_json_end(&json);
}

static void print_counts(struct cli_call *call, const struct pack *pack, int unreachable)
{
    text_printf(&call->out, "The pack '%s', revision %lld, ", pack->name,
                (long long)pack->revision);
    if (unreachable == 0)
        text_add(&call->out, "is sound.\n");
    else
        text_printf(&call->out, "can be played, but %d of its things can never be reached.\n",
                    unreachable);
    for (enum pack_kind kind = 0; kind < PACK_KINDS; kind++) {
        if (pack->written[kind] > 0)
            text_printf(&call->out, "  %-12s %5d\n", count_name(kind), pack->written[kind]);
    }
}

static void print_json_faults(struct cli_call *call, char *problems)
{
    struct json json = cli_json_begin(call);
    json_string(&json, "error", "the pack is invalid");
    json_int(&json, "status", ERROR_INVALID);
    add_lines(&json, "errors", problems);
    cli_json_end(&json);
}

/* With nothing before them on their lines, so that an editor can jump to each. */
static bool refuse(struct cli_call *call, struct text *problems, struct error *error)
{
    int count = 0;
    for (const char *at = problems->bytes; *at != '\0'; at++)
        count += *at == '\n';
    (void)fputs(problems->bytes, stderr);
    if (cli_has(call, CLI_JSON))
        print_json_faults(call, problems->bytes);
    return error_set(error, ERROR_INVALID, "the pack cannot be played until %s mended",
                     count == 1 ? "this is" : "these are");
}

static void report(struct cli_call *call, const struct pack *pack)
{
    struct text warnings = {0};
    const int unreachable = pack_warn_unreachable(pack, &warnings);
    for (const char *line = text_string(&warnings); *line != '\0'; line += strcspn(line, "\n") + 1)
        (void)fprintf(stderr, "warning: %.*s\n", (int)strcspn(line, "\n"), line);
    if (cli_has(call, CLI_JSON))
        print_json(call, pack, &warnings);
    else
        print_counts(call, pack, unreachable);
    text_free(&warnings);
}

bool cli_check_pack(struct cli_call *call, struct error *error)
{
    char *path = call->arg_count > 0 ? mem_string(call->args[0]) : cli_pack_path(call);
    struct text problems = {0};
    const struct pack *pack = pack_files_check(path, &problems);
    const bool sound = pack != NULL || refuse(call, &problems, error);
    if (pack != NULL)
        report(call, pack);
    pack_release(pack);
    text_free(&problems);
    free(path);
    return sound;
}
