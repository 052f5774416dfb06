/* Reading commands, queue entries and orders. Only the pack is needed, never the state. */
#include <stdio.h>

#include "num/parse.h"
#include "pack/cond.h"
#include "sim/move.h"
#include "sim/orders/orders.h"

#define KINDS_SOLD                                                                                 \
    (1U << PACK_GENERATOR | 1U << PACK_UPGRADE | 1U << PACK_CHOICE | 1U << PACK_NOTCH |            \
     1U << PACK_ENDING)

static const char blanks[] = " \t";

bool sim_word(const char **line, char word[SIM_WORD_MAX])
{
    const char *start = *line + strspn(*line, blanks);
    const size_t length_bytes = strcspn(start, blanks);
    const size_t kept_bytes = length_bytes < SIM_WORD_MAX ? length_bytes : SIM_WORD_MAX - 1;
    memcpy(word, start, kept_bytes);
    word[kept_bytes] = '\0';
    /* A word cut short must not pass for a shorter number. */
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

/* Copies a line with single spaces between its words. Fails if that is too long. */
static bool copy_tidily(const char *line, char tidy[SIM_LINE_MAX], struct error *error)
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

bool sim_find(const struct pack *pack, const char *word, unsigned kinds, const char *what,
              int *thing, struct error *error)
{
    *thing = pack_find(pack, word);
    if (*thing != PACK_NONE && (kinds & 1U << pack->things[*thing].kind) != 0)
        return true;
    if (*thing != PACK_NONE)
        return error_set(error, ERROR_REFUSED, "'%s' is not %s", word, what);
    const char *nearest = error != NULL ? pack_nearest(pack, word, kinds) : NULL;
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
    if (strchr(word, ',') != NULL && !num_parse(word, &number, error))
        return false;
    if (!num_parse(word, &number, NULL) || num_is_zero(number) ||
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

bool sim_find_work(const struct pack *pack, const char *word, int *thing, struct error *error)
{
    if (!sim_find(pack, word, 1U << PACK_GENERATOR, "a work for the race", thing, error))
        return false;
    return pack->things[*thing].generator.fall_ft != PACK_NONE ||
           error_set(error, ERROR_REFUSED, "'%s' does not stand on the race", word);
}

static bool read_arg(const struct pack *pack, enum sim_arg arg, const char *word, int index,
                     struct sim_move *move, struct error *error)
{
    int *thing = &move->things[index];
    switch (arg) {
    case SIM_ARG_THING:
        return sim_find(pack, word, KINDS_SOLD, "something to buy", thing, error);
    case SIM_ARG_CHOICE:
        return sim_find(pack, word, 1U << PACK_CHOICE, "a choice", thing, error);
    case SIM_ARG_WORK:
        return sim_find_work(pack, word, thing, error);
    case SIM_ARG_LAYER:
        return sim_find(pack, word, 1U << PACK_LAYER, "a layer to reset", thing, error);
    case SIM_ARG_PORT:
        return sim_find(pack, word, 1U << PACK_PORT, "a port", thing, error);
    case SIM_ARG_PLACE:
        return text_same(word, "home") ||
               sim_find(pack, word, 1U << PACK_PORT, "a port, or home", thing, error);
    case SIM_ARG_NOTCH:
        return sim_find(pack, word, 1U << PACK_NOTCH, "a notch", thing, error);
    case SIM_ARG_COUNT:
        return read_whole(word, "max", &move->numbers[index], error);
    case SIM_ARG_POSITION:
        return read_position(word, NULL, &move->numbers[index], error);
    case SIM_ARG_POSITIONS:
        return read_position(word, "all", &move->numbers[index], error);
    default:
        return read_name(word, move->name, error);
    }
}

static bool refuse_verb(const char *line, struct error *error)
{
    char word[SIM_WORD_MAX];
    if (!sim_word(&line, word))
        return error_set(error, ERROR_USAGE, "the command is empty");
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
    return false;
}

static bool is_sold(const struct pack *pack, const char *word)
{
    const int thing = pack_find(pack, word);
    return thing != PACK_NONE && (KINDS_SOLD & 1U << pack->things[thing].kind) != 0;
}

/* "queue move" is a purchase in a pack that sells a thing called "move". */
static enum sim_verb verb_for(const struct pack *pack, const char *line)
{
    const enum sim_verb verb = sim_verb_of(line);
    char word[SIM_WORD_MAX];
    if (verb < SIM_QUEUE_MOVE || verb > SIM_QUEUE_SET || !sim_word(&line, word) ||
        !sim_word(&line, word))
        return verb;
    return is_sold(pack, word) ? SIM_QUEUE : verb;
}

bool sim_move_read(const struct pack *pack, const char *line, struct sim_move *move,
                   struct error *error)
{
    move->verb = verb_for(pack, line);
    if (move->verb == SIM_VERBS)
        return refuse_verb(line, error);
    const struct sim_verb_info *info = sim_verb_info(move->verb);
    char word[SIM_WORD_MAX];
    for (const char *name = info->name; sim_word(&name, word);)
        (void)sim_word(&line, word);
    move->rest = "";
    for (int i = 0; i < SIM_ARGS_MAX; i++) {
        move->things[i] = PACK_NONE;
        move->numbers[i] = 1;
        if (info->args[i] == SIM_ARG_REST) {
            move->rest = line + strspn(line, blanks);
            line = "";
        } else if (info->args[i] != SIM_ARG_NONE && sim_word(&line, word)) {
            if (!read_arg(pack, info->args[i], word, i, move, error))
                return false;
        } else if (info->args[i] != SIM_ARG_NONE && info->args[i] != SIM_ARG_COUNT) {
            return error_set(error, ERROR_USAGE, "usage: %s", info->usage);
        }
    }
    return !sim_word(&line, word) ||
           error_set(error, ERROR_USAGE, "unexpected '%s'; usage: %s", word, info->usage);
}

static bool is_orderable(const struct pack *pack, int thing)
{
    const struct pack_list members = pack->things[thing].members;
    for (int i = 0; i < members.count; i++) {
        const struct pack_thing *member = &pack->things[members.things[i]];
        if (member->kind >= PACK_GENERATOR && member->kind <= PACK_CHOICE &&
            member->resets == PACK_NONE)
            return true;
    }
    return false;
}

static bool holds_passing(const struct pack *pack, int thing)
{
    const struct pack_list members = pack->things[thing].members;
    for (int i = 0; i < members.count; i++) {
        if (pack->things[members.things[i]].lasts == 0)
            return true;
    }
    return false;
}

static bool read_order_target(const struct pack *pack, const char **line, struct sim_order *order,
                              struct error *error)
{
    const bool reset = sim_keyword(line, "reset");
    char word[SIM_WORD_MAX];
    if ((!reset && !sim_keyword(line, "buy")) || !sim_word(line, word))
        return error_set(error, ERROR_USAGE,
                         "an order is 'buy THING [if CONDITION]' or 'reset LAYER [if CONDITION]'");
    if (!reset)
        return sim_find(pack, word, KINDS_SOLD | 1U << PACK_TAG, "something to buy", &order->thing,
                        error) &&
               (is_orderable(pack, order->thing) ||
                error_set(error, ERROR_REFUSED, "the foreman has nothing to buy in '%s'", word));
    if (!sim_find(pack, word, 1U << PACK_LAYER, "a layer to reset", &order->thing, error))
        return false;
    const struct pack_layer *layer = &pack->things[order->thing].layer;
    return (layer->by_hand && layer->gives != PACK_NONE) ||
           error_set(error, ERROR_REFUSED, "'%s' cannot be reset by an order", word);
}

bool sim_order_parse(const struct pack *pack, const char *string, struct sim_order *order,
                     struct error *error)
{
    *order = (struct sim_order){.on = !sim_keyword(&string, "off")};
    const char *line = order->text;
    if (!copy_tidily(string, order->text, error) || !read_order_target(pack, &line, order, error))
        return false;
    order->passing_only = holds_passing(pack, order->thing);
    if (*line == '\0')
        return true;
    if (!sim_keyword(&line, "if"))
        return error_set(error, ERROR_USAGE, "expected 'if' at '%s'", line + 1);
    if (*line == '\0')
        return error_set(error, ERROR_USAGE, "a condition must follow 'if'");
    const bool reset = pack->things[order->thing].kind == PACK_LAYER;
    if (!pack_cond_parse(pack, line + 1, reset ? PACK_COND_RESET : PACK_COND_BUY, order->terms,
                         &order->term_count, error))
        return false;
    for (int i = 0; i < order->term_count; i++) {
        if (order->terms[i].gauge == PACK_GAUGE_GAIN && order->terms[i].thing == PACK_NONE)
            order->terms[i].thing = order->thing;
    }
    return true;
}

static bool read_reset_entry(const struct pack *pack, const char *line, struct sim_entry *entry,
                             struct error *error)
{
    char word[SIM_WORD_MAX];
    entry->kind = SIM_ENTRY_RESET;
    if (!sim_word(&line, word))
        return error_set(error, ERROR_USAGE, "usage: queue reset LAYER [GAIN]");
    if (!sim_find(pack, word, 1U << PACK_LAYER, "a layer to reset", &entry->thing, error))
        return false;
    const bool gives = pack->things[entry->thing].layer.gives != PACK_NONE;
    if (gives && sim_word(&line, word) && !num_parse(word, &entry->gain, error))
        return false;
    if (gives && num_less(entry->gain, NUM_ONE))
        entry->gain = NUM_ONE;
    return !sim_word(&line, word) ||
           error_set(error, ERROR_USAGE, "unexpected '%s'; usage: queue reset LAYER%s", word,
                     gives ? " [GAIN]" : "");
}

static bool read_buy_entry(const struct pack *pack, const struct sim_move *move,
                           struct sim_entry *entry, struct error *error)
{
    const struct pack_thing *thing = &pack->things[move->things[0]];
    const int64_t most = thing->limit < SIM_QUEUE_COUNT_MAX ? thing->limit : SIM_QUEUE_COUNT_MAX;
    if (move->numbers[1] > most)
        return error_set(error, ERROR_REFUSED, "at most %lld of %s can be queued at once",
                         (long long)most, thing->id);
    entry->kind = SIM_ENTRY_BUY;
    entry->count = move->numbers[1];
    (void)snprintf(entry->text, sizeof entry->text, "buy %s", thing->id);
    return true;
}

/* "stand 5" is short for "buy stand 5". */
static bool is_shorthand(const struct pack *pack, const char *line)
{
    char word[SIM_WORD_MAX];
    const char *rest = line;
    if (sim_keyword(&rest, "buy") && sim_word(&rest, word) && pack_find(pack, word) != PACK_NONE)
        return false;
    rest = line;
    (void)sim_word(&rest, word);
    return is_sold(pack, word) || sim_verb_of(line) == SIM_VERBS;
}

bool sim_entry_parse(const struct pack *pack, const char *string, struct sim_entry *entry,
                     struct error *error)
{
    *entry = (struct sim_entry){.kind = SIM_ENTRY_OTHER, .thing = PACK_NONE, .count = 1};
    char tidy[SIM_LINE_MAX];
    if (!copy_tidily(string, tidy, error))
        return false;
    if (tidy[0] == '\0')
        return error_set(error, ERROR_USAGE, "usage: %s", sim_verb_info(SIM_QUEUE)->usage);
    char line[SIM_LINE_MAX + 4];
    (void)snprintf(line, sizeof line, "%s%s", is_shorthand(pack, tidy) ? "buy " : "", tidy);
    text_copy(entry->text, sizeof entry->text, line);
    const char *rest = line;
    if (sim_keyword(&rest, "reset"))
        return read_reset_entry(pack, rest, entry, error);
    struct sim_move move;
    if (!sim_move_read(pack, line, &move, error))
        return false;
    if (!sim_verb_info(move.verb)->queueable)
        return error_set(error, ERROR_USAGE, "'%s' cannot be queued",
                         sim_verb_info(move.verb)->name);
    entry->thing = move.things[0];
    if (move.verb == SIM_BUY && move.numbers[1] != SIM_ALL)
        return read_buy_entry(pack, &move, entry, error);
    struct sim_order order;
    return move.verb != SIM_ORDER || sim_order_parse(pack, move.rest, &order, error);
}
