#include "ui/plain/plain.h"

#include <unistd.h>

#include "base/reader.h"
#include "ui/plain/plain_state.h"
#include "ui/plain/write.h"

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
    (void)plain_obey(plain, "status", NULL);
    text_printf(&plain->out, "Type %s'list', 'buy THING', 'help' or 'quit'.\n",
                query_pack(plain->words.sim)->crank.count > 0 ? "'crank', " : "");
}

bool plain_run(struct play_context *play_context, struct error *error)
{
    struct plain plain = {.play_context = play_context,
                          .told = sim_clone(updater_look(play_context->updater)->sim)};
    plain.words = describe_open(NULL, play_context->settings.notation);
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
    describe_close(&plain.words);
    sim_free(plain.told);
    text_free(&plain.out);
    text_free(&plain.typed);
    return plain_write_ended_well(plain.write_errno, error);
}
