#include "harbour/request.h"

#include <string.h>

#include "base/reader.h"
#include "base/safe.h"

static const struct verb {
    const char *name;
    const char *usage;
    bool takes_name;
    bool needs_name;
    bool needs_text;
} verbs[HARBOUR_VERBS] = {
    [HARBOUR_LOOK] = {"", "", false, false, false},
    [HARBOUR_JOIN] = {"join", " [NAME]", true, false, false},
    [HARBOUR_LEAVE] = {"leave", "", false, false, false},
    [HARBOUR_VISIT] = {"visit", " NAME", true, true, false},
    [HARBOUR_NOTE] = {"note", " NAME TEXT", true, true, true},
    [HARBOUR_POST] = {"post", " CODE", false, false, true},
    [HARBOUR_MUTE] = {"mute", " [NAME]", true, false, false},
    [HARBOUR_UNMUTE] = {"unmute", " [NAME]", true, false, false},
};

const char *harbour_verb_name(enum harbour_verb verb)
{
    return verbs[verb].name;
}

static bool find_verb(const char *word, enum harbour_verb *verb, struct error *error)
{
    struct reader_guess guess = {.word = word};
    for (int each = 0; each < HARBOUR_VERBS; each++) {
        *verb = (enum harbour_verb)each;
        if (text_same(word, verbs[each].name))
            return true;
        if (each != HARBOUR_LOOK)
            reader_guess_offer(&guess, verbs[each].name);
    }
    error_set(error, ERROR_USAGE, "there is no command 'harbour %s'", word);
    return reader_suggest(error, guess.nearest);
}

bool harbour_request_read(struct harbour_request *request, const char *line, struct error *error)
{
    *request = (struct harbour_request){0};
    char word[SIM_NAME_MAX];
    line = text_take_word(line, word, sizeof word);
    if (!find_verb(word, &request->verb, error))
        return false;
    const struct verb *verb = &verbs[request->verb];
    if (verb->takes_name)
        line = text_take_word(line, request->name, sizeof request->name);
    if ((verb->needs_name && request->name[0] == '\0') || verb->needs_text != (line[0] != '\0'))
        return error_set(error, ERROR_USAGE, "say 'harbour %s%s'", verb->name, verb->usage);
    if (strlen(line) > HARBOUR_NOTE_MAX)
        return error_set(error, ERROR_USAGE, "that is %zu bytes long, and the limit is %d",
                         strlen(line), HARBOUR_NOTE_MAX);
    text_copy(request->text, sizeof request->text, line);
    safe_in_place(request->text);
    return true;
}

void harbour_answer_free(struct harbour_answer *answer)
{
    harbour_free(answer->harbour);
    harbour_visit_free(answer->visit);
    *answer = (struct harbour_answer){0};
}
