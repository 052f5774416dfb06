/* The commands that set the sluices. */
#include "sim/mill.h"
#include "sim/saved.h"
#include "sim/sluices/sluices.h"
#include "sim/syntax.h"

#define SET_USAGE "sluices set GATE ROW [GATE ROW]..."

static bool find_gate(const struct sim *sim, const char *word, int *gate, struct error *error)
{
    const struct pack *pack = sim->pack;
    *gate = pack_find(pack, word);
    if (*gate != PACK_NONE && pack->things[*gate].kind == PACK_GATE && sim_gate_known(sim, *gate))
        return true;
    const struct sim_sluices *here = &sim->mills[sim->here].rates->sluices;
    struct text ids = {0};
    for (int i = 0; i < here->site.gate_count; i++)
        text_printf(&ids, "%s%s", i > 0 ? ", " : "", pack->things[here->gates[i]].id);
    error_set(error, ERROR_REFUSED, "there is no gate '%s': this mill has %s", word,
              ids.length_bytes > 0 ? text_string(&ids) : "none");
    text_free(&ids);
    return false;
}

/* The gate as it stands in its mill, or NULL at a port that is not being visited. What a gate will
 * have there depends on the imports, so any cell is taken, and acts as shut if its part is missing.
 */
static const struct water_gate *gate_in_use(const struct sim *sim, int gate, int *steps)
{
    const struct pack *pack = sim->pack;
    const struct sim_mill *mill = sim_gate_mill(sim, gate);
    const int tide =
        mill != NULL ? mill->rates->tide : pack->things[pack->things[gate].gate.place].port.tide;
    *steps = pack->things[tide].tide.steps;
    for (int i = 0; mill != NULL && i < mill->rates->sluices.site.gate_count; i++) {
        if (mill->rates->sluices.gates[i] == gate)
            return &mill->rates->sluices.site.gates[i];
    }
    return NULL;
}

static const char *part_name(char cell)
{
    return cell == WATER_PUMP ? "pump" : cell == WATER_WHEEL ? "wheel" : "free opening";
}

static bool read_row(const struct sim *sim, int gate, const char *word, char *row,
                     struct error *error)
{
    const char *id = sim->pack->things[gate].id;
    int steps = 0;
    const struct water_gate *in_use = gate_in_use(sim, gate, &steps);
    for (int step = 0; word[step] != '\0'; step++) {
        const char cell = text_lower(word[step]);
        if (strchr(PACK_CELLS, cell) == NULL)
            return error_set(error, ERROR_USAGE,
                             "step %d of the row for %s is not a setting: use . for shut, f for "
                             "free, w for the wheel or p for the pump",
                             step + 1, id);
        if (in_use != NULL && !water_gate_takes(in_use, cell))
            return error_set(error, ERROR_REFUSED, "%s has no %s, so step %d cannot be '%c'", id,
                             part_name(cell), step + 1, cell);
        if (step < steps)
            row[step] = cell;
    }
    row[steps] = '\0';
    return strlen(word) == (size_t)steps ||
           error_set(error, ERROR_REFUSED, "the row for %s has %s cells, and its tide has %d steps",
                     id, strlen(word) < (size_t)steps ? "too few" : "too many", steps);
}

static bool read_rows(const struct sim *sim, const char *line, struct sim_sluice_rows *rows,
                      struct error *error)
{
    const struct pack_thing *things = sim->pack->things;
    char word[SIM_WORD_MAX];
    for (rows->count = 0; sim_word(&line, word); rows->count++) {
        int gate = PACK_NONE;
        if (!find_gate(sim, word, &gate, error))
            return false;
        for (int i = 0; i < rows->count; i++) {
            if (rows->gates[i] == gate)
                return error_set(error, ERROR_USAGE, "%s is named twice", things[gate].id);
            if (things[rows->gates[i]].gate.place != things[gate].gate.place)
                return error_set(error, ERROR_USAGE, "%s and %s are at different mills",
                                 things[rows->gates[i]].id, things[gate].id);
        }
        if (!sim_word(&line, word))
            return error_set(error, ERROR_USAGE, "%s needs a row; usage: " SET_USAGE,
                             things[gate].id);
        if (!read_row(sim, gate, word, rows->table.rows[rows->count], error))
            return false;
        rows->gates[rows->count] = gate;
    }
    return rows->count > 0 || error_set(error, ERROR_USAGE, "usage: " SET_USAGE);
}

static bool check_set(const struct sim *sim, struct sim_move *move, struct error *error)
{
    struct text body = {0};
    const bool good = sim_saved_body(sim, move, &body, error) &&
                      read_rows(sim, text_string(&body), &move->parsed.rows, error);
    text_free(&body);
    return good;
}

static void run_set(struct sim *sim, const struct sim_move *move)
{
    const struct sim_sluice_rows *rows = &move->parsed.rows;
    sim->changes++;
    for (int i = 0; i < rows->count; i++) {
        struct sim_sluice_row *row =
            &sim->sluice_rows[rows->gates[i] - sim->pack->first[PACK_GATE]];
        int steps = 0;
        const struct water_gate *in_use = gate_in_use(sim, rows->gates[i], &steps);
        memcpy(row->cells, rows->table.rows[i], strlen(rows->table.rows[i]) + 1);
        row->lacked = in_use != NULL ? SIM_PARTS & ~sim_gate_parts(in_use) : 0;
    }
    const struct sim_mill *open = sim_gate_mill(sim, rows->gates[0]);
    if (open == NULL)
        return;
    struct sim_mill *mill = &sim->mills[open->side];
    sim_mill_settle(sim, mill);
    sim_mill_outdate(mill, SIM_STAGE_EFFECTS);
    sim_mill_commit(sim, mill);
}

/* With rows after the name it keeps those, so that a draft can be saved without being run. */
static bool check_save(const struct sim *sim, struct sim_move *move, struct error *error)
{
    struct sim_sluice_rows *rows = &move->parsed.rows;
    if (move->rest[0] != '\0')
        return read_rows(sim, move->rest, rows, error) && sim_check_save(sim, move, error);
    const struct sim_sluices *here = &sim->mills[move->side].rates->sluices;
    rows->count = here->site.gate_count;
    memcpy(rows->gates, here->gates, sizeof rows->gates);
    rows->table = here->table;
    if (rows->count == 0)
        return error_set(error, ERROR_REFUSED, "this mill has no gates");
    return sim_check_save(sim, move, error);
}

static void run_save(struct sim *sim, const struct sim_move *move)
{
    const struct sim_sluice_rows *rows = &move->parsed.rows;
    struct text body = {0};
    for (int i = 0; i < rows->count; i++)
        text_printf(&body, "%s%s %s", i > 0 ? " " : "", sim->pack->things[rows->gates[i]].id,
                    rows->table.rows[i]);
    sim_saved_put(sim, move, text_string(&body));
    text_free(&body);
}

const struct sim_command_row sim_sluices_commands[] = {
    {{SIM_SLUICES_SET,
      "sluices set",
      SET_USAGE,
      "Set gates for each step of the tide: " PACK_CELL_WORDS,
      {SIM_ARG_REST},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_SLUICES},
     check_set,
     run_set},
    {{SIM_SLUICES_SAVE,
      "sluices save",
      "sluices save NAME [GATE ROW]...",
      "Keep this mill's table, or the rows given, under a name",
      {SIM_ARG_NAME, SIM_ARG_REST},
      SIM_UNDOABLE,
      PACK_FEATURE_SLUICES},
     check_save,
     run_save},
    {{SIM_SLUICES_LOAD,
      "sluices load",
      "sluices load NAME",
      "Set the gates as they were saved",
      {SIM_ARG_NAME},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_SLUICES},
     check_set,
     run_set},
    {{SIM_SLUICES_FORGET,
      "sluices forget",
      "sluices forget NAME",
      "Remove a saved table",
      {SIM_ARG_NAME},
      SIM_UNDOABLE,
      PACK_FEATURE_SLUICES},
     sim_check_saved,
     sim_run_forget},
    {{.name = NULL}, NULL, NULL},
};
