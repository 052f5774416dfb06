#include "ui/plain/plain.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/duration.h"
#include "base/mem.h"
#include "base/reader.h"
#include "base/safe.h"
#include "describe/harbour/harbour.h"
#include "describe/mill.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "describe/world/event.h"
#include "describe/world/question.h"
#include "estuary/medal.h"
#include "os/charset.h"
#include "os/idle.h"
#include "pack/source.h"
#include "query/complete.h"
#include "query/world/sea.h"
#include "ui/plain/plain_estuary.h"

enum {
    PLAIN_LOOK_MS = 500, /* between looks for news, in a `wait` */
    PLAIN_AWAY_TICKS = 60 * SIM_TICKS_PER_S,
};

struct plain {
    struct play_context *play_context;
    struct describe_context page;
    struct text out;
    struct text typed; /* read, and not yet taken */
    struct sim *told;  /* the game as it was when the player last had news */
    uint64_t games;    /* likewise */
    bool troubled;     /* the player has been told that the game is not being saved */
    bool input_ended;
    bool ended;
    int write_errno;
};

/* Adds rows to the output, and frees them. */
static void plain_add(struct plain *plain, struct rows *rows)
{
    rows_text(rows, &plain->out);
    rows_free(rows);
}

static void plain_say(struct plain *plain, const char *label, const char *text)
{
    struct rows rows = {0};
    rows_add(&rows, "text", TONE_PLAIN, label, "%s", text);
    plain_add(plain, &rows);
}

static void plain_flush(struct plain *plain)
{
    struct text safe = {0};
    safe_add_lines(&safe, text_string(&plain->out));
    os_charset_fit(&safe);
    if (fputs(text_string(&safe), stdout) < 0 || fflush(stdout) != 0) {
        plain->write_errno = errno;
        plain->ended = true;
    }
    text_free(&safe);
    text_clear(&plain->out);
}

static void plain_read(struct plain *plain)
{
    char bytes[4096];
    const ssize_t got_bytes = read(STDIN_FILENO, bytes, sizeof bytes);
    os_idle_touch();
    if (got_bytes > 0)
        text_add_bytes(&plain->typed, bytes, (size_t)got_bytes);
    else if (got_bytes == 0 || (errno != EINTR && errno != EAGAIN))
        plain->input_ended = true;
}

/* Sleeps until there is input or news, whichever is asked for, or a signal. */
static void plain_sleep(struct plain *plain, bool for_input, bool for_news, int timeout_ms)
{
    struct signal_thread *signal_thread = plain->play_context->signal_thread;
    struct pollfd fds[] = {
        {.fd = for_input ? STDIN_FILENO : -1, .events = POLLIN},
        {.fd = signal_thread_fd(signal_thread), .events = POLLIN},
        {.fd = for_news ? updater_fd(plain->play_context->updater) : -1, .events = POLLIN}};
    if (poll(fds, MEM_COUNT(fds), timeout_ms) <= 0)
        return;
    if (fds[1].revents == 0 && fds[0].revents != 0)
        plain_read(plain);
    if (fds[1].revents != 0 && (signal_thread_take(signal_thread) & SIGNAL_THREAD_SUSPEND) &&
        !plain->play_context->restricted)
        (void)signal_thread_suspend(signal_thread);
    plain->ended |= signal_thread_quitting(signal_thread);
}

static void plain_tell_away(struct plain *plain, const struct updater_news *news)
{
    const int64_t before_tick = query_tick(news->before);
    const int64_t told_tick = query_tick(plain->told);
    struct describe_context context = plain->page;
    struct rows rows = {0};
    context.sim = news->after;
    /* A short absence is told as ordinary news, even if play began after the catching up. */
    if (query_tick(news->after) - before_tick < PLAIN_AWAY_TICKS) {
        if (before_tick < told_tick)
            sim_copy(plain->told, news->before);
        return;
    }
    describe_away(&context, news->before, &rows);
    describe_cards_since(news->after, before_tick < told_tick ? before_tick : told_tick, &rows);
    plain_add(plain, &rows);
    sim_copy(plain->told, news->after);
}

static void plain_tell_revision(struct plain *plain)
{
    struct rows rows = {0};
    describe_revision(&plain->page, &rows);
    plain_add(plain, &rows);
}

static void plain_tell_refusal(struct plain *plain, const struct updater_news *news)
{
    struct error why = news->error;
    if (plain->page.sim != NULL && news->kind == UPDATER_REPLY)
        describe_explain_refusal(plain->page.sim, news->line, plain->page.notation, &why);
    plain_say(plain, news->kind == UPDATER_RULES ? "Note" : "No", why.text);
}

static void plain_tell(struct plain *plain, const struct updater_news *news)
{
    if (news->kind == UPDATER_AWAY)
        plain_tell_away(plain, news);
    else if (!news->done)
        plain_tell_refusal(plain, news);
    else if (news->kind == UPDATER_RULES)
        plain_tell_revision(plain);
    else
        plain_say(
            plain, "",
            describe_outcome_words(plain->page.sim, &news->outcome, plain->page.notation).text);
}

/* Brings `page` to the present, having waited for the reply to `ticket` unless that is 0. */
static void plain_look(struct plain *plain, int64_t ticket)
{
    for (bool warned = false;; plain_sleep(plain, false, true, PLAIN_LOOK_MS)) {
        const struct updater_view *view = updater_look(plain->play_context->updater);
        struct updater_news news;
        plain->page.sim = view->sim;
        plain->page.notation = plain->play_context->settings.notation;
        while (updater_next_news(plain->play_context->updater, &news)) {
            play_context_note_news(plain->play_context, &news);
            plain_tell(plain, &news);
            ticket = news.kind == UPDATER_REPLY && news.ticket == ticket ? 0 : ticket;
        }
        if (view->trouble != NULL && !plain->troubled)
            plain_say(plain, "Warning", view->trouble);
        else if (view->trouble == NULL && plain->troubled)
            plain_say(plain, "", "The game is being saved again.");
        plain->troubled = view->trouble != NULL;
        if (view->games != plain->games || query_pack(view->sim) != query_pack(plain->told))
            sim_copy(plain->told, view->sim);
        plain->games = view->games;
        if (plain->ended || (ticket == 0 && !view->catching_up))
            return;
        if (view->slow && !warned) {
            plain_say(plain, "", "Catching up with the time away.");
            plain_flush(plain);
            warned = true;
        }
    }
}

static void plain_tell_news(struct plain *plain)
{
    struct rows rows = {0};
    describe_news(&plain->page, plain->told, &rows);
    plain_add(plain, &rows);
    sim_copy(plain->told, plain->page.sim);
}

static bool plain_take_line(struct plain *plain, struct text *line);

/* At a terminal, a command that has a question waits for a yes. A script on a pipe cannot answer,
 * so it is only told the consequences. */
static bool plain_agrees(struct plain *plain, const char *line)
{
    struct rows rows = {0};
    const bool asks = describe_question(&plain->page, line, &rows) && isatty(STDIN_FILENO);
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
        return error_set(error, ERROR_REFUSED, "the save is busy: try again in a moment");
    plain_look(plain, ticket);
    return true;
}

static bool plain_has_line(const struct plain *plain)
{
    const struct text *typed = &plain->typed;
    return plain->input_ended || typed->length_bytes > READER_LINE_MAX ||
           (typed->length_bytes > 0 && memchr(typed->bytes, '\n', typed->length_bytes) != NULL);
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

/* Tells of the harbour's replies so far. Returns whether one was to a request. */
static bool plain_tell_harbour(struct plain *plain, bool quietly)
{
    bool answered = false;
    struct harbour_reply reply;
    while (play_context_next_reply(plain->play_context, &reply)) {
        struct rows rows = {0};
        const struct harbour_answer *answer = &reply.answer;
        const bool fits = answer->visit == NULL || pack_same_source(query_pack(answer->visit->sim),
                                                                    query_pack(plain->page.sim));
        if (!reply.done) {
            plain_say(plain, reply.asked ? "No" : "Warning", reply.error.text);
        } else {
            plain->page.member = &answer->harbour->member;
            plain_say(plain, "", describe_arrival_words(plain->page.member).text);
            if (reply.asked && fits && !quietly)
                describe_harbour(plain->page.sim, answer, plain->page.notation, &rows);
        }
        plain_add(plain, &rows);
        answered |= reply.asked;
        play_context_free_reply(&reply);
    }
    return answered;
}

static bool plain_ask_harbour(struct plain *plain, const char *rest, bool quietly,
                              struct error *error)
{
    struct play_context *play_context = plain->play_context;
    if (!play_context_ask_harbour(play_context, rest, query_pack(plain->page.sim), error))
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
    const int today = estuary_day_of(os_clock_wall_ms(os_clock_real()));
    const bool offered = plain_find_offer(plain->page.sim, rest, &id);
    if (!offered && !estuary_id_read(rest[0] != '\0' ? rest : "daily", 0, today, &id, error))
        return false;
    plain_say(plain, "", "The mill works on meanwhile, and 'quit' comes back to it.");
    plain_flush(plain);
    if (!plain_estuary_play(plain->play_context, &id, plain_lend_line, plain, error))
        return false;
    plain_look(plain, 0);
    plain_say(plain, "", "Back at the mill.");
    const struct best *best = bests_find(&plain->play_context->bests, &id);
    if (offered && best != NULL && estuary_medal(best->par_ticks, best->ticks) != ESTUARY_NO_MEDAL)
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
    const struct sim *sim = plain->page.sim;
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
    const bool told = topic_describe(topic, &plain->page, rest, &rows, error);
    plain_add(plain, &rows);
    return told;
}

/* `queue` alone is a page, and `queue stand` is the game's. */
static bool plain_obey(struct plain *plain, const char *line, struct error *error)
{
    char word[32] = "";
    const size_t word_bytes = strcspn(line, " ");
    const char *rest = line + word_bytes + strspn(line + word_bytes, " ");
    text_copy(word, word_bytes < sizeof word ? word_bytes + 1 : sizeof word, line);
    const bool is_games = query_verb_of(line) != NULL;
    struct reader_guess guess = {.word = word};
    for (int i = 0; topic_at(i) != NULL; i++) {
        if (text_same(word, topic_at(i)->name) && (rest[0] == '\0' || !is_games))
            return plain_turn_to(plain, topic_at(i), rest, error);
        if (topic_known(topic_at(i), plain->page.sim))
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

/* The caller frees `line`. False at the end of the input. */
static bool plain_take_line(struct plain *plain, struct text *line)
{
    struct harbour_link *link = plain->play_context->harbour_link;
    if (link != NULL && !plain_has_line(plain)) {
        harbour_link_set_presence(link, true, false);
        plain_sleep(plain, true, false, (int)plain->play_context->settings.rest_after_ms);
        harbour_link_set_presence(link, plain_has_line(plain), false);
    }
    while (!plain_has_line(plain) && !plain->ended)
        plain_sleep(plain, true, false, -1);
    struct text *typed = &plain->typed;
    if (plain->ended || typed->length_bytes == 0)
        return false;
    const char *end = memchr(typed->bytes, '\n', typed->length_bytes);
    const size_t length_bytes =
        end != NULL ? (size_t)(end - typed->bytes) + 1 : typed->length_bytes;
    struct text rest = {0};
    text_add_bytes(line, typed->bytes, length_bytes);
    text_add_bytes(&rest, typed->bytes + length_bytes, typed->length_bytes - length_bytes);
    text_free(typed);
    *typed = rest;
    return true;
}

static void plain_answer(struct plain *plain, const struct text *typed)
{
    struct reader reader;
    struct error error;
    char *line = NULL;
    reader_open(&reader, "input", text_string(typed), typed->length_bytes);
    const enum reader_found found = reader_line(&reader, &line, &error);
    plain_look(plain, 0);
    if (found == READER_BAD ||
        !plain_obey(plain, found == READER_END ? "status" : line + (line[0] == ':'), &error))
        plain_say(plain, "No", error.text);
    reader_close(&reader);
    plain_tell_news(plain);
    (void)plain_tell_harbour(plain, true);
}

static void plain_greet(struct plain *plain)
{
    const struct pack *pack = query_pack(plain->told);
    plain_say(plain, "", pack->title);
    if (query_tick(plain->told) < SIM_TICKS_PER_S)
        plain_say(plain, "", pack->text);
    plain_look(plain, 0);
    plain_tell_news(plain);
    (void)plain_turn_to(plain, topic_named("status"), "", NULL);
    text_printf(&plain->out, "Type %s'list', 'buy THING', 'help' or 'quit'.\n",
                query_pack(plain->page.sim)->crank.count > 0 ? "'crank', " : "");
}

bool plain_run(struct play_context *play_context, struct error *error)
{
    struct plain plain = {.play_context = play_context,
                          .told = sim_clone(updater_look(play_context->updater)->sim)};
    plain.page = describe_open(NULL, play_context->settings.notation);
    updater_set_pace(play_context->updater, UPDATER_REST);
    plain_greet(&plain);
    for (struct text line = {0}; !plain.ended; text_free(&line)) {
        text_add(&plain.out, isatty(STDIN_FILENO) ? "> " : "");
        plain_flush(&plain);
        if (plain_take_line(&plain, &line)) {
            plain_answer(&plain, &line);
        } else {
            text_add(&plain.out, isatty(STDIN_FILENO) ? "\n" : "");
            plain.ended = true;
        }
    }
    plain_flush(&plain);
    describe_close(&plain.page);
    sim_free(plain.told);
    text_free(&plain.out);
    text_free(&plain.typed);
    /* EIO is a hang-up, which is an ordinary way to leave. */
    return plain.write_errno == 0 || plain.write_errno == EIO ||
           error_set(error, ERROR_INVALID, "cannot write to standard output: %s",
                     strerror(plain.write_errno));
}
