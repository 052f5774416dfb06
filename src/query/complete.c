#include "query/complete.h"

#include "base/mem.h"
#include "pack/traits.h"
#include "query/foreman.h"
#include "query/shop.h"
#include "query/world/itinerary.h"
#include "query/world/millrace.h"
#include "query/world/sea.h"
#include "query/world/sluices.h"
#include "query/world/story.h"
#include "sim/state.h"

enum {
    WORDS_MAX = 64
};

struct completion {
    const struct sim *sim;
    const char *start; /* of the word being typed */
    struct text *out;
    size_t first_byte; /* of this completion's words in `out` */
};

/* The whole words before the one being typed. */
struct words {
    char (*at)[PACK_ID_MAX + 1];
    int count;
};

static struct words after(struct words words, int count)
{
    return (struct words){words.at + count, words.count - count};
}

static bool is_offered(const struct completion *completion, const char *word, size_t word_bytes,
                       size_t end_byte)
{
    const char *all = text_string(completion->out);
    for (const char *line = all + completion->first_byte; line < all + end_byte;
         line += strcspn(line, "\n") + 1)
        if (strncmp(line, word, word_bytes) == 0 && line[word_bytes] == '\n')
            return true;
    return false;
}

/* Offers the first word of `phrase`, unless it is in `out` before `end_byte`. Ids all differ, so a
 * run of them, which may be very long, is not checked against itself. */
static void offer_new(struct completion *completion, const char *phrase, size_t end_byte)
{
    const size_t word_bytes = strcspn(phrase, " ");
    for (size_t i = 0; completion->start[i] != '\0'; i++)
        if (i == word_bytes || text_lower(completion->start[i]) != text_lower(phrase[i]))
            return;
    if (word_bytes > 0 && !is_offered(completion, phrase, word_bytes, end_byte)) {
        text_add_bytes(completion->out, phrase, word_bytes);
        text_add(completion->out, "\n");
    }
}

static void offer(struct completion *completion, const char *phrase)
{
    offer_new(completion, phrase, completion->out->length_bytes);
}

static bool tag_is_known(const struct sim *sim, int tag)
{
    const struct pack_list members = sim->pack->things[tag].members;
    for (int i = 0; i < members.count; i++)
        if (pack_kind_in(sim->pack->things[members.things[i]].kind,
                         PACK_STOCKED | PACK_BIT(PACK_UPGRADE)) &&
            query_seen(sim, members.things[i]))
            return true;
    return false;
}

static void offer_kind(struct completion *completion, enum pack_kind kind)
{
    const struct sim *sim = completion->sim;
    const size_t end_byte = completion->out->length_bytes;
    PACK_EACH (sim->pack, kind, thing)
        if (kind == PACK_TAG ? tag_is_known(sim, thing) : query_seen(sim, thing))
            offer_new(completion, sim->pack->things[thing].id, end_byte);
}

static void offer_shelves(struct completion *completion, unsigned shelves, bool works_only)
{
    const struct pack *pack = completion->sim->pack;
    const size_t end_byte = completion->out->length_bytes;
    PACK_EACH_OF (pack, PACK_SOLD, thing)
        if ((query_shelf(completion->sim, thing) & shelves) != 0 &&
            (!works_only || pack->things[thing].generator.fall_ft != PACK_NONE))
            offer_new(completion, pack->things[thing].id, end_byte);
}

static void offer_names(struct completion *completion, const char *verb_name)
{
    char names[SIM_SAVED_MAX][SIM_NAME_MAX];
    const struct query_line kind = query_line("%.*s", (int)strcspn(verb_name, " "), verb_name);
    const int count = query_saved_names(completion->sim, kind.text, names);
    for (int i = 0; i < count; i++)
        offer(completion, names[i]);
}

static void offer_arg(struct completion *completion, const struct sim_verb_info *verb, int index)
{
    switch (index < SIM_ARGS_MAX ? verb->args[index] : SIM_ARG_NONE) {
    case SIM_ARG_THING:
        offer_shelves(completion, QUERY_FOR_SALE, false);
        break;
    case SIM_ARG_CHOICE:
        offer_shelves(completion, QUERY_CHOICES, false);
        break;
    case SIM_ARG_WORK:
        offer_shelves(completion, QUERY_GENERATORS, true);
        break;
    case SIM_ARG_NOTCH:
        offer_shelves(completion, QUERY_NOTCHES, false);
        break;
    case SIM_ARG_ANSWER:
        PACK_EACH (completion->sim->pack, PACK_ANSWER, answer)
            if (query_answer_is_open(completion->sim, answer))
                offer(completion, query_id(completion->sim, answer));
        break;
    case SIM_ARG_GIFT:
        PACK_EACH (completion->sim->pack, PACK_GIFT, gift)
            if (verb->verb == SIM_GIFT_KEEP ? gift == completion->sim->sea.gift
                                            : query_count(completion->sim, gift) > 0)
                offer(completion, query_id(completion->sim, gift));
        break;
    case SIM_ARG_LAYER:
        offer_kind(completion, PACK_LAYER);
        break;
    case SIM_ARG_PLACE:
        offer(completion, "home");
        offer_kind(completion, PACK_PORT);
        break;
    case SIM_ARG_PORT:
        offer_kind(completion, PACK_PORT);
        break;
    case SIM_ARG_COUNT:
        offer(completion, "max");
        break;
    case SIM_ARG_POSITIONS:
        offer(completion, "all");
        break;
    case SIM_ARG_NAME:
        offer_names(completion, verb->name);
        break;
    case SIM_ARG_NONE:
    case SIM_ARG_POSITION:
    case SIM_ARG_REST:
        break;
    }
}

static void complete_condition(struct completion *completion, const char *last, bool resets)
{
    static const char *const gauges[] = {"made", "income", "age"};
    if (text_same(last, "if") || text_same(last, "and")) {
        offer(completion, resets ? "gain" : "price");
        offer(completion, resets ? "" : "count");
        for (size_t i = 0; i < MEM_COUNT(gauges); i++)
            offer(completion, gauges[i]);
        offer_kind(completion, PACK_RESOURCE);
        offer_kind(completion, PACK_GENERATOR);
    } else if (text_same(last, "made") || text_same(last, "income") || text_same(last, "ever")) {
        offer_kind(completion, PACK_RESOURCE);
    } else if (text_is_digit(last[0]) || last[0] == '.') {
        offer(completion, "and");
    } else if (strchr("<>=", last[0]) == NULL) {
        offer(completion, "<");
        offer(completion, "<=");
        offer(completion, "=");
        offer(completion, ">=");
        offer(completion, ">");
    }
}

static void complete_order(struct completion *completion, struct words words)
{
    const bool resets = words.count > 0 && text_same(words.at[0], "reset");
    if (words.count == 0) {
        offer(completion, "buy");
        offer(completion, sim_has(completion->sim, PACK_FEATURE_AUTO_RESET) &&
                                  query_verb_known(completion->sim, SIM_RESET)
                              ? "reset"
                              : "");
    } else if (words.count == 1 && resets) {
        offer_kind(completion, PACK_LAYER);
    } else if (words.count == 1) {
        offer_shelves(completion, QUERY_GENERATORS | QUERY_UPGRADES | QUERY_LASTING, false);
        offer_kind(completion, PACK_TAG);
    } else if (words.count == 2) {
        offer(completion, "if");
    } else {
        complete_condition(completion, words.at[words.count - 1], resets);
    }
}

/* After `words`, which are gates and rows in turn: a gate, or the row that the last one has now. */
static void complete_rows(struct completion *completion, struct words words)
{
    const struct sim *sim = completion->sim;
    struct query_sluices sluices;
    query_sluices(sim, &sluices);
    for (int i = 0; i < sluices.waters.site.gate_count; i++) {
        if (words.count % 2 == 0)
            offer(completion, sluices.waters.gate_ids[i]);
        else if (text_same(words.at[words.count - 1], sluices.waters.gate_ids[i]))
            offer(completion, sluices.table.rows[i]);
    }
    /* The gates of other mills are many, so they wait for a first letter. */
    PACK_EACH (sim->pack, PACK_GATE, gate)
        if (words.count % 2 == 0 && completion->start[0] != '\0' && query_gate_known(sim, gate))
            offer(completion, sim->pack->things[gate].id);
}

static void complete_leg(struct completion *completion, struct words words)
{
    bool has_with = false;
    for (int i = 1; i < words.count; i++)
        has_with = has_with || text_same(words.at[i], "with");
    if (words.count == 1)
        offer(completion, "via");
    else
        offer_kind(completion, has_with ? PACK_CHOICE : PACK_PORT);
    if (words.count > 0 && !has_with && !text_same(words.at[words.count - 1], "via"))
        offer(completion, "with");
}

/* The first word of a command, or the second of one that has two. */
static void offer_verbs(struct completion *completion, struct words words, bool queued)
{
    for (enum sim_verb verb = 0; verb < SIM_VERBS && words.count < 2; verb++) {
        const struct sim_verb_info *info = sim_verb_info(verb);
        const char *space = strchr(info->name, ' ');
        if (!query_verb_known(completion->sim, verb) ||
            (queued && (info->flags & SIM_QUEUEABLE) == 0))
            continue;
        if (words.count == 0)
            offer(completion, info->name);
        else if (space != NULL &&
                 text_same(query_line("%s%s", words.at[0], space).text, info->name))
            offer(completion, space + 1);
    }
}

static enum sim_verb verb_in(struct words words)
{
    if (words.count == 0)
        return SIM_VERBS;
    return sim_verb_of(query_line("%s %s", words.at[0], words.count > 1 ? words.at[1] : "").text);
}

static void complete_command(struct completion *completion, struct words words, bool queued)
{
    offer_verbs(completion, words, queued);
    const enum sim_verb verb = verb_in(words);
    if (verb == SIM_VERBS)
        return;
    const struct sim_verb_info *info = sim_verb_info(verb);
    const struct words args = after(words, strchr(info->name, ' ') != NULL ? 2 : 1);
    if (verb == SIM_ORDER)
        complete_order(completion, args);
    else if (verb == SIM_ORDER_EDIT && args.count > 0)
        complete_order(completion, after(args, 1));
    else if (verb == SIM_ITINERARY_ADD || (verb == SIM_ITINERARY_EDIT && args.count > 0))
        complete_leg(completion, after(args, verb == SIM_ITINERARY_EDIT));
    else if (verb == SIM_LAYOUT_SET || (verb == SIM_LAYOUT_SAVE && args.count > 0))
        offer_shelves(completion, QUERY_GENERATORS, true);
    else if (verb == SIM_SLUICES_SET || (verb == SIM_SLUICES_SAVE && args.count > 0))
        complete_rows(completion, after(args, verb == SIM_SLUICES_SAVE));
    else if (verb != SIM_QUEUE && !(queued && verb == SIM_BUY && args.count > 0))
        offer_arg(completion, info, args.count);
}

size_t query_complete(const struct sim *sim, const char *line, struct text *words)
{
    char whole[WORDS_MAX][PACK_ID_MAX + 1];
    struct words before = {whole, 0};
    const char *start = line + strspn(line, " ");
    for (size_t bytes = strcspn(start, " "); start[bytes] != '\0'; bytes = strcspn(start, " ")) {
        if (before.count < WORDS_MAX)
            text_copy(whole[before.count++], bytes < PACK_ID_MAX ? bytes + 1 : PACK_ID_MAX + 1,
                      start);
        start += bytes + strspn(start + bytes, " ");
    }
    struct completion completion = {sim, start, words, words->length_bytes};
    if (verb_in(before) == SIM_QUEUE) {
        if (before.count == 1)
            offer_shelves(&completion, QUERY_FOR_SALE, false);
        complete_command(&completion, after(before, 1), true);
    }
    complete_command(&completion, before, false);
    return (size_t)(start - line);
}

const struct sim_verb_info *query_verb_of(const char *line)
{
    const enum sim_verb verb = sim_verb_of(line);
    return verb == SIM_VERBS ? NULL : sim_verb_info(verb);
}

const struct sim_verb_info *query_verb(enum sim_verb verb)
{
    return sim_verb_info(verb);
}

/* Whether the player has seen anything that an argument could name. */
static bool has_any(const struct sim *sim, enum sim_arg arg)
{
    switch (arg) {
    case SIM_ARG_CHOICE:
        return query_any_seen(sim, PACK_CHOICE);
    case SIM_ARG_ANSWER:
        return query_any_seen(sim, PACK_ANSWER);
    case SIM_ARG_GIFT:
        return query_any_seen(sim, PACK_GIFT);
    case SIM_ARG_LAYER:
        return query_any_seen(sim, PACK_LAYER);
    case SIM_ARG_NOTCH:
        return query_any_seen(sim, PACK_NOTCH);
    case SIM_ARG_PORT:
    case SIM_ARG_PLACE:
        return query_any_seen(sim, PACK_PORT);
    case SIM_ARG_NONE:
    case SIM_ARG_THING:
    case SIM_ARG_WORK:
    case SIM_ARG_COUNT:
    case SIM_ARG_POSITION:
    case SIM_ARG_POSITIONS:
    case SIM_ARG_NAME:
    case SIM_ARG_REST:
        break;
    }
    return true;
}

bool query_verb_known(const struct sim *sim, enum sim_verb verb)
{
    const struct sim_verb_info *info = sim_verb_info(verb);
    if (info->feature == PACK_FEATURE_RACE)
        return query_millrace_open(sim);
    if (info->feature == PACK_FEATURE_SLUICES && pack_count(sim->pack, PACK_GATE) == 0)
        return false;
    if (strncmp(info->name, "itinerary ", strlen("itinerary ")) == 0)
        return query_itinerary_open(sim);
    if (verb == SIM_CRANK)
        return sim->pack->crank.count > 0;
    if (verb == SIM_LANDFALL)
        return query_sea_open(sim);
    return (info->feature == SIM_ALWAYS || sim_has(sim, info->feature)) &&
           has_any(sim, verb == SIM_ABANDON ? SIM_ARG_PORT : info->args[0]);
}
