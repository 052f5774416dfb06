/* --help and --version. */
#include <string.h>

#include "cli/commands.h"
#include "cli/parse.h"
#include "sim/command.h"
#include "sim/sim.h"
#include "store/store.h"

enum {
    HELP_INDENT = 30,
    HELP_COLUMNS = 79,
};

/* Where the rows go: to `json` if it is set, else to `out`. */
struct page {
    struct text *out;
    struct json *json;
};

static void add_wrapped(struct text *out, size_t column, const char *words)
{
    while (*words != '\0') {
        const size_t length = strcspn(words, " ");
        if (column + 1 + length > HELP_COLUMNS) {
            text_printf(out, "\n%*s", HELP_INDENT - 1, "");
            column = HELP_INDENT - 1;
        }
        text_printf(out, " %.*s", (int)length, words);
        column += 1 + length;
        words += length + (words[length] == ' ');
    }
    text_add(out, "\n");
}

static void add_row(const struct page *page, const char *dashes, const char *name,
                    const char *usage, const char *help)
{
    if (page->json != NULL) {
        json_object(page->json, NULL);
        json_string(page->json, "name", name);
        json_string(page->json, "usage", usage);
        json_string(page->json, "help", help);
        json_end(page->json);
        return;
    }
    const size_t start = page->out->length_bytes;
    text_printf(page->out, "  %s%s%s%s", dashes, name, usage[0] != '\0' ? " " : "", usage);
    const int column = (int)(page->out->length_bytes - start);
    const bool fits = column < HELP_INDENT - 1;
    text_printf(page->out, "%s%*s", fits ? "" : "\n", HELP_INDENT - 1 - (fits ? column : 0), "");
    add_wrapped(page->out, HELP_INDENT - 1, help);
}

static void begin_section(const struct page *page, const char *key, const char *heading)
{
    if (page->json != NULL)
        json_array(page->json, key);
    else if (heading != NULL)
        text_printf(page->out, "\n%s\n", heading);
}

static void end_section(const struct page *page)
{
    if (page->json != NULL)
        json_end(page->json);
}

/* In each of these a NULL `topic` means all. Returns the options of the commands shown. */
static unsigned add_commands(const struct page *page, const char *topic)
{
    unsigned options = 0;
    begin_section(page, "commands", topic == NULL ? "Commands:" : NULL);
    const struct cli_command *command = NULL;
    for (int i = 0; (command = cli_command_at(i)) != NULL; i++)
        if (command->help != NULL && (topic == NULL || cli_begins_name(topic, command->name))) {
            add_row(page, "", command->name, command->usage, command->help);
            options |= command->options;
        }
    end_section(page);
    return options;
}

/* The game's own table is worded for the screen: its usage has the name, and its help a capital. */
static void add_verb(const struct page *page, const struct sim_verb_info *info)
{
    const char *usage = info->usage + strlen(info->name);
    struct text help = {0};
    text_printf(&help, "%c%s", text_lower(info->help[0]), info->help + 1);
    add_row(page, "", info->name, usage + strspn(usage, " "), help.bytes);
    text_free(&help);
}

static void add_verbs(const struct page *page, const char *topic)
{
    begin_section(page, "game_commands",
                  topic == NULL ? "Game commands, also for scripts and the ':' prompt:" : NULL);
    for (int verb = 0; verb < SIM_VERBS; verb++) {
        const struct sim_verb_info *info = sim_verb_info((enum sim_verb)verb);
        if (topic == NULL || cli_begins_name(topic, info->name))
            add_verb(page, info);
    }
    end_section(page);
}

static void add_options(const struct page *page, unsigned options)
{
    begin_section(page, "options", options != 0 ? "Options:" : NULL);
    for (int option = 0; option < CLI_OPTIONS; option++) {
        const struct cli_option_info *info = cli_option_info((enum cli_option)option);
        if (options & CLI_BIT(option))
            add_row(page, "--", info->name, info->value != NULL ? info->value : "", info->help);
    }
    end_section(page);
}

static void add_sections(const struct page *page, const char *topic)
{
    const unsigned options = add_commands(page, topic);
    add_verbs(page, topic);
    add_options(page, topic == NULL ? CLI_BIT(CLI_OPTIONS) - 1 : options);
}

/* `tidemill help buy` and `tidemill buy --help` are the same. */
static const char *topic_of(const struct cli_call *call)
{
    const struct cli_command *command = call->command;
    const bool in_args =
        command == NULL || command == cli_game_command() || command->run == cli_help;
    return in_args ? cli_arg(call, 0) : command->name;
}

bool cli_help(struct cli_call *call, struct error *error)
{
    const char *topic = topic_of(call);
    if (topic != NULL && cli_command_named(topic) == NULL && !cli_is_game_command(topic))
        return cli_unknown_command(topic, error);
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        add_sections(&(struct page){.json = &json}, topic);
        cli_json_end(&json);
        return true;
    }
    text_add(&call->out, "Usage: tidemill [OPTION]... [COMMAND [ARG]...]\n");
    text_add(&call->out,
             topic == NULL
                 ? "An idle game for the terminal. The mill works on while it is closed.\n"
                 : "\n");
    add_sections(&(struct page){.out = &call->out}, topic);
    text_add(&call->out,
             topic == NULL
                 ? "\nDurations: 50ms, 90s, 5m, 1h30m, 14d or 10y. Quote < and > in a shell.\n"
                   "Exit status: 0 done, 1 refused, 2 bad usage, 3 a bad or unwritable file.\n"
                 : "\n'tidemill --help' lists the options that every command takes.\n");
    return true;
}

bool cli_version(struct cli_call *call, struct error *error)
{
    (void)error;
    if (!cli_has(call, CLI_JSON)) {
        text_add(&call->out, "tidemill " PACKAGE_VERSION "\n");
        return true;
    }
    struct json json = cli_json_begin(call);
    json_string(&json, "version", PACKAGE_VERSION);
    json_int(&json, "engine", SIM_ENGINE_VERSION);
    json_int(&json, "save_format", STORE_FORMAT);
    cli_json_end(&json);
    return true;
}
