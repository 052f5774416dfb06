/* The labels under the sites of the race, in millrace_move.h. */
#include "describe/words.h"
#include "ui/views/millrace/millrace_move.h"
#include "ui/views/millrace/millrace_picture.h"

enum {
    LABEL_WIDTH_MAX = 21 /* so that it stays under its work */
};

enum naming {
    NUMBERED_TITLE,
    NUMBERED_ID,
    ID_ALONE,
};

static struct query_line name_words(const struct sim *sim, int work, int site, enum naming naming)
{
    if (work == PACK_NONE)
        return query_line("%d", site + 1);
    const struct query_line name =
        query_line_capital(naming == NUMBERED_TITLE ? query_title(sim, work) : query_id(sim, work));
    return naming == ID_ALONE ? name : query_line("%d %s", site + 1, name.text);
}

/* Finds the longest form of name that fits on every site, so that all the labels look alike. */
static enum naming naming_for(const struct sim *sim, const struct query_millrace *race, int room)
{
    enum naming naming = NUMBERED_TITLE;
    for (int site = 0; site < race->sites; site++)
        while (naming < ID_ALONE &&
               canvas_columns(name_words(sim, race->site[site].work, site, naming).text) > room)
            naming++;
    return naming;
}

static struct query_line state_words(const struct view_context *context,
                                     const struct query_site *site, int room)
{
    if (site->work == PACK_NONE)
        return query_line("%s", !site->drowns ? "" : room >= 6 ? "drowns" : "~");
    if (!site->working)
        return query_line("%s", room >= 7 ? describe_idle(site->idle) : "idle");
    struct query_line line = describe_factor_words(site->boost, context->notation);
    /* If room is short, decimals are dropped so that the sign of drowning still fits. */
    size_t end = strlen(line.text);
    while ((int)end + site->drowns > room && strchr(line.text, '.') != NULL &&
           strchr(line.text, 'e') == NULL && text_is_digit(line.text[end - 1]))
        line.text[--end] = '\0';
    if (line.text[end - 1] == '.')
        line.text[end - 1] = '\0';
    /* Then the thousands' comma goes, or what follows it, since a cut figure would mislead. */
    const int comma = (int)strcspn(line.text, ",");
    if ((int)end + site->drowns > room && comma + 4 == (int)strlen(line.text))
        line = query_line("%.*s%s", comma, line.text,
                          comma + 3 + site->drowns <= room ? line.text + comma + 1 : "k");
    query_line_add(&line, "%s", site->drowns ? "~" : "");
    return line;
}

static struct query_line power_words(const struct query_site *site, int steps, int room)
{
    const struct query_line line =
        query_line("%dhp %d/%d", site->power_hp, site->turning_steps, steps);
    return canvas_columns(line.text) <= room ? line
                                             : query_line("%d/%d", site->turning_steps, steps);
}

static void put(const struct canvas *cell, int y, unsigned ink, struct query_line line)
{
    canvas_text_part(cell, 0, y, ink, line.text, canvas_prefix(line.text, cell->width));
}

static struct query_line preview_words(const struct predict_move *move,
                                       const struct view_context *context, int at, int room)
{
    const struct query_site *site = &move->result.before.site[at];
    const struct query_site *then = &move->result.after.site[at];
    const struct query_line after = state_words(context, then, room - 1);
    if (site->work == then->work)
        return strcmp(state_words(context, site, room - 1).text, after.text) == 0
                   ? (struct query_line){0}
                   : query_line(">%s", after.text);
    if (then->work == PACK_NONE)
        return query_line(">empty");
    struct query_line line =
        query_line(">%s", name_words(context->sim, then->work, at, ID_ALONE).text);
    if (canvas_columns(line.text) + 1 + canvas_columns(after.text) <= room)
        query_line_join(&line, " ", after.text);
    return line;
}

static void draw_label(const struct predict_move *move, const struct view_context *context,
                       const struct canvas *cell, int at, enum naming naming)
{
    const struct query_site *site = &move->result.before.site[at];
    const struct query_line preview = preview_words(move, context, at, cell->width);
    const bool thrives = site->working && !site->drowns && !num_less(site->boost, NUM_ONE);
    put(cell, 0, site->working ? INK_PLAIN : INK_DIM,
        name_words(context->sim, site->work, at, naming));
    if (at == move->site)
        canvas_flag(cell, 0, 0, cell->width, INK_REVERSE | INK_BOLD);
    if (cell->height >= RACE_LABEL_ROWS || preview.text[0] == '\0')
        put(cell, 1, thrives ? INK_PLAIN : INK_WARN, state_words(context, site, cell->width));
    if (cell->height > RACE_LABEL_ROWS && site->power_hp > 0)
        put(cell, 2, site->turning_steps > 0 ? INK_WATER : INK_WARN,
            power_words(site, move->result.before.steps, cell->width));
    put(cell, cell->height - 1, INK_NEW, preview);
}

void race_labels_draw(const struct predict_move *move, const struct view_context *context,
                      const struct canvas *board, int picture_rows)
{
    const int sites = move->result.before.sites;
    const bool bare = picture_rows == 0 && sites > 0;
    const int width = bare ? board->width / sites : millrace_site_width(board->width, sites);
    const enum naming naming = naming_for(context->sim, &move->result.before, width - 1);
    for (int site = 0; site < sites; site++) {
        const int x = bare ? site * width : millrace_site_x(board->width, sites, site);
        const struct canvas column = canvas_part(board, x, 0, width, board->height);
        const int indent = !bare && width > LABEL_WIDTH_MAX ? width - LABEL_WIDTH_MAX : 0;
        const struct canvas cell = canvas_part(&column, indent, picture_rows, width - indent - 1,
                                               board->height - picture_rows);
        draw_label(move, context, &cell, site, naming);
        view_click_area(context, &column, site);
    }
}
