#include "sim/snapshot/snapshot_line.h"

#include "num/format.h"
#include "num/parse.h"
#include "sim/state.h"
#include "sim/syntax.h"

int64_t sim_take_int(struct sim_line_reader *reader, int64_t most, int64_t fallback)
{
    char word[SIM_WORD_MAX];
    int64_t value = 0;
    if (!sim_word(&reader->rest, word) || (fallback == SIM_NEVER && strcmp(word, "-") == 0))
        return fallback;
    if (text_to_int(word, &value) && value >= 0 && value <= most)
        return value;
    reader->bad = true;
    return fallback;
}

int64_t sim_take_tick(struct sim_line_reader *reader, int64_t fallback)
{
    return sim_take_int(reader, reader->sim->tick, fallback);
}

bool sim_take_flag(struct sim_line_reader *reader)
{
    return sim_take_int(reader, 1, 0) != 0;
}

struct num sim_take_num(struct sim_line_reader *reader)
{
    char word[SIM_WORD_MAX];
    struct num value = NUM_ZERO;
    if (sim_word(&reader->rest, word) && num_parse_bits(word, &value))
        return value;
    reader->bad = true;
    return NUM_ZERO;
}

bool sim_take_thing(struct sim_line_reader *reader, unsigned kinds, int *thing)
{
    char word[SIM_WORD_MAX];
    return sim_word(&reader->rest, word) &&
           sim_find(sim_scope(reader->sim), word, kinds, "", thing, NULL);
}

bool sim_take_place(struct sim_line_reader *reader, int *place)
{
    *place = PACK_NONE;
    return sim_keyword(&reader->rest, "home") || sim_take_thing(reader, PACK_BIT(PACK_PORT), place);
}

void sim_put_start(struct text *out, const char *keyword, const char *word)
{
    text_add(out, keyword);
    text_add(out, " ");
    text_add(out, word);
}

void sim_put_ints(struct text *out, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++) {
        text_add(out, " ");
        if (values[i] == SIM_NEVER)
            text_add(out, "-");
        else
            text_add_int(out, values[i]);
    }
}

void sim_put_num(struct text *out, struct num value)
{
    text_add(out, " ");
    text_add(out, num_format_bits(value).text);
}
