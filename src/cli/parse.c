#include "cli/parse.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "base/reader.h"
#include "sim/command.h"

struct parser {
    struct cli_call *call;
    char **next;
    char **end;
    const char *repeated; /* the name of an option whose value was given twice */
};

static bool unknown_option(const char *word, struct error *error)
{
    struct reader_guess guess = {.word = word + strspn(word, "-")};
    for (int option = 0; option < CLI_OPTIONS; option++)
        reader_guess_offer(&guess, cli_option_info((enum cli_option)option)->name);
    if (guess.nearest == NULL)
        return error_set(error, ERROR_USAGE, "unknown option '%.40s'; see 'tidemill --help'", word);
    return error_set(error, ERROR_USAGE, "unknown option '%.40s'; did you mean '--%s'?", word,
                     guess.nearest);
}

static enum cli_option option_of(const char *word)
{
    if (strcmp(word, "-h") == 0)
        return CLI_HELP;
    const size_t length_bytes = strcspn(word, "=");
    for (int option = 0; option < CLI_OPTIONS && word[1] == '-'; option++) {
        const char *name = cli_option_info((enum cli_option)option)->name;
        if (length_bytes == strlen(name) + 2 && strncmp(word + 2, name, length_bytes - 2) == 0)
            return (enum cli_option)option;
    }
    return CLI_OPTIONS;
}

static bool read_option(struct parser *parser, const char *word, struct error *error)
{
    const enum cli_option option = option_of(word);
    if (option == CLI_OPTIONS)
        return unknown_option(word, error);
    const struct cli_option_info *info = cli_option_info(option);
    const char *equals = strchr(word, '=');
    const char *value = equals != NULL ? equals + 1 : "";
    if (info->value == NULL && equals != NULL)
        return error_set(error, ERROR_USAGE, "--%s takes no value", info->name);
    if (info->value != NULL && equals == NULL && parser->next < parser->end)
        value = *parser->next++;
    if (info->value != NULL && value[0] == '\0')
        return error_set(error, ERROR_USAGE, "--%s needs a value: --%s %s", info->name, info->name,
                         info->value);
    if (info->value != NULL && cli_has(parser->call, option))
        parser->repeated = info->name;
    parser->call->options[option] = value;
    return true;
}

/* "-" and "-5" are arguments, and the command will say what is wrong with the second. */
static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !text_is_digit(word[1]);
}

/* Reads on after a fault, so that a later --json still shapes the report of it. */
static bool read_words(struct parser *parser, struct error *error)
{
    bool sound = true;
    bool options_ended = false;
    while (parser->next < parser->end) {
        const char *word = *parser->next++;
        if (options_ended || !is_option(word))
            parser->call->args[parser->call->arg_count++] = word;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else
            sound = read_option(parser, word, sound ? error : NULL) && sound;
    }
    return sound;
}

bool cli_begins_name(const char *word, const char *name)
{
    for (; *word != '\0' && *word != ' ' && text_lower(*word) == *name; word++)
        name++;
    return (*word == '\0' || *word == ' ') && (*name == '\0' || *name == ' ');
}

bool cli_unknown_command(const char *word, struct error *error)
{
    struct reader_guess guess = {.word = word};
    for (int i = 0; cli_command_at(i) != NULL; i++)
        if (cli_command_at(i)->help != NULL)
            reader_guess_offer(&guess, cli_command_at(i)->name);
    for (int verb = 0; verb < SIM_VERBS; verb++)
        reader_guess_offer(&guess, sim_verb_info((enum sim_verb)verb)->name);
    error_set(error, ERROR_USAGE, "unknown command '%.40s'%s", word,
              guess.nearest == NULL ? "; see 'tidemill --help'" : "");
    return reader_suggest(error, guess.nearest);
}

bool cli_is_game_command(const char *word)
{
    for (int verb = 0; verb < SIM_VERBS; verb++)
        if (cli_begins_name(word, sim_verb_info((enum sim_verb)verb)->name))
            return true;
    return false;
}

static bool take_command(struct cli_call *call, const struct cli_command *command, int word_count)
{
    call->command = command;
    call->arg_count -= word_count;
    memmove(call->args, call->args + word_count, (size_t)call->arg_count * sizeof *call->args);
    return true;
}

/* `queue` alone is the shell's, and lists it; `queue stand` is the game's. */
static bool find_command(struct cli_call *call, struct error *error)
{
    if (call->arg_count == 0)
        return cli_has(call, CLI_HELP) || take_command(call, cli_command_at(0), 0);
    char pair[64] = "";
    if (call->arg_count > 1)
        (void)snprintf(pair, sizeof pair, "%s %s", call->args[0], call->args[1]);
    if (cli_command_named(pair) != NULL)
        return take_command(call, cli_command_named(pair), 2);
    const struct cli_command *command = cli_command_named(call->args[0]);
    if ((command == NULL || call->arg_count > 1) && cli_is_game_command(call->args[0]))
        return take_command(call, cli_game_command(), 0);
    return command != NULL ? take_command(call, command, 1)
                           : cli_unknown_command(call->args[0], error);
}

static bool check_usage(const struct cli_call *call, struct error *error)
{
    const struct cli_command *command = call->command;
    const char *name = command == cli_game_command() ? call->args[0] : command->name;
    for (int option = CLI_FIRST_OWN; option < CLI_OPTIONS; option++)
        if (call->options[option] != NULL && (command->options & CLI_BIT(option)) == 0)
            return error_set(error, ERROR_USAGE, "%s takes no --%s; see 'tidemill help %s'", name,
                             cli_option_info((enum cli_option)option)->name, name);
    if (call->arg_count < command->least_args || call->arg_count > command->most_args)
        return error_set(error, ERROR_USAGE, "too %s arguments; usage: tidemill %s%s%s",
                         call->arg_count < command->least_args ? "few" : "many", name,
                         command->usage[0] != '\0' ? " " : "", command->usage);
    struct settings settings;
    settings_default(&settings);
    return !cli_has(call, CLI_FPS) || settings_set(&settings, "fps", call->options[CLI_FPS], error);
}

static bool is_file_name(const char *word)
{
    return word != NULL && strcmp(word, "-") != 0;
}

/* --save, --pack and --config are the host's to give, once. */
static bool check_restriction(const struct parser *parser, struct error *error)
{
    const struct cli_call *call = parser->call;
    if (parser->repeated != NULL)
        return error_set(error, ERROR_REFUSED, "--restricted allows only one --%s",
                         parser->repeated);
    for (int option = 0; option < CLI_OPTIONS; option++) {
        const struct cli_option_info *info = cli_option_info((enum cli_option)option);
        if (info->names_file && is_file_name(call->options[option]))
            return error_set(error, ERROR_REFUSED,
                             "--restricted allows no file to be named with --%s", info->name);
    }
    if (call->command->names_file && is_file_name(cli_arg(call, 0)))
        return error_set(
            error, ERROR_REFUSED,
            "--restricted allows no file to be named; '-' is standard input or output");
    return true;
}

bool cli_parse(struct cli_call *call, int argc, char **argv, struct error *error)
{
    call->program = argc > 0 ? argv[0] : "tidemill";
    call->args = mem_new((size_t)argc, sizeof *call->args);
    struct parser parser = {call, argv + (argc > 0), argv + argc, NULL};
    if (!read_words(&parser, error))
        return false;
    if (cli_has(call, CLI_VERSION))
        return true;
    if (!find_command(call, error))
        return false;
    return cli_has(call, CLI_HELP) ||
           (check_usage(call, error) &&
            (!cli_has(call, CLI_RESTRICTED) || check_restriction(&parser, error)));
}
