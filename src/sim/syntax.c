#include "sim/syntax.h"

#include "num/parse.h"
#include "sim/mechanic.h"
#include "sim/state.h"

static const char blanks[] = " \t";

bool sim_word(const char **line, char word[SIM_WORD_MAX])
{
    const char *start = *line + strspn(*line, blanks);
    const size_t length_bytes = strcspn(start, blanks);
    const size_t kept_bytes = length_bytes < SIM_WORD_MAX ? length_bytes : SIM_WORD_MAX - 1;
    memcpy(word, start, kept_bytes);
    word[kept_bytes] = '\0';
    /* End a cut word with dots, so that a long number is not read as a shorter one. */
    if (kept_bytes < length_bytes)
        memset(word + kept_bytes - 3, '.', 3);
    *line = start + length_bytes;
    return length_bytes > 0;
}

bool sim_keyword(const char **line, const char *keyword)
{
    const char *rest = *line;
    char word[SIM_WORD_MAX];
    if (!sim_word(&rest, word) || !text_same(word, keyword))
        return false;
    *line = rest;
    return true;
}

bool sim_item(const char **list, struct text *item)
{
    const char *start = *list + strspn(*list, " \t;");
    const size_t length_bytes = strcspn(start, ";");
    text_clear(item);
    text_add_bytes(item, start, length_bytes);
    *list = start + length_bytes;
    return length_bytes > 0;
}

bool sim_copy_tidily(const char *line, char tidy[SIM_LINE_MAX], struct error *error)
{
    size_t length_bytes = 0;
    for (const char *at = line + strspn(line, blanks); *at != '\0'; at++) {
        const bool blank = *at == ' ' || *at == '\t';
        if (blank && (at[1] == ' ' || at[1] == '\t' || at[1] == '\0'))
            continue;
        if (length_bytes == SIM_LINE_MAX - 1)
            return error_set(error, ERROR_USAGE, "an order or a queue entry has at most %d letters",
                             SIM_LINE_MAX - 1);
        if (!blank && (*at <= ' ' || *at > '~' || *at == ';'))
            return error_set(error, ERROR_USAGE, "unexpected character at '%.20s'", at);
        tidy[length_bytes++] = (char)(blank ? ' ' : *at);
    }
    tidy[length_bytes] = '\0';
    return true;
}

/* A tag or a clock is known once one of its members is. */
static bool is_known(const void *context, int thing)
{
    const struct sim *sim = context;
    const struct pack_list members = sim->pack->things[thing].members;
    for (int i = 0; i < members.count; i++) {
        if (sim_seen(sim, members.things[i]))
            return true;
    }
    return false;
}

struct pack_scope sim_scope(const struct sim *sim)
{
    return (struct pack_scope){sim->pack, is_known, sim};
}

bool sim_find(struct pack_scope scope, const char *word, unsigned kinds, const char *what,
              int *thing, struct error *error)
{
    *thing = pack_find(scope.pack, word);
    if (*thing != PACK_NONE && pack_kind_in(scope.pack->things[*thing].kind, kinds))
        return true;
    if (*thing != PACK_NONE)
        return error_set(error, ERROR_REFUSED, "'%s' is not %s", word, what);
    const char *nearest = error != NULL ? pack_nearest_known(scope, word, kinds) : NULL;
    if (nearest != NULL)
        return error_set(error, ERROR_REFUSED, "unknown id '%s'; did you mean '%s'?", word,
                         nearest);
    return error_set(error, ERROR_REFUSED, "unknown id '%s': expected %s", word, what);
}

static bool read_whole(const char *word, const char *other, int64_t *value, struct error *error)
{
    struct num number;
    if (other != NULL && text_same(word, other)) {
        *value = SIM_ALL;
        return true;
    }
    if (strchr(word, ',') != NULL && !num_parse_typed(word, &number, error))
        return false;
    if (!num_parse_typed(word, &number, NULL) || num_is_zero(number) ||
        !num_equal(number, num_floor(number)))
        return error_set(error, ERROR_USAGE, "'%s' is not a whole number from 1 up%s%s", word,
                         other != NULL ? ", or " : "", other != NULL ? other : "");
    *value = num_to_int(number) <= PACK_COUNT_MAX ? num_to_int(number) : PACK_COUNT_MAX + 1;
    return true;
}

static bool read_position(const char *word, const char *other, int64_t *value, struct error *error)
{
    if (!read_whole(word, other, value, error))
        return false;
    if (*value != SIM_ALL)
        (*value)--;
    return true;
}

static bool read_name(const char *word, char name[SIM_NAME_MAX], struct error *error)
{
    size_t at = 0;
    for (; word[at] != '\0'; at++) {
        const char letter = text_lower(word[at]);
        if (at == SIM_NAME_MAX - 1 ||
            strchr("abcdefghijklmnopqrstuvwxyz0123456789-_", letter) == NULL)
            return error_set(error, ERROR_USAGE,
                             "'%s' will not do as a name: use up to %d letters, digits, - and _",
                             word, SIM_NAME_MAX - 1);
        name[at] = letter;
    }
    name[at] = '\0';
    return true;
}

bool sim_find_work(struct pack_scope scope, const char *word, int *thing, struct error *error)
{
    if (!sim_find(scope, word, PACK_BIT(PACK_GENERATOR), "a work for the race", thing, error))
        return false;
    return scope.pack->things[*thing].generator.fall_ft != PACK_NONE ||
           error_set(error, ERROR_REFUSED, "'%s' does not stand on the race", word);
}

static bool read_arg(struct pack_scope scope, enum sim_arg arg, const char *word, int index,
                     struct sim_move *move, struct error *error)
{
    int *thing = &move->things[index];
    switch (arg) {
    case SIM_ARG_THING:
        return sim_find(scope, word, PACK_SOLD, "something to buy", thing, error);
    case SIM_ARG_CHOICE:
        return sim_find(scope, word, PACK_BIT(PACK_CHOICE), "a choice", thing, error);
    case SIM_ARG_WORK:
        return sim_find_work(scope, word, thing, error);
    case SIM_ARG_LAYER:
        return sim_find(scope, word, PACK_BIT(PACK_LAYER), "a layer to reset", thing, error);
    case SIM_ARG_PORT:
        return sim_find(scope, word, PACK_BIT(PACK_PORT), "a port", thing, error);
    case SIM_ARG_PLACE:
        return text_same(word, "home") ||
               sim_find(scope, word, PACK_BIT(PACK_PORT), "a port, or home", thing, error);
    case SIM_ARG_NOTCH:
        return sim_find(scope, word, PACK_BIT(PACK_NOTCH), "a notch", thing, error);
    case SIM_ARG_ANSWER:
        return sim_find(scope, word, PACK_BIT(PACK_ANSWER), "an answer to a letter", thing, error);
    case SIM_ARG_GIFT:
        return sim_find(scope, word, PACK_BIT(PACK_GIFT), "a gift", thing, error);
    case SIM_ARG_COUNT:
        return read_whole(word, "max", &move->numbers[index], error);
    case SIM_ARG_POSITION:
        return read_position(word, NULL, &move->numbers[index], error);
    case SIM_ARG_POSITIONS:
        return read_position(word, "all", &move->numbers[index], error);
    case SIM_ARG_NAME:
        return read_name(word, move->name, error);
    case SIM_ARG_NONE:
    case SIM_ARG_REST:
        break;
    }
    return false;
}

static void refuse_verb(const char *line, struct error *error)
{
    char word[SIM_WORD_MAX];
    if (!sim_word(&line, word)) {
        error_set(error, ERROR_USAGE, "the command is empty");
        return;
    }
    const char *nearest = NULL;
    int least = 3;
    struct text forms = {0};
    for (int verb = 0; verb < SIM_VERBS; verb++) {
        const struct sim_verb_info *info = sim_verb_info((enum sim_verb)verb);
        const char *name = info->name;
        if (sim_keyword(&name, word))
            text_printf(&forms, "%s%s", forms.length_bytes > 0 ? ", " : "", info->usage);
        const int distance = text_distance(word, info->name);
        if (distance < least) {
            least = distance;
            nearest = info->name;
        }
    }
    if (forms.length_bytes > 0)
        error_set(error, ERROR_USAGE, "usage: %s", text_string(&forms));
    else if (nearest != NULL)
        error_set(error, ERROR_USAGE, "unknown command '%s'; did you mean '%s'?", word, nearest);
    else
        error_set(error, ERROR_USAGE, "unknown command '%s'", word);
    text_free(&forms);
}

bool sim_is_sold(const struct pack *pack, const char *word)
{
    const int thing = pack_find(pack, word);
    return thing != PACK_NONE && pack_kind_in(pack->things[thing].kind, PACK_SOLD);
}

/* Whether a command of one word would read `word` as an id, or as another argument. */
static bool takes_word(struct pack_scope scope, const struct sim_command_row *row, const char *word)
{
    struct sim_move move;
    if ((row->info.flags & SIM_TAKES_ID) != 0)
        return sim_is_sold(scope.pack, word);
    return read_arg(scope, row->info.args[0], word, 0, &move, NULL);
}

/* A name of two words wins over its own first word, unless the shorter command takes the second
 * word as an argument. So `queue drop` is a purchase in a pack that sells a thing called "drop",
 * and no command that is added later can change what a line in an old ledger means. With no pack,
 * the longer name always wins. */
static const struct sim_command_row *row_for(const struct pack *pack, const char *line)
{
    char first[SIM_WORD_MAX];
    char second[SIM_WORD_MAX];
    (void)sim_word(&line, first);
    const struct sim_command_row *shorter = sim_command_named(first, NULL);
    const struct sim_command_row *longer =
        sim_word(&line, second) ? sim_command_named(first, second) : NULL;
    if (longer == NULL ||
        (shorter != NULL && pack != NULL && takes_word(pack_whole(pack), shorter, second)))
        return shorter;
    return longer;
}

enum sim_verb sim_verb_in(const struct pack *pack, const char *line)
{
    const struct sim_command_row *row = row_for(pack, line);
    return row != NULL ? row->info.verb : SIM_VERBS;
}

enum sim_verb sim_verb_of(const char *line)
{
    return sim_verb_in(NULL, line);
}

bool sim_move_read(struct pack_scope scope, const char *line, struct sim_move *move,
                   struct error *error)
{
    const struct sim_command_row *row = row_for(scope.pack, line);
    if (row == NULL) {
        refuse_verb(line, error);
        return false;
    }
    sim_move_start(move, row);
    const struct sim_verb_info *info = &row->info;
    char word[SIM_WORD_MAX];
    for (const char *name = info->name; sim_word(&name, word);)
        (void)sim_word(&line, word);
    for (int i = 0; i < SIM_ARGS_MAX; i++) {
        if (info->args[i] == SIM_ARG_REST) {
            move->rest = line + strspn(line, blanks);
            line = "";
        } else if (info->args[i] != SIM_ARG_NONE && sim_word(&line, word)) {
            if (!read_arg(scope, info->args[i], word, i, move, error))
                return false;
        } else if (info->args[i] != SIM_ARG_NONE && info->args[i] != SIM_ARG_COUNT) {
            return error_set(error, ERROR_USAGE, "usage: %s", info->usage);
        }
    }
    return !sim_word(&line, word) ||
           error_set(error, ERROR_USAGE, "unexpected '%s'; usage: %s", word, info->usage);
}
