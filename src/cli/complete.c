/* For shells' completions: `tidemill [--save FILE] complete -- WORD... PARTIAL` prints all that the
 * last word could become, one a line. It names only what the player has seen. */
#include <string.h>

#include "bot/bot.h"
#include "cli/commands.h"
#include "cli/harbour.h"
#include "cli/parse.h"
#include "describe/topics.h"
#include "describe/world/attention.h"

static bool is_listed(const struct text *words, const char *word, size_t length_bytes)
{
    for (const char *at = text_string(words); *at != '\0'; at += strcspn(at, "\n") + 1)
        if (strncmp(at, word, length_bytes) == 0 && at[length_bytes] == '\n')
            return true;
    return false;
}

/* Offers the word that `word` begins with. */
static void offer(struct text *words, const char *partial, const char *word)
{
    const size_t length_bytes = strcspn(word, " \n");
    if (strlen(partial) <= length_bytes && strncmp(word, partial, strlen(partial)) == 0 &&
        !is_listed(words, word, length_bytes))
        text_printf(words, "%.*s\n", (int)length_bytes, word);
}

static void offer_options(const struct cli_call *call, const char *partial, struct text *words)
{
    const struct cli_command *command = cli_command_named(
        query_line("%s %s", call->args[0], call->arg_count > 1 ? call->args[1] : "").text);
    if (command == NULL)
        command = cli_command_named(call->args[0]);
    struct text word = {0};
    for (int option = 0; option < CLI_OPTIONS; option++) {
        text_clear(&word);
        text_printf(&word, "--%s", cli_option_info((enum cli_option)option)->name);
        if (option < CLI_FIRST_OWN || (command != NULL && (command->options & CLI_BIT(option))))
            offer(words, partial, word.bytes);
    }
    text_free(&word);
}

/* The first word of a name, or its second if `first` is the first. */
static void offer_name(struct text *words, const char *first, const char *partial, const char *name)
{
    const char *space = strchr(name, ' ');
    if (first == NULL)
        offer(words, partial, name);
    else if (space != NULL && cli_begins_name(first, name))
        offer(words, partial, space + 1);
}

static void offer_names(const char *first, const char *partial, struct text *words)
{
    for (int i = 0; cli_command_at(i) != NULL; i++)
        if (cli_command_at(i)->help != NULL)
            offer_name(words, first, partial, cli_command_at(i)->name);
    for (int verb = 0; verb < SIM_VERBS; verb++)
        offer_name(words, first, partial, sim_verb_info((enum sim_verb)verb)->name);
}

static void offer_players(struct cli_call *call, const char *partial, struct text *words)
{
    struct harbour_answer answer = {0};
    cli_harbour_look(call, &answer);
    for (int i = 0; answer.harbour != NULL && i < answer.harbour->player_count; i++)
        if (strncmp(answer.harbour->players[i].name, partial, strlen(partial)) == 0)
            text_printf(words, "%s\n", answer.harbour->players[i].name);
    harbour_answer_free(&answer);
}

/* With no save, or a bad one, there is nothing to offer and nothing to say. */
static void offer_from_game(struct cli_call *call, struct text *words)
{
    struct error ignored;
    struct session *session = cli_open(call, true, &ignored);
    if (session == NULL)
        return;
    struct text line = {0};
    struct text found = {0};
    cli_add_args(call, &line);
    topic_complete(session_sim(session), text_string(&line), &found);
    /* The game's words may be very many, and differ from each other already. */
    struct text names = {0};
    text_add(&names, text_string(words));
    for (const char *at = text_string(&found); *at != '\0'; at += strcspn(at, "\n") + 1)
        if (!is_listed(&names, at, strcspn(at, "\n")))
            text_add_bytes(words, at, strcspn(at, "\n") + 1);
    text_free(&names);
    text_free(&line);
    text_free(&found);
    session_close(session);
}

static void find_words(struct cli_call *call, struct text *words)
{
    const int count = call->arg_count;
    const char *partial = count > 0 ? call->args[count - 1] : "";
    const char *previous = count > 1 ? call->args[count - 2] : "";
    if (partial[0] == '-') {
        offer_options(call, partial, words);
    } else if (strcmp(previous, "--bot") == 0) {
        for (int habit = 0; habit < BOT_HABITS; habit++)
            offer(words, partial, bot_habit_name((enum bot_habit)habit));
    } else if (strcmp(previous, "--neglect") == 0) {
        for (int skill = 0; skill < BOT_SKILLS; skill++)
            offer(words, partial, bot_skill_name((enum bot_skill)skill));
    } else if (count == 2 && (text_same(previous, "estuary") || text_same(previous, "--estuary"))) {
        offer(words, partial, "daily");
        for (int lesson = 1; lesson <= ESTUARY_LESSONS; lesson++)
            offer(words, partial, estuary_id_of_lesson(lesson).name);
    } else if (count <= 1 || (count == 2 && text_same(previous, "help"))) {
        offer_names(NULL, partial, words);
    } else if (count == 3 && text_same(call->args[0], "host")) {
        static const char *const actions[] = {"list", "rename", "ban", "unban", "repair", "remove"};
        for (size_t i = 0; i < sizeof actions / sizeof actions[0]; i++)
            offer(words, partial, actions[i]);
    } else if (text_same(call->args[0], "wait")) {
        if (count == 2 || text_same(previous, "or"))
            offer(words, partial, "attention");
        else if (text_same(call->args[1], "attention") || text_same(previous, "attention"))
            for (int kind = 0; describe_attention_id(kind) != NULL; kind++)
                offer(words, partial, describe_attention_id(kind));
    } else if (text_same(call->args[0], "harbour")) {
        if (count == 2)
            offer_names(previous, partial, words);
        else if (count == 3 && strstr("visit note unmute", previous) != NULL)
            offer_players(call, partial, words);
    } else if (cli_is_game_command(call->args[0]) || topic_named(call->args[0]) != NULL) {
        if (count == 2)
            offer_names(previous, partial, words);
        offer_from_game(call, words);
    }
}

bool cli_complete(struct cli_call *call, struct error *error)
{
    (void)error;
    struct text words = {0};
    find_words(call, &words);
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        json_array(&json, "words");
        for (char *at = words.bytes, *end = NULL; at != NULL && (end = strchr(at, '\n')) != NULL;
             at = end + 1) {
            *end = '\0';
            json_string(&json, NULL, at);
        }
        json_end(&json);
        cli_json_end(&json);
    } else {
        text_add(&call->out, text_string(&words));
    }
    text_free(&words);
    return true;
}
