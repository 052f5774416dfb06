/* The reports in report.h that are tables of text. */
#include <stdlib.h>

#include "base/utf8.h"
#include "describe/report.h"
#include "describe/words.h"
#include "predict/times.h"
#include "query/book.h"
#include "query/foreman.h"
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

static void list_cells(const struct sim *sim, const struct query_times *times, int thing,
                       enum num_notation notation, struct cells *cells)
{
    struct query_row row;
    query_row(sim, thing, &row);
    const struct query_time time = query_time_afford(times, thing);
    cells->at[ID] = query_line("%s", query_id(sim, thing));
    const char *title = query_title(sim, thing);
    const size_t title_bytes = utf8_fit(title, TITLE_COLUMNS_MAX);
    cells->at[TITLE] =
        query_line("%.*s%s", (int)title_bytes, title, title[title_bytes] != '\0' ? "~" : "");
    cells->at[OWN] =
        query_line("%s", row.kind == PACK_GENERATOR ? query_count_text(row.own).text : "");
    cells->at[PRICE] = row.price.count > 0 ? query_amounts_words(sim, &row.price, notation, NUM_UP)
                                           : query_line("free");
    cells->at[READY] = row.bar != SIM_BLOCKER_NONE && time.tick == SIM_NEVER
                           ? query_blocker_words(sim, thing, notation)
                           : query_time_words(sim, time);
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

static void list_rows(const struct sim *sim, const struct query_times *times,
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

static void list_automation(const struct sim *sim, const struct query_times *times,
                            enum num_notation notation, struct text *out)
{
    for (int i = 0; i < query_queue_length(sim); i++) {
        struct query_entry entry;
        query_entry(sim, i, notation, &entry);
        const struct query_time time = query_time_entry(times, i);
        const bool stuck = time.tick == SIM_NEVER && entry.label[0] != '\0';
        text_printf(out, "%s%3d  %s: %s\n", i == 0 ? "\nQueue\n" : "", i + 1, entry.command.text,
                    stuck ? entry.label : query_time_words(sim, time).text);
    }
    for (int i = 0; i < query_order_count(sim); i++) {
        struct query_order order;
        query_order(sim, i, notation, &order);
        text_printf(out, "%s%3d  %s: %s\n", i == 0 ? "\nOrders\n" : "", i + 1, order.command,
                    order.why.text);
    }
}

void query_list_text(const struct sim *sim, enum num_notation notation, struct text *out)
{
    struct query_things things = {0};
    struct query_times *times = query_times_new();
    query_shop(sim, QUERY_FOR_SALE, &things);
    query_times_settle(times, sim);
    if (sim->paused)
        text_add(out, "Paused: times count from when the game is resumed.\n");
    if (things.count == 0)
        text_add(out, "Nothing is for sale yet.\n");
    else
        list_rows(sim, times, &things, notation, out);
    list_automation(sim, times, notation, out);
    query_times_free(times);
    free(things.items);
}

void query_firsts_text(const struct sim *sim, struct text *out)
{
    struct query_things things = {0};
    query_firsts(sim, -1, &things);
    for (int i = 0; i < things.count; i++) {
        const struct pack_thing *it = &sim->pack->things[things.items[i]];
        const long long seconds = query_first_tick(sim, things.items[i]) / SIM_TICKS_PER_S;
        text_printf(out, "%4lld:%02lld:%02lld  %-11s  %s\n", seconds / 3600, seconds / 60 % 60,
                    seconds % 60, query_kind_name(it->kind), it->id);
    }
    free(things.items);
}

void query_forecast_text(const struct sim *sim, const struct query_forecast *forecast,
                         enum num_notation notation, struct text *out)
{
    const struct sim *end = forecast->end;
    for (int i = 0; i < forecast->count; i++) {
        const struct query_happening *what = &forecast->happenings[i];
        text_printf(out, "%7s  %s\n", query_countdown(what->tick - forecast->start_tick).text,
                    query_happening_words(sim, what).text);
    }
    if (forecast->omitted > 0)
        text_printf(out, "%7s  and more besides\n", "");
    if (end->paused)
        text_add(out, "The game is paused, so no time passes until it is resumed.\n");
    text_printf(
        out, "After %s: ", duration_exact((end->tick - forecast->start_tick) * PACK_TICK_MS).text);
    query_resources_text(sim, end, notation, out);
    text_add(out, "\n");
}
