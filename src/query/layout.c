#include "query/layout.h"

#include "sim/list.h"
#include "sim/millrace/millrace.h"
#include "sim/state.h"

struct query_layout query_layout(const struct sim *sim)
{
    struct query_layout layout;
    memcpy(layout.works, query_mill(sim)->site, sizeof layout.works);
    return layout;
}

bool query_layout_read(const struct sim *sim, const char *words, struct query_layout *layout)
{
    struct query_layout read;
    if (!sim_layout_parse(sim, words, read.works, NULL))
        return false;
    *layout = read;
    return true;
}

bool query_layout_saved(const struct sim *sim, const char *name, struct query_layout *layout)
{
    struct text body = {0};
    const bool good =
        sim_saved(sim, "layout", name, &body) && query_layout_read(sim, text_string(&body), layout);
    text_free(&body);
    return good;
}

/* An empty race is "-", since `layout save NAME` with no word means the running layout. */
struct query_layout_text query_layout_text(const struct sim *sim, const char *start,
                                           const struct query_layout *layout)
{
    int sites = PACK_SITES_MAX;
    while (sites > 1 && layout->works[sites - 1] == PACK_NONE)
        sites--;
    struct text words = {0};
    text_add(&words, start);
    for (int site = 0; site < sites; site++)
        text_printf(&words, " %s",
                    layout->works[site] == PACK_NONE ? "-" : query_id(sim, layout->works[site]));
    struct query_layout_text line;
    text_copy(line.text, sizeof line.text, text_string(&words));
    text_free(&words);
    return line;
}

bool query_layout_same(const struct query_layout *a, const struct query_layout *b)
{
    return memcmp(a->works, b->works, sizeof a->works) == 0;
}

int query_layout_site(const struct query_layout *layout, int work)
{
    for (int site = 0; site < PACK_SITES_MAX; site++)
        if (layout->works[site] == work)
            return site;
    return PACK_NONE;
}

void query_layout_put(struct query_layout *layout, int work, int site)
{
    if (work == PACK_NONE)
        layout->works[site] = PACK_NONE;
    else
        sim_millrace_place(layout->works, work, site);
}

static int nearest_empty(const struct query_layout *layout, int sites, int site)
{
    for (int away = 0; away < sites; away++) {
        if (site + away < sites && layout->works[site + away] == PACK_NONE)
            return site + away;
        if (site - away >= 0 && layout->works[site - away] == PACK_NONE)
            return site - away;
    }
    return sites - 1;
}

void query_layout_insert(struct query_layout *layout, int sites, int work, int site)
{
    const int from = work == PACK_NONE ? PACK_NONE : query_layout_site(layout, work);
    if (from != PACK_NONE)
        layout->works[from] = PACK_NONE;
    sim_list_move(layout->works, sizeof layout->works[0], nearest_empty(layout, sites, site), site);
    layout->works[site] = work;
}
