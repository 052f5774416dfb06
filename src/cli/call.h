/* One run of the program: what was asked for, and what every command needs to do it. */
#ifndef CLI_CALL_H
#define CLI_CALL_H

#include "app/session/session.h"
#include "app/settings/settings.h"
#include "base/json.h"
#include "cli/table.h"
#include "describe/rows.h"

struct cli_call {
    const char *program;               /* argv[0] */
    const struct cli_command *command; /* NULL for a bare --help or --version */
    const char *options[CLI_OPTIONS];  /* each one's value; "" for a flag; NULL if not given */
    const char **args;                 /* after the command, without the options */
    int arg_count;
    const struct pack *given_pack; /* --pack, held once it has been read, since it may be a pipe */
    const char *hosted_name;       /* as in struct harbour_client */
    bool without_art;              /* as in struct session_config, for cli_open */
    struct settings_limits limits; /* a host's */

    /* For standard output. What is left here is written when the command returns, even if it has
     * failed. With --json it is to be one object, or nothing: a failure then prints its own. */
    struct text out;
    bool has_written;
    unsigned muted_attention; /* by the settings that cli_with_game read */
    int64_t stored_tick;      /* of the game that cli_open loaded, before it caught up */
};

static inline bool cli_has(const struct cli_call *call, enum cli_option option)
{
    return call->options[option] != NULL;
}

/* The `index`th argument, or NULL. */
static inline const char *cli_arg(const struct cli_call *call, int index)
{
    return index < call->arg_count ? call->args[index] : NULL;
}

/* All the arguments, with spaces between. */
void cli_add_args(const struct cli_call *call, struct text *out);

/* What a message calls a file that may be "-". */
const char *cli_input_name(const char *path);

/* Adds a line to `out`, with control characters replaced. */
void cli_say(struct cli_call *call, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds each row as a sentence. */
void cli_say_rows(struct cli_call *call, const struct rows *rows);

/* Adds it to `out`, ending with a newline; or with --json, as it is, as the object's "text". */
void cli_add_text(struct cli_call *call, const char *text);
/* Tells where a replaced save is kept, unless that is NULL. */
void cli_say_kept(struct cli_call *call, const char *kept);

/* Writes `out` now and empties it, for long output. Fails with ERROR_INVALID. */
bool cli_flush(struct cli_call *call, struct error *error);

/* Begins and ends the one JSON object of `out`, and its line. */
struct json cli_json_begin(struct cli_call *call);
void cli_json_end(struct json *json);

/* Writes "tidemill: MESSAGE" on standard error, with control characters replaced. */
void cli_warn(const char *format, ...) PRINTF_LIKE(1, 2);

/* --pack; or the game in the source tree, if this program is in its build tree; or the installed
 * game. The caller frees it. */
char *cli_pack_path(const struct cli_call *call);
/* The pack there, held once. */
const struct pack *cli_load_pack(struct cli_call *call, struct error *error);

/* --save, or the default for the pack. The caller frees it. */
char *cli_save_path(struct cli_call *call, struct error *error);
/* --config, or the default. The caller frees it. */
char *cli_config_path(const struct cli_call *call, struct error *error);
/* The defaults, then the config file, then --fps. */
bool cli_load_settings(const struct cli_call *call, struct settings *settings, struct error *error);

/* Adds a script to `out`, from a file or, for "-", standard input. */
bool cli_read_script(const char *path, struct text *out, struct error *error);

/* Refuses a save's pack if --pack was given and has another name. */
bool cli_check_pack_name(struct cli_call *call, const struct pack *saved, struct error *error);
/* Opens the save, checks that name, and catches up with the present. */
struct session *cli_open(struct cli_call *call, bool read_only, struct error *error);

typedef bool cli_game_fn(struct cli_call *call, struct session *session, enum num_notation notation,
                         struct error *error);
/* Reads the settings, opens the save as above, calls `use`, and closes it. */
bool cli_with_game(struct cli_call *call, bool read_only, cli_game_fn *use, struct error *error);

#endif
