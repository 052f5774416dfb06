/* Reading an entry of the queue. */
#include <stdio.h>

#include "num/parse.h"
#include "sim/mechanic.h"
#include "sim/orders/orders.h"
#include "sim/orders/queue.h"
#include "sim/syntax.h"

static bool read_reset_entry(struct pack_scope scope, const char *line, struct sim_entry *entry,
                             struct error *error)
{
    char word[SIM_WORD_MAX];
    entry->kind = SIM_ENTRY_RESET;
    entry->home_only = true;
    if (!sim_word(&line, word))
        return error_set(error, ERROR_USAGE, "usage: queue reset LAYER [GAIN]");
    if (!sim_find(scope, word, PACK_BIT(PACK_LAYER), "a layer to reset", &entry->thing, error))
        return false;
    const bool gives = scope.pack->things[entry->thing].layer.gives != PACK_NONE;
    if (gives && sim_word(&line, word) && !num_parse_typed(word, &entry->gain, error))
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

/* "stand 5" is short for "buy stand 5". The id of a thing for sale wins over the name of a command,
 * so a command that is added later cannot change what an old entry means. */
static bool is_shorthand(const struct pack *pack, const char *line)
{
    char word[SIM_WORD_MAX];
    const char *rest = line;
    if (sim_keyword(&rest, "buy") && sim_word(&rest, word) && pack_find(pack, word) != PACK_NONE)
        return false;
    rest = line;
    (void)sim_word(&rest, word);
    return sim_is_sold(pack, word) || sim_verb_of(line) == SIM_VERBS;
}

bool sim_entry_parse(struct pack_scope scope, const char *string, struct sim_entry *entry,
                     struct error *error)
{
    *entry = (struct sim_entry){.kind = SIM_ENTRY_OTHER, .thing = PACK_NONE, .count = 1};
    char tidy[SIM_LINE_MAX];
    if (!sim_copy_tidily(string, tidy, error))
        return false;
    if (tidy[0] == '\0')
        return error_set(error, ERROR_USAGE, "usage: %s", sim_verb_info(SIM_QUEUE)->usage);
    char line[SIM_LINE_MAX + 4];
    (void)snprintf(line, sizeof line, "%s%s", is_shorthand(scope.pack, tidy) ? "buy " : "", tidy);
    text_copy(entry->text, sizeof entry->text, line);
    const char *rest = line;
    if (sim_keyword(&rest, "reset"))
        return read_reset_entry(scope, rest, entry, error);
    struct sim_move move;
    if (!sim_move_read(scope, line, &move, error))
        return false;
    if ((move.row->info.flags & SIM_QUEUEABLE) == 0)
        return error_set(error, ERROR_USAGE, "'%s' cannot be queued", move.row->info.name);
    entry->home_only = sim_move_is_home_only(scope.pack, &move);
    entry->thing = move.things[0];
    if (move.verb == SIM_BUY && move.numbers[1] != SIM_ALL)
        return read_buy_entry(scope.pack, &move, entry, error);
    struct sim_order order;
    return move.verb != SIM_ORDER || sim_order_read(scope, move.rest, &order, error);
}
