/* The shell's commands and options. Parsing, --help and completion are all made from these tables.
 *
 * A new command is a file in this folder, a line in commands.h and a row in table.c. One that only
 * describes the game is a row in describe/topics.c instead. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "base/error.h"

enum cli_option {
    /* For any command. */
    CLI_SAVE,
    CLI_PACK,
    CLI_CONFIG,
    CLI_HARBOUR,
    CLI_JSON,
    CLI_FPS,
    CLI_PLAIN,
    CLI_RESTRICTED,
    CLI_HELP,
    CLI_VERSION,
    /* For the commands that list them. */
    CLI_FORCE,
    CLI_FORMAT,
    CLI_CSV,
    CLI_WITH,
    CLI_STEP,
    CLI_BOT,
    CLI_FOR,
    CLI_NEGLECT,
    CLI_OUTPUT,
    CLI_NEWER,
    CLI_DEPTH,
    CLI_SOLVE,
    CLI_CODE,
    CLI_ESTUARY,
    CLI_TIMEOUT,
    CLI_AT,
    CLI_CAST,
    CLI_SIZE,
    CLI_OPTIONS,
    CLI_FIRST_OWN = CLI_FORCE
};

#define CLI_BIT(option) (1U << (option))

enum {
    CLI_ANY = 1 << 30 /* number of arguments */
};

struct cli_option_info {
    const char *name;  /* without the dashes */
    const char *value; /* what it takes, such as "FILE"; NULL for a flag */
    const char *help;
    bool names_file; /* of the player's choosing, so that --restricted allows only "-" */
};

struct cli_call;

/* On failure, the error's text is printed and its kind is the exit status. */
typedef bool cli_run_fn(struct cli_call *call, struct error *error);

struct cli_command {
    const char *name;  /* one word or two */
    const char *usage; /* what follows the name */
    const char *help;  /* NULL hides the command */
    cli_run_fn *run;
    int least_args;
    int most_args;
    unsigned options;  /* its own, as CLI_BITs */
    bool names_file;   /* in its argument, so that --restricted allows only "-" */
    bool prints_paths; /* so its output is never folded to ASCII */
    bool changes_save; /* so the card in the harbour is written again afterwards */
};

const struct cli_option_info *cli_option_info(enum cli_option option);

/* The rows in the order of --help, and then NULL. The first is run when none is named. */
const struct cli_command *cli_command_at(int index);
/* By its whole name in any letter case, or NULL. */
const struct cli_command *cli_command_named(const char *name);
/* The one row for all of the game's own commands. Its arguments include the command's name. */
const struct cli_command *cli_game_command(void);

#endif
