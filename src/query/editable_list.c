/* The orders and the queue as texts for an editor, in foreman.h. */
#include "base/reader.h"
#include "query/foreman.h"
#include "sim/state.h"

static const struct {
    const char *command;
    const char *verb; /* that a line may begin with, as it would at the prompt */
    const char *noun;
    int most;
    const char *heading;
} editable_lists[] = {
    [QUERY_EDITABLE_LIST_ORDERS] =
        {"orders set", "order ", "orders", SIM_ORDERS_MAX,
         "# The foreman's orders, one a line. He works through them from the top.\n"
         "#\n"
         "#   buy THING                      whenever it can be paid for\n"
         "#   buy THING if count < 50        until there are 50\n"
         "#   buy generators if price <= 30s any that costs 30 s of income or less\n"
         "#   reset LAYER if gain >= 10 and age >= 20m\n"
         "#   off buy THING                  kept, but switched off\n"
         "#\n"
         "# In a condition, a generator is how many are bought and a resource is its amount.\n\n"},
    [QUERY_EDITABLE_LIST_QUEUE] =
        {"queue set", "queue ", "entries", SIM_QUEUE_MAX,
         "# The queue, one entry a line. Each is done as soon as it can be, from the top.\n"
         "#\n"
         "#   buy THING [COUNT]\n"
         "#   reset LAYER [GAIN]\n"
         "#   or another game command, such as: choose CHOICE\n\n"},
};

void query_editable_list_write(const struct sim *sim, enum query_editable_list editable_list,
                               struct text *out)
{
    const struct sim_mill *mill = query_mill(sim);
    text_add(out, editable_lists[editable_list].heading);
    for (int i = 0; editable_list == QUERY_EDITABLE_LIST_ORDERS && i < sim->order_count; i++)
        text_printf(out, "%s%s\n", sim->orders[i].on ? "" : "off ", sim->orders[i].text);
    for (int i = 0; editable_list == QUERY_EDITABLE_LIST_QUEUE && i < mill->queue_length; i++) {
        sim_entry_print(&mill->queue[i], out);
        text_add(out, "\n");
    }
}

static const char *without_verb(const char *line, const char *verb)
{
    size_t at = 0;
    while (verb[at] != '\0' && text_lower(line[at]) == verb[at])
        at++;
    return verb[at] == '\0' ? line + at : line;
}

static bool check_line(const struct sim *sim, enum query_editable_list editable_list,
                       const char *line, struct error *error)
{
    struct sim_order order;
    if (strchr(line, ';') != NULL)
        return error_set(error, ERROR_USAGE, "';' has no place here; write one to a line");
    if (editable_list == QUERY_EDITABLE_LIST_ORDERS &&
        !sim_order_read(sim_scope(sim), line, &order, error))
        return false;
    struct text alone = {0};
    text_printf(&alone, "%s %s", editable_lists[editable_list].command, line);
    const bool good = sim_command_check(sim, text_string(&alone), error);
    text_free(&alone);
    return good;
}

static bool read_lines(const struct sim *sim, enum query_editable_list editable_list,
                       struct reader *reader, struct text *command, struct error *error)
{
    char *line = NULL;
    for (int count = 0;; count++) {
        const enum reader_found found = reader_line(reader, &line, error);
        if (found != READER_LINE)
            return found == READER_END;
        const char *item = without_verb(line, editable_lists[editable_list].verb);
        if (count == editable_lists[editable_list].most) {
            (void)error_set(error, ERROR_USAGE, "there is room for %d %s", count,
                            editable_lists[editable_list].noun);
            return reader_blame(reader, error);
        }
        if (!check_line(sim, editable_list, item, error))
            return reader_blame(reader, error);
        text_printf(command, "%s%s", count > 0 ? "; " : " ", item);
    }
}

bool query_editable_list_read(const struct sim *sim, enum query_editable_list editable_list,
                              const char *name, const char *bytes, size_t length_bytes,
                              struct text *command, struct error *error)
{
    struct reader reader;
    reader_open(&reader, name, bytes, length_bytes);
    text_clear(command);
    text_add(command, editable_lists[editable_list].command);
    const bool good = read_lines(sim, editable_list, &reader, command, error);
    reader_close(&reader);
    if (!good)
        text_clear(command);
    return good;
}

void query_basis_take(const struct sim *sim, enum query_editable_list editable_list,
                      struct query_basis *basis)
{
    const struct sim_mill *mill = query_mill(sim);
    basis->editable_list = editable_list;
    basis->place = query_here(sim);
    basis->length = mill->queue_length;
    memcpy(basis->queue, mill->queue, (size_t)basis->length * sizeof *basis->queue);
}

bool query_basis_holds(const struct sim *sim, const struct query_basis *basis)
{
    return basis->editable_list != QUERY_EDITABLE_LIST_QUEUE || basis->place == query_here(sim);
}

/* Takes what two queues have in common out of the counts of both, from the top. */
static void cancel_common(struct query_basis *one, struct query_basis *other)
{
    for (struct sim_entry *a = one->queue; a < one->queue + one->length; a++) {
        for (struct sim_entry *b = other->queue; b < other->queue + other->length; b++) {
            if (strcmp(a->text, b->text) != 0)
                continue;
            const int64_t common = a->count < b->count ? a->count : b->count;
            a->count -= common;
            b->count -= common;
        }
    }
}

static void add_entries(const struct query_basis *from, int *count, struct text *command)
{
    for (int i = 0; i < from->length; i++) {
        if (from->queue[i].count == 0)
            continue;
        text_add(command, (*count)++ > 0 ? "; " : " ");
        sim_entry_print(&from->queue[i], command);
    }
}

bool query_editable_list_merge(const struct sim *sim, const struct query_basis *basis,
                               struct text *command, struct error *error)
{
    if (!query_basis_holds(sim, basis))
        return error_set(error, ERROR_REFUSED, "that was the queue at %s, and you are now at %s",
                         query_id(sim, basis->place), query_id(sim, query_here(sim)));
    if (basis->editable_list != QUERY_EDITABLE_LIST_QUEUE)
        return true;
    const char *verb = editable_lists[QUERY_EDITABLE_LIST_QUEUE].command;
    struct query_basis edited;
    if (!sim_entries_parse(sim_scope(sim), text_string(command) + strlen(verb), edited.queue,
                           &edited.length, error))
        return false;
    struct query_basis served = *basis;
    struct query_basis added;
    query_basis_take(sim, QUERY_EDITABLE_LIST_QUEUE, &added);
    cancel_common(&served, &added);
    cancel_common(&served, &edited);
    int count = 0;
    text_clear(command);
    text_add(command, verb);
    add_entries(&edited, &count, command);
    add_entries(&added, &count, command);
    return sim_command_check(sim, text_string(command), error);
}
