#include "cli/table.h"

#include "base/mem.h"
#include "cli/commands.h"
#include "describe/topics.h"

static const struct cli_option_info options[CLI_OPTIONS] = {
    [CLI_SAVE] = {"save", "FILE",
                  .help = "the save; by default tidemill/PACKNAME.db in $XDG_DATA_HOME"},
    [CLI_PACK] = {"pack", "PATH",
                  .help = "a pack file, or a folder of them; by default the installed game"},
    [CLI_CONFIG] = {"config", "FILE",
                    .help = "the settings; by default tidemill/config in $XDG_CONFIG_HOME"},
    [CLI_HARBOUR] = {"harbour", "DIR", .help = "the folder in which players show their games",
                     .names_file = true},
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
    [CLI_BOT] = {"bot", "NAME", .help = "let a bot play: active, casual, idle or careless"},
    [CLI_FOR] = {"for", "DURATION", .help = "how long to go on"},
    [CLI_NEGLECT] = {"neglect", "SKILL", .help = "sluices, layout, routes, choices or notches"},
    [CLI_OUTPUT] = {"output", "FILE", .help = "keep the result as a new save", .names_file = true},
    [CLI_NEWER] = {"newer", NULL, .help = "refuse an export that lacks any of the save's events"},
    [CLI_DEPTH] = {"depth", "N", .help = "how hard an estuary from a word is; by default 3"},
    [CLI_ESTUARY] = {"estuary", "ID", .help = "play a puzzle, such as 'daily', with no save"},
    [CLI_TIMEOUT] = {"timeout", "DURATION", .help = "give up after this long, with status 1"},
    [CLI_AT] = {"at", "DURATION", .help = "the moment at which the game was this old"},
    [CLI_CAST] = {"cast", "FILE", .help = "write the film as an asciicast v2 recording",
                  .names_file = true},
    [CLI_SIZE] = {"size", "SIZE", .help = "the recording's columns and rows; by default 100x34"},
    [CLI_SOLVE] = {"solve", NULL, .help = "show the plan that makes par"},
    [CLI_CODE] = {"code", "CODE", .help = "replay the estuary and the plan that a code holds"},
};

static const struct cli_command commands[] = {
    {"play", "[--estuary ID] [--depth N]", "play; this is the default", cli_play,
     .options = CLI_BIT(CLI_ESTUARY) | CLI_BIT(CLI_DEPTH)},
    {"watch", "", "show only the picture of the mill, to leave open", cli_watch, .most_args = 0},
    {"new", "[--force]", "start a new game", cli_new, .options = CLI_BIT(CLI_FORCE),
     .prints_paths = true, .changes_save = true},
    {"status", "[--format FMT]", "show the game in one line", cli_status,
     .options = CLI_BIT(CLI_FORMAT)},
    {"list", "", "show what can be bought, and when", cli_list, .most_args = 0},
    {"forecast", "DURATION [--with SCRIPT]", "show what that much more time will bring",
     cli_forecast, .least_args = 1, .most_args = 1, .options = CLI_BIT(CLI_WITH)},
    {"wait", "CONDITION [--timeout DURATION]",
     "sleep until it holds, such as 'flour >= 1e6 or attention'", cli_wait, .least_args = 1,
     .most_args = CLI_ANY, .options = CLI_BIT(CLI_TIMEOUT)},
    {"orders", "", "show the standing orders, and why each waits", cli_automation, .most_args = 0},
    {"orders edit", "", "edit them in $EDITOR", cli_editable_list_edit, .most_args = 0,
     .changes_save = true},
    {"orders export", "", "print them as text", cli_editable_list_export, .most_args = 0},
    {"orders import", "FILE", "replace them with those in a file", cli_editable_list_import,
     .least_args = 1, .most_args = 1, .names_file = true, .changes_save = true},
    {"queue", "", "show the queue, and when each entry is served", cli_automation, .most_args = 0},
    {"queue edit", "", "edit it in $EDITOR", cli_editable_list_edit, .most_args = 0,
     .changes_save = true},
    {"queue export", "", "print it as text", cli_editable_list_export, .most_args = 0},
    {"queue import", "FILE", "replace it with the one in a file", cli_editable_list_import,
     .least_args = 1, .most_args = 1, .names_file = true, .changes_save = true},
    {"sluices", "", "show the table, the water and power in each step, and par", cli_sluices,
     .most_args = 0},
    {"sluices hint", "[1|2|3]", "give a nudge, the idea of par's table, or the table", cli_sluices,
     .most_args = 1},
    {"harbour", "", "show the other players on this machine, and the boards", cli_harbour,
     .most_args = CLI_ANY},
    {"harbour join", "[NAME] [--force]", "show your game to them", cli_harbour, .most_args = 1,
     .options = CLI_BIT(CLI_FORCE)},
    {"harbour leave", "", "stop showing it", cli_harbour, .most_args = 0},
    {"harbour visit", "NAME", "show a player's game as it is now", cli_harbour, .least_args = 1,
     .most_args = 1},
    {"harbour note", "NAME TEXT", "leave a note for a player", cli_harbour, .least_args = 2,
     .most_args = CLI_ANY},
    {"harbour post", "CODE", "enter a plan for today's estuary", cli_harbour, .least_args = 1,
     .most_args = CLI_ANY},
    {"harbour mute", "[NAME]", "hide a player's notes, or everyone's", cli_harbour, .most_args = 1},
    {"harbour unmute", "[NAME]", "show them again", cli_harbour, .most_args = 1},
    {"log", "[--csv]", "show the ledger, an event to a line", cli_log, .options = CLI_BIT(CLI_CSV)},
    {"replay", "[--at DURATION] [--cast FILE [--size SIZE]] [--output FILE]",
     "watch the game's whole life as a film, or keep a moment of it", cli_replay,
     .options = CLI_BIT(CLI_AT) | CLI_BIT(CLI_CAST) | CLI_BIT(CLI_SIZE) | CLI_BIT(CLI_OUTPUT)},
    {"verify", "", "check the whole save, and replay it", cli_verify, .most_args = 0},
    {"export", "[FILE]", "write the whole game as text", cli_export, .most_args = 1,
     .names_file = true, .prints_paths = true},
    {"import", "FILE [--newer]", "replace the game with an exported one", cli_import,
     .options = CLI_BIT(CLI_NEWER), .least_args = 1, .most_args = 1, .names_file = true,
     .prints_paths = true, .changes_save = true},
    {"restore", "[NUMBER]", "list the backups, or go back to one", cli_restore, .most_args = 1,
     .prints_paths = true, .changes_save = true},
    {"repair", "", "mend a damaged save, keeping the old file", cli_repair, .most_args = 0,
     .prints_paths = true, .changes_save = true},
    {"simulate", "[SCRIPT] [--step] [--bot NAME --for DURATION] [--output FILE]",
     "play a script or a bot, with no clock and no save", cli_simulate, .most_args = 1,
     .options = CLI_BIT(CLI_STEP) | CLI_BIT(CLI_BOT) | CLI_BIT(CLI_NEGLECT) | CLI_BIT(CLI_FOR) |
                CLI_BIT(CLI_OUTPUT) | CLI_BIT(CLI_FORCE),
     .names_file = true},
    {"estuary", "[ID] [--depth N] [--with SCRIPT] [--solve] [--code CODE]",
     "show a puzzle, such as 'daily', or score a plan for it", cli_estuary, .most_args = CLI_ANY,
     .options = CLI_BIT(CLI_DEPTH) | CLI_BIT(CLI_WITH) | CLI_BIT(CLI_SOLVE) | CLI_BIT(CLI_CODE)},
    {"host", "DIR [ACTION]", "serve players as sshd's forced command, or manage them", cli_host,
     .least_args = 1, .most_args = 4, .names_file = true, .prints_paths = true},
    {"complete", "-- [WORD]...", NULL, cli_complete, .most_args = CLI_ANY, .prints_paths = true},
    {"check-pack", "[PATH]", "list a pack's faults, or count what it holds", cli_check_pack,
     .most_args = 1, .names_file = true},
    {"profile", "--for DURATION", "run the loops unseen, and print each cycle", cli_profile,
     .options = CLI_BIT(CLI_FOR)},
    {"help", "[COMMAND]", "show this, or one command's options", cli_help, .most_args = 2},
};

enum {
    TOPICS_MAX = 64
};

static const struct cli_command any_game_command = {
    "", "", NULL, cli_act, .most_args = CLI_ANY, .changes_save = true};

const struct cli_option_info *cli_option_info(enum cli_option option)
{
    return &options[option];
}

static const struct cli_command *own_command(const char *name)
{
    for (size_t i = 0; i < MEM_COUNT(commands); i++)
        if (text_same(commands[i].name, name))
            return &commands[i];
    return NULL;
}

/* Each topic is a command too, unless the table above has one of that name. The rows are made at
 * the first call, which comes before any thread is started. */
static const struct cli_command *topic_command(int index)
{
    static struct cli_command rows[TOPICS_MAX];
    static int count;
    const bool made = count > 0;
    for (int i = 0; !made && i < TOPICS_MAX && topic_at(i) != NULL; i++) {
        const struct topic *topic = topic_at(i);
        if (own_command(topic->name) == NULL)
            rows[count++] =
                (struct cli_command){topic->name,
                                     topic->usage,
                                     topic->help,
                                     cli_topic,
                                     .least_args = topic->ask != NULL && topic->usage[0] != '[',
                                     .most_args = topic->ask != NULL ? CLI_ANY : 0};
    }
    return index < count ? &rows[index] : NULL;
}

const struct cli_command *cli_command_at(int index)
{
    const int own_count = (int)MEM_COUNT(commands);
    return index < own_count ? &commands[index] : topic_command(index - own_count);
}

const struct cli_command *cli_command_named(const char *name)
{
    int index = 0;
    while (cli_command_at(index) != NULL && !text_same(cli_command_at(index)->name, name))
        index++;
    return cli_command_at(index);
}

const struct cli_command *cli_game_command(void)
{
    return &any_game_command;
}
