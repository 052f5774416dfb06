/* What is said only of notches, in resets.h. */
#include <stdlib.h>

#include "describe/resets/resets.h"
#include "describe/words.h"
#include "predict/loss.h"
#include "query/world/ports.h"

struct query_line describe_notches(const struct sim *sim, bool briefly)
{
    const struct pack *pack = query_pack(sim);
    const char *form = briefly ? pack_fiction(pack, PACK_FICTION_NOTCH_SHORT, "{0} turned")
                               : pack_fiction(pack, PACK_FICTION_NOTCH_LINE, "Notches turned: {0}");
    const char *open = strchr(form, '{');
    const char *close = open == NULL ? NULL : strchr(open, '}');
    int64_t count = 0;
    if (close == NULL || close - open > 16 ||
        !text_to_int(query_line("%.*s", (int)(close - open - 1), open + 1).text, &count))
        return query_line("%s", form);
    PACK_EACH (pack, PACK_NOTCH, notch)
        count += query_count(sim, notch);
    return query_line("%.*s%lld%s", (int)(open - form), form, (long long)count, close + 1);
}

void describe_notch_layer(const struct describe_context *context, int layer, struct rows *rows)
{
    const struct pack *pack = query_pack(context->sim);
    struct query_line does = query_line("%s", pack_fiction(pack, PACK_FICTION_NOTCH_TEXT, ""));
    if (query_any_seen(context->sim, PACK_PORT))
        query_line_join(&does, " ",
                        "A notch may silence some ports, which breaks any chain of ships through "
                        "them, and make others export more.");
    rows_add(rows, "notches", TONE_TITLE, "", "%s", describe_notches(context->sim, false).text);
    rows_add(rows, "text", TONE_FLAVOUR, "", "%s", query_text(context->sim, layer));
    rows_add(rows, "does", TONE_PLAIN, "", "%s", does.text);
}

void describe_resonance(const struct describe_context *context, int notch, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const char *label = "In tune";
    PACK_EACH (query_pack(sim), PACK_PORT, port) {
        if (!query_seen(sim, port) || query_notch_pitch(sim, notch, port) != QUERY_RESONANT)
            continue;
        const struct pack_thing *it = &query_pack(sim)->things[port];
        struct query_port facts;
        query_port(sim, port, &facts);
        if (facts.silent)
            rows_add(rows, "resonance", TONE_DIM, label, "%s stays silent", it->title);
        else
            rows_add(rows, "resonance", TONE_GOOD, label, "%s exports %s", it->title,
                     describe_effects_words(sim, it->port.resonance, context->notation).text);
        label = "";
    }
}

/* The layer's effects begin with the first notch, on top of the notch's own. */
void describe_first_notch(const struct describe_context *context, int notch, struct rows *rows)
{
    const int layer = query_pack(context->sim)->things[notch].resets;
    const struct pack_effects effects = query_pack(context->sim)->things[layer].effects;
    if (query_count(context->sim, layer) == 0 && effects.count > 0)
        rows_add(rows, "first", TONE_WARN, "If first", "also %s",
                 describe_effects_words(context->sim, effects, context->notation).text);
}

void describe_notch_warnings(const struct describe_context *context, int notch, bool ports,
                             struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_line silenced = {0};
    struct query_things endings = {0};
    if (query_count(sim, notch) > 0)
        return;
    PACK_EACH (query_pack(sim), PACK_PORT, port) {
        struct query_port facts;
        query_port(sim, port, &facts);
        if (query_seen(sim, port) && !facts.silent &&
            query_notch_pitch(sim, notch, port) == QUERY_SILENT)
            query_line_join(&silenced, ", ", query_title(sim, port));
    }
    if (ports && silenced.text[0] != '\0')
        rows_add(rows, "silences", TONE_WARN, "", "It silences %s.", silenced.text);
    predict_ruled_out(sim, notch, &endings);
    for (int i = 0; i < endings.count; i++)
        rows_add(rows, "rules_out", TONE_BAD, "", "It rules out the ending \"%s\".",
                 query_title(sim, endings.items[i]))
            ->id = query_id(sim, endings.items[i]);
    free(endings.items);
}
