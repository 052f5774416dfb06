/* The reports in report.h that are tables of text. */
#include <stdlib.h>

#include "base/utf8.h"
#include "describe/report.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "predict/times.h"
#include "query/book.h"
#include "query/shop.h"

enum {
    TITLE_COLUMNS_MAX = 32
};

enum column {
    ID,
    TITLE,
    OWN,
    PRICE,
    READY,
    COLUMNS
};

struct cells {
    struct query_line at[COLUMNS];
};

static void list_cells(const struct sim *sim, const struct predict_times *times, int thing,
                       enum num_notation notation, struct cells *cells)
{
    struct query_row row;
    query_row(sim, thing, &row);
    const struct predict_time time = predict_time_afford(times, thing);
    cells->at[ID] = query_line("%s", query_id(sim, thing));
    const char *title = query_title(sim, thing);
    const size_t title_bytes = utf8_fit(title, TITLE_COLUMNS_MAX);
    cells->at[TITLE] =
        query_line("%.*s%s", (int)title_bytes, title, title[title_bytes] != '\0' ? "~" : "");
    cells->at[OWN] =
        query_line("%s", row.kind == PACK_GENERATOR ? query_count_text(row.own).text : "");
    cells->at[PRICE] = row.price.count > 0
                           ? describe_amounts_words(sim, &row.price, notation, NUM_UP)
                           : query_line("free");
    cells->at[READY] = row.bar != SIM_BLOCKER_NONE && time.tick == SIM_NEVER
                           ? describe_blocker_words(sim, thing, notation)
                           : describe_time_words(sim, time);
}

static void write_cells(const struct cells *cells, const int widths[COLUMNS], struct text *out)
{
    for (enum column column = ID; column < READY; column++) {
        const char *text = cells->at[column].text;
        const int gap = widths[column] - utf8_columns(text);
        const bool right = column == OWN || column == PRICE;
        text_printf(out, "%*s%s%*s  ", right ? gap : 0, "", text, right ? 0 : gap, "");
    }
    text_printf(out, "%s\n", cells->at[READY].text);
}

static void widen(int widths[COLUMNS], const struct cells *cells)
{
    for (enum column column = ID; column < COLUMNS; column++) {
        const int width = utf8_columns(cells->at[column].text);
        widths[column] = width > widths[column] ? width : widths[column];
    }
}

static void list_rows(const struct sim *sim, const struct predict_times *times,
                      const struct query_things *things, enum num_notation notation,
                      struct text *out)
{
    static const struct cells heading = {{{"id"}, {"name"}, {"own"}, {"price"}, {"ready"}}};
    struct cells cells;
    int widths[COLUMNS] = {0};
    widen(widths, &heading);
    for (int i = 0; i < things->count; i++) {
        list_cells(sim, times, things->items[i], notation, &cells);
        widen(widths, &cells);
    }
    write_cells(&heading, widths, out);
    for (int i = 0; i < things->count; i++) {
        list_cells(sim, times, things->items[i], notation, &cells);
        write_cells(&cells, widths, out);
    }
}

static void list_topic(const struct describe_context *context, const char *heading,
                       topic_page_fn *topic, struct text *out)
{
    struct rows rows = {0};
    rows_add(&rows, "heading", TONE_TITLE, "", "%s", heading)->gap = true;
    topic(context, &rows);
    if (rows_find(&rows, "none") == NULL)
        rows_text(&rows, out);
    rows_free(&rows);
}

void describe_list_text(const struct sim *sim, enum num_notation notation, struct text *out)
{
    struct query_things things = {0};
    struct describe_context context = describe_open(sim, notation);
    query_shop(sim, QUERY_FOR_SALE, &things);

    if (query_paused(sim))
        text_add(out, "Paused: times count from when the game is resumed.\n");
    if (things.count == 0)
        text_add(out, "Nothing is for sale yet.\n");
    else
        list_rows(sim, describe_times(&context), &things, notation, out);
    list_topic(&context, "Queue", topic_queue, out);
    list_topic(&context, "Orders", topic_orders, out);
    describe_close(&context);
    free(things.items);
}

void describe_firsts_text(const struct sim *sim, struct text *out)
{
    struct query_things things = {0};
    query_firsts(sim, -1, &things);
    for (int i = 0; i < things.count; i++) {
        const struct pack_thing *it = &query_pack(sim)->things[things.items[i]];
        const long long seconds = query_first_tick(sim, things.items[i]) / SIM_TICKS_PER_S;
        text_printf(out, "%4lld:%02lld:%02lld  %-11s  %s\n", seconds / 3600, seconds / 60 % 60,
                    seconds % 60, query_kind_name(it->kind), it->id);
    }
    free(things.items);
}
