/* Reads a snapshot, giving each line to the mechanic that knows its keyword. */
#include "sim/mill.h"
#include "sim/snapshot/snapshot.h"
#include "sim/snapshot/snapshot_line.h"
#include "sim/syntax.h"

static bool is_printable(const char *line)
{
    while (*line >= ' ' && *line <= '~')
        line++;
    return *line == '\0';
}

static bool read_line(struct sim_line_reader *reader, const char *line)
{
    char keyword[SIM_WORD_MAX];
    reader->rest = line;
    if (!is_printable(line) || !sim_word(&reader->rest, keyword))
        return false;
    const struct sim_line_row *row = sim_line_named(keyword);
    if (row == NULL)
        return false;
    if (row->of_mill && reader->mill == NULL)
        return reader->begun;
    const enum sim_line_result result = row->read(reader);
    if (result == SIM_LINE_DORMANT && (!row->of_mill || reader->mill->side == SIM_HOME))
        text_printf(&reader->sim->dormant, "%s\n", line);
    return result != SIM_LINE_MALFORMED && !reader->bad && reader->begun;
}

static void derive_all(struct sim *sim)
{
    if (!sim->mills[SIM_AWAY].open)
        sim->here = SIM_HOME;
    for (int side = 0; side < SIM_SIDES && sim->mills[side].open; side++) {
        sim_mill_sum_tags(sim->pack, &sim->mills[side]);
        sim_mill_derive(sim, &sim->mills[side], SIM_STAGE_EFFECTS);
    }
    /* Under the pack that wrote the snapshot, this latches nothing and only sets the watches. */
    sim_latch(sim, &sim->mills[SIM_HOME]);
}

struct sim *sim_snapshot_read(const struct pack *pack, const char *snapshot, struct error *error)
{
    struct sim_line_reader reader = {.sim = sim_blank(pack)};
    struct text line = {0};
    int number = 0;
    bool good = true;
    while (good && *snapshot != '\0') {
        const size_t length_bytes = strcspn(snapshot, "\n");
        text_clear(&line);
        text_add_bytes(&line, snapshot, length_bytes);
        number++;
        good = snapshot[length_bytes] == '\n' && read_line(&reader, text_string(&line));
        snapshot += length_bytes + 1;
    }
    text_free(&line);
    if (good && reader.mill == &reader.sim->mills[SIM_HOME]) {
        derive_all(reader.sim);
        return reader.sim;
    }
    error_set(error, ERROR_INVALID, "the saved state is malformed at its line %d", number);
    sim_free(reader.sim);
    return NULL;
}

struct sim *sim_carry(const struct sim *sim, const struct pack *pack, struct error *error)
{
    /* Time up to now is settled at the old rates. */
    struct sim *settled = sim_clone(sim);
    for (int side = 0; side < SIM_SIDES && sim->mills[side].open; side++)
        sim_mill_settle(settled, &settled->mills[side]);
    struct text snapshot = {0};
    sim_snapshot_write(settled, &snapshot);
    struct sim *carried = sim_snapshot_read(pack, text_string(&snapshot), error);
    if (carried != NULL)
        carried->changes = sim->changes + 1;
    text_free(&snapshot);
    sim_free(settled);
    return carried;
}
