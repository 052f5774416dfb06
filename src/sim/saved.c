#include "sim/saved.h"

#include <stdio.h>

#include "sim/snapshot/snapshot_line.h"
#include "sim/state.h"
#include "sim/syntax.h"

struct kind {
    char word[SIM_WORD_MAX];
};

/* The first word of the command's name, such as "layout". */
static struct kind kind_of(const struct sim_move *move)
{
    struct kind kind;
    const char *name = move->row->info.name;
    (void)sim_word(&name, kind.word);
    return kind;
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
    if (move->row->info.args[0] == SIM_ARG_REST) {
        text_add(body, move->rest);
        return true;
    }
    const struct kind kind = kind_of(move);
    return sim_saved(sim, kind.word, move->name, body) ||
           error_set(error, ERROR_REFUSED, "there is no '%s' among the saved %s%s", move->name,
                     kind.word, kind.word[strlen(kind.word) - 1] == 's' ? "" : "s");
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
    return count < SIM_SAVED_MAX || sim_saved(sim, kind_of(move).word, move->name, NULL) ||
           error_set(error, ERROR_REFUSED, "at most %d names can be saved: forget one first",
                     SIM_SAVED_MAX);
}

void sim_run_forget(struct sim *sim, const struct sim_move *move)
{
    size_t head_bytes = 0;
    const char *line = find(sim, kind_of(move).word, move->name, &head_bytes);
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
    text_printf(&sim->saved, "%s %s %s\n", kind_of(move).word, move->name, body);
}

static enum sim_line_result read_saved(struct sim_line_reader *reader)
{
    char kind[SIM_WORD_MAX];
    const char *rest = reader->rest;
    const struct sim_command_row *save =
        sim_word(&rest, kind) ? sim_command_named(kind, "save") : NULL;
    /* The line must begin with the kind exactly as the command's name has it, and a space. */
    if (save == NULL || strncmp(reader->rest + 1, save->info.name, strlen(kind) + 1) != 0)
        return SIM_LINE_MALFORMED;
    text_printf(&reader->sim->saved, "%s\n", reader->rest + 1);
    return SIM_LINE_TAKEN;
}

static void write_saved(const struct sim_line_writer *writer)
{
    for (const char *line = text_string(&writer->sim->saved); *line != '\0';
         line = strchr(line, '\n') + 1) {
        text_add(writer->out, "saved ");
        text_add_bytes(writer->out, line, strcspn(line, "\n") + 1);
    }
}

static const struct sim_line_row lines[] = {
    {"saved", read_saved, false},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_saved_mechanic = {
    .lines = lines,
    .write_game = write_saved,
};
