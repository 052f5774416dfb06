/* Layouts and sets of orders kept by name. They stay as text, and are read only when loaded, so a
 * change of rules cannot spoil one that is not used. */
#include <stdio.h>

#include "sim/move.h"

static const char *kind_of(const struct sim_move *move)
{
    return move->verb >= SIM_LAYOUT_SET ? "layout" : "orders";
}

/* The start of the line, or NULL; and how far into it the body starts. */
static const char *find(const struct sim *sim, const char *kind, const char *name,
                        size_t *head_bytes)
{
    char head[2 * SIM_WORD_MAX];
    (void)snprintf(head, sizeof head, "%s %s ", kind, name);
    *head_bytes = strlen(head);
    for (const char *line = text_string(&sim->saved); *line != '\0';
         line = strchr(line, '\n') + 1) {
        if (strncmp(line, head, *head_bytes) == 0)
            return line;
    }
    return NULL;
}

bool sim_saved(const struct sim *sim, const char *kind, const char *name, struct text *out)
{
    size_t head_bytes = 0;
    const char *line = find(sim, kind, name, &head_bytes);
    if (line != NULL && out != NULL)
        text_add_bytes(out, line + head_bytes, strcspn(line + head_bytes, "\n"));
    return line != NULL;
}

bool sim_saved_body(const struct sim *sim, const struct sim_move *move, struct text *body,
                    struct error *error)
{
    if (move->verb == SIM_LAYOUT_SET || move->verb == SIM_ORDERS_SET) {
        text_add(body, move->rest);
        return true;
    }
    return sim_saved(sim, kind_of(move), move->name, body) ||
           error_set(error, ERROR_REFUSED, "there is no '%s' among the saved %s", move->name,
                     move->verb >= SIM_LAYOUT_SET ? "layouts" : "orders");
}

bool sim_check_saved(const struct sim *sim, struct sim_move *move, struct error *error)
{
    return sim_saved_body(sim, move, NULL, error);
}

bool sim_check_save(const struct sim *sim, struct sim_move *move, struct error *error)
{
    int count = 0;
    for (const char *at = text_string(&sim->saved); *at != '\0'; at++)
        count += *at == '\n';
    return count < SIM_SAVED_MAX || sim_saved(sim, kind_of(move), move->name, NULL) ||
           error_set(error, ERROR_REFUSED, "at most %d names can be saved: forget one first",
                     SIM_SAVED_MAX);
}

void sim_run_forget(struct sim *sim, const struct sim_move *move)
{
    size_t head_bytes = 0;
    const char *line = find(sim, kind_of(move), move->name, &head_bytes);
    sim->changes++;
    if (line == NULL)
        return;
    struct text kept = {0};
    text_add_bytes(&kept, sim->saved.bytes, (size_t)(line - sim->saved.bytes));
    text_add(&kept, strchr(line, '\n') + 1);
    text_free(&sim->saved);
    sim->saved = kept;
}

void sim_saved_put(struct sim *sim, const struct sim_move *move, const char *body)
{
    sim_run_forget(sim, move);
    text_printf(&sim->saved, "%s %s %s\n", kind_of(move), move->name, body);
}
