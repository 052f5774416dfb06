/* What a save is told when it has taken a new revision of its pack, in mill.h. */
#include <string.h>

#include "describe/mill.h"

bool describe_has_revision_news(const struct sim *sim)
{
    PACK_EACH (query_pack(sim), PACK_NEWS, news)
        if (query_holds(sim, query_pack(sim)->things[news].needs))
            return true;
    return false;
}

void describe_revision(const struct describe_context *context, struct rows *rows)
{
    const struct pack *pack = query_pack(context->sim);
    rows_add(rows, "revised", TONE_TITLE, "", DESCRIBE_REVISED);
    PACK_EACH (pack, PACK_NEWS, news) {
        const struct pack_thing *it = &pack->things[news];
        const bool titled = strcmp(it->title, it->id) != 0;
        if (query_holds(context->sim, it->needs))
            rows_add(rows, "news", titled ? TONE_PLAIN : TONE_STORY, titled ? it->title : "", "%s",
                     it->text)
                ->gap = !context->typed;
    }
}
