#include "cli/table.h"

#include "base/mem.h"
#include "cli/commands.h"

static const struct cli_option_info options[CLI_OPTIONS] = {
    [CLI_SAVE] = {"save", "FILE",
                  .help = "the save; by default tidemill/PACKNAME.db in $XDG_DATA_HOME"},
    [CLI_PACK] = {"pack", "PATH",
                  .help = "a pack file, or a folder of them; by default the installed game"},
    [CLI_CONFIG] = {"config", "FILE",
                    .help = "the settings; by default tidemill/config in $XDG_CONFIG_HOME"},
    [CLI_JSON] = {"json", NULL, .help = "print one JSON object"},
    [CLI_FPS] = {"fps", "N", .help = "frames a second, from 1 to 144; by default 30"},
    [CLI_PLAIN] = {"plain", NULL, .help = "play line by line, for a screen reader"},
    [CLI_RESTRICTED] = {"restricted", NULL,
                        .help = "let the player name no file and start no program"},
    [CLI_HELP] = {"help", NULL, .help = "show this, or one command's options"},
    [CLI_VERSION] = {"version", NULL, .help = "show the version"},
    [CLI_FORCE] = {"force", NULL, .help = "replace a save, keeping a backup"},
    [CLI_FORMAT] =
        {"format", "FMT",
         .help = "such as '{flour} +{flour.rate}/s'; also {next}, {eta}, {attention} and {paused}"},
    [CLI_CSV] = {"csv", NULL, .help = "print comma-separated values"},
    [CLI_WITH] = {"with", "SCRIPT",
                  .help = "follow a plan of game commands and 'wait DURATION' lines",
                  .names_file = true},
    [CLI_STEP] = {"step", NULL, .help = "run every tick singly, as live play does"},
    [CLI_BOT] = {"bot", "NAME", .help = "let a bot play: active, casual or idle"},
    [CLI_FOR] = {"for", "DURATION", .help = "how long to go on"},
    [CLI_OUTPUT] = {"output", "FILE", .help = "keep the result as a new save", .names_file = true},
};

/* In the order: play, new, status, list, forecast, wait, the orders and the queue, log, verify,
 * export, import, restore, repair, simulate, check-pack, profile, help. */
static const struct cli_command commands[] = {
    {"help", "[COMMAND]", "show this, or one command's options", cli_help, .most_args = 2},
};

const struct cli_option_info *cli_option_info(enum cli_option option)
{
    return &options[option];
}

const struct cli_command *cli_command_at(int index)
{
    return (size_t)index < MEM_COUNT(commands) ? &commands[index] : NULL;
}

const struct cli_command *cli_command_named(const char *name)
{
    for (size_t i = 0; i < MEM_COUNT(commands); i++)
        if (text_same(commands[i].name, name))
            return &commands[i];
    return NULL;
}
