/* What each line typed in plain mode does. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/session/today.h"
#include "base/duration.h"
#include "base/mem.h"
#include "base/reader.h"
#include "describe/topics.h"
#include "describe/world/question.h"
#include "estuary/medal.h"
#include "query/complete.h"
#include "query/world/sea.h"
#include "ui/plain/plain_estuary.h"
#include "ui/plain/plain_state.h"

/* At a terminal, a command that has a question waits for a yes. A script on a pipe cannot answer,
 * so it is only told the consequences. */
static bool plain_agrees(struct plain *plain, const char *line)
{
    struct rows rows = {0};
    const bool asks = describe_question(&plain->words, line, &rows) && isatty(STDIN_FILENO);
    for (int i = 0; i < rows.count; i++)
        if (asks || !text_same(rows.items[i].key, "question"))
            text_printf(&plain->out, "%s\n", rows.items[i].text);
    rows_free(&rows);
    if (!asks)
        return true;
    struct text answer = {0};
    text_add(&plain->out, "Type 'yes' or 'no': ");
    plain_flush(plain);
    (void)plain_take_line(plain, &answer);
    const char *start = text_string(&answer) + strspn(text_string(&answer), " ");
    const struct query_line word = query_line("%.*s", (int)strcspn(start, " \r\n"), start);
    text_free(&answer);
    return text_same(word.text, "yes") || text_same(word.text, "y");
}

static bool plain_send(struct plain *plain, const char *line, struct error *error)
{
    if (!plain_agrees(plain, line))
        return error_set(error, ERROR_REFUSED, "nothing was done");
    const int64_t ticket = updater_send(plain->play_context->updater, line);
    if (ticket == 0)
        return error_set(error, ERROR_REFUSED, UPDATER_BUSY);
    plain_look(plain, ticket);
    return true;
}

/* With a time it waits that long, and without one for news. At a terminal, any line ends it. */
static bool plain_wait(struct plain *plain, const char *rest, struct error *error)
{
    int64_t length_ms = DURATION_MAX_MS;
    if (rest[0] != '\0' && !duration_parse(rest, &length_ms, error))
        return false;
    const bool listens = rest[0] == '\0' || isatty(STDIN_FILENO);
    const int64_t end_ms = os_clock_elapsed_us(os_clock_real()) / 1000 + length_ms;
    for (int64_t left_ms = length_ms; left_ms > 0 && !plain->ended;) {
        if ((listens && plain_has_line(plain)) || (rest[0] == '\0' && plain->out.length_bytes > 0))
            break;
        plain_flush(plain);
        plain_sleep(plain, listens, true, left_ms < PLAIN_LOOK_MS ? (int)left_ms : PLAIN_LOOK_MS);
        plain_look(plain, 0);
        plain_tell_news(plain);
        left_ms = end_ms - os_clock_elapsed_us(os_clock_real()) / 1000;
    }
    return true;
}

static bool plain_set(struct plain *plain, const char *rest, struct error *error)
{
    char *name = mem_string_part(rest, strcspn(rest, " ="));
    const char *value = rest + strlen(name) + strspn(rest + strlen(name), " =");
    const bool set = name[0] == '\0' || play_context_set(plain->play_context, name, value, error);
    for (int each = 0; set && each < SETTINGS_COUNT; each++) {
        const enum settings_id id = (enum settings_id)each;
        if (name[0] == '\0' || text_same(name, settings_info(id)->name))
            plain_say(plain, settings_info(id)->name,
                      settings_get(&plain->play_context->settings, id).text);
    }
    free(name);
    return set;
}

static bool plain_edit(struct plain *plain, const char *rest, struct error *error)
{
    const bool queue = text_same(rest, "queue");
    if (!queue && !text_same(rest, "orders"))
        return error_set(error, ERROR_USAGE, "say 'edit orders' or 'edit queue'");
    struct text command = {0};
    bool done = play_context_edit(plain->play_context,
                                  queue ? QUERY_EDITABLE_LIST_QUEUE : QUERY_EDITABLE_LIST_ORDERS,
                                  &command, error);
    plain_look(plain, 0);
    done = done && (command.length_bytes == 0 || plain_send(plain, text_string(&command), error));
    text_free(&command);
    return done;
}

static bool plain_ask_harbour(struct plain *plain, const char *rest, bool quietly,
                              struct error *error)
{
    struct play_context *play_context = plain->play_context;
    if (!play_context_ask_harbour(play_context, rest, query_pack(plain->words.sim), error))
        return false;
    struct pollfd reply = {.fd = harbour_link_fd(play_context->harbour_link), .events = POLLIN};
    while (!plain_tell_harbour(plain, quietly) && !plain->ended) {
        (void)poll(&reply, 1, PLAIN_LOOK_MS);
        plain_sleep(plain, false, false, 0);
    }
    return true;
}

static bool plain_harbour(struct plain *plain, const char *rest, struct error *error)
{
    return plain_ask_harbour(plain, rest, false, error);
}

static bool plain_lend_line(void *plain, struct text *line)
{
    return plain_take_line(plain, line);
}

/* One of the open sea's offers is known by its name alone. */
static bool plain_find_offer(const struct sim *sim, const char *name, struct estuary_id *id)
{
    for (int index = 0; query_sea_open(sim) && index < SIM_SEA_OFFERS; index++) {
        *id = query_sea_offer(sim, index);
        if (text_same(name, id->name))
            return true;
    }
    return false;
}

static bool plain_estuary(struct plain *plain, const char *rest, struct error *error)
{
    struct estuary_id id;
    const bool offered = plain_find_offer(plain->words.sim, rest, &id);
    if (!offered && !estuary_id_read(rest[0] != '\0' ? rest : "daily", 0, today_utc(), &id, error))
        return false;
    plain_say(plain, "", "The mill works on meanwhile, and 'quit' comes back to it.");
    plain_flush(plain);
    if (!plain_estuary_play(plain->play_context, &id, plain_lend_line, plain, error))
        return false;
    plain_look(plain, 0);
    plain_say(plain, "", "Back at the mill.");
    const struct best *best = bests_find(&plain->play_context->bests, &id);
    if (offered && best != NULL && estuary_wins(best->par_ticks, best->ticks, NULL))
        plain_say(plain, "To win it", query_line("landfall %s", best->code.text).text);
    return true;
}

static bool plain_quit(struct plain *plain, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    plain->ended = true;
    return true;
}

static bool plain_help(struct plain *plain, const char *rest, struct error *error);

static const struct {
    const char *name;
    const char *usage;
    const char *help; /* NULL for another spelling */
    bool (*run)(struct plain *plain, const char *rest, struct error *error);
} plain_verbs[] = {
    {"wait", "[DURATION]", "say nothing until there is news, or for that long", plain_wait},
    {"set", "[NAME VALUE]", "list the settings, or change one", plain_set},
    {"edit", "orders|queue", "change them all in your editor", plain_edit},
    {"harbour", "[join|leave|visit|note|post|mute|unmute]",
     "meet the other players on this machine", plain_harbour},
    {"estuary", "[ID]", "today's puzzle, or another", plain_estuary},
    {"help", "", "this", plain_help},
    {"quit", "", "leave; the mill works on", plain_quit},
    {"daily", "", NULL, plain_estuary},
    {"?", "", NULL, plain_help},
    {"q", "", NULL, plain_quit},
    {"exit", "", NULL, plain_quit},
};

static void plain_help_line(struct plain *plain, const char *name, const char *usage,
                            const char *help)
{
    text_printf(&plain->out, "%s%s%s", name, usage[0] != '\0' ? " " : "", usage);
    text_add(&plain->out, ": ");
    plain_say(plain, "", help);
}

static bool plain_help(struct plain *plain, const char *rest, struct error *error)
{
    (void)rest;
    (void)error;
    const struct sim *sim = plain->words.sim;
    for (int verb = 0; verb < SIM_VERBS; verb++) {
        const struct sim_verb_info *info = query_verb((enum sim_verb)verb);
        if (query_verb_known(sim, (enum sim_verb)verb))
            plain_help_line(plain, info->usage, "", info->help);
    }
    for (int i = 0; topic_at(i) != NULL; i++) {
        if (topic_known(topic_at(i), sim))
            plain_help_line(plain, topic_at(i)->name, topic_at(i)->usage, topic_at(i)->help);
    }
    for (size_t i = 0; i < MEM_COUNT(plain_verbs); i++) {
        if (plain_verbs[i].help != NULL &&
            !(plain->play_context->restricted && plain_verbs[i].run == plain_edit))
            plain_help_line(plain, plain_verbs[i].name, plain_verbs[i].usage, plain_verbs[i].help);
    }
    return true;
}

static bool plain_turn_to(struct plain *plain, const struct topic *topic, const char *rest,
                          struct error *error)
{
    struct rows rows = {0};
    if (text_same(topic->name, "book"))
        (void)plain_ask_harbour(plain, "", true, NULL);
    const bool told = topic_describe(topic, &plain->words, rest, &rows, error);
    plain_add(plain, &rows);
    return told;
}

/* `queue` alone is a page, and `queue stand` is the game's. */
bool plain_obey(struct plain *plain, const char *line, struct error *error)
{
    char word[32];
    const char *rest = text_take_word(line, word, sizeof word);
    const bool is_games = query_verb_of(line) != NULL;
    struct reader_guess guess = {.word = word};
    for (int i = 0; topic_at(i) != NULL; i++) {
        if (text_same(word, topic_at(i)->name) && (rest[0] == '\0' || !is_games))
            return plain_turn_to(plain, topic_at(i), rest, error);
        if (topic_known(topic_at(i), plain->words.sim))
            reader_guess_offer(&guess, topic_at(i)->name);
    }
    for (size_t i = 0; i < MEM_COUNT(plain_verbs); i++) {
        if (text_same(word, plain_verbs[i].name))
            return plain_verbs[i].run(plain, rest, error);
        reader_guess_offer(&guess, plain_verbs[i].name);
    }
    if (is_games || guess.nearest == NULL)
        return plain_send(plain, line, error);
    error_set(error, ERROR_USAGE, "there is no command '%s'", word);
    return reader_suggest(error, guess.nearest);
}
