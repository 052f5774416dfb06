#include "query/world/story.h"

#include "base/duration.h"
#include "query/book.h"
#include "sim/gauge.h"
#include "sim/letters.h"
#include "sim/state.h"

static bool is_offered(const struct sim *sim, int answer, int letter)
{
    return sim->pack->things[answer].letter == letter && sim->mills[SIM_HOME].available[answer];
}

static bool is_letter(const struct sim *sim, int beat)
{
    PACK_EACH (sim->pack, PACK_ANSWER, answer)
        if (is_offered(sim, answer, beat))
            return true;
    return false;
}

void query_letters(const struct sim *sim, bool waiting_only, struct query_things *letters)
{
    int kept = 0;
    query_story(sim, -1, letters);
    for (int i = 0; i < letters->count; i++) {
        const int beat = letters->items[i];
        if (is_letter(sim, beat) && (!waiting_only || sim_answer_given(sim, beat) == PACK_NONE))
            letters->items[kept++] = beat;
    }
    letters->count = kept;
}

void query_answers(const struct sim *sim, int letter, struct query_things *answers)
{
    answers->count = 0;
    PACK_EACH (sim->pack, PACK_ANSWER, answer)
        if (is_offered(sim, answer, letter))
            query_things_add(answers, answer);
}

int query_answer_given(const struct sim *sim, int letter)
{
    return sim_answer_given(sim, letter);
}

bool query_answer_is_open(const struct sim *sim, int answer)
{
    return sim->mills[SIM_HOME].available[answer] &&
           sim_answer_given(sim, sim->pack->things[answer].letter) == PACK_NONE;
}

bool query_any_letter_waits(const struct sim *sim)
{
    PACK_EACH (sim->pack, PACK_ANSWER, answer)
        if (query_answer_is_open(sim, answer))
            return true;
    return false;
}

void query_cards(const struct sim *sim, int64_t after_tick, struct query_things *beats)
{
    int kept = 0;
    query_story(sim, after_tick, beats);
    for (int i = 0; i < beats->count; i++)
        if (sim->pack->things[beats->items[i]].card)
            beats->items[kept++] = beats->items[i];
    beats->count = kept;
}

static bool has_title(const struct pack *pack, const struct query_things *things, const char *title)
{
    for (int i = 0; i < things->count; i++)
        if (strcmp(pack->things[things->items[i]].title, title) == 0)
            return true;
    return false;
}

void query_epilogues(const struct sim *sim, int ending, struct query_things *epilogues)
{
    struct sim_reading home;
    sim_read(&home, sim, &sim->mills[SIM_HOME], sim->tick);
    epilogues->count = 0;
    PACK_EACH (sim->pack, PACK_EPILOGUE, epilogue) {
        const struct pack_thing *it = &sim->pack->things[epilogue];
        if ((it->ending == PACK_NONE || it->ending == ending) && sim_holds(&home, it->needs) &&
            !has_title(sim->pack, epilogues, it->title))
            query_things_add(epilogues, epilogue);
    }
}

static int64_t add_up_ms(struct sim_reading *home, struct pack_sum sum)
{
    const struct num most_ms = num_from_int(DURATION_MAX_MS);
    struct num total_ms = NUM_ZERO;
    for (int i = 0; i < sum.count; i++) {
        const struct pack_addend *addend = &sum.items[i];
        const struct num value = sim_gauge(home, addend->gauge, addend->thing);
        const struct num steps = addend->digits ? num_from_int(num_digits(value)) : value;
        total_ms = num_add(total_ms, num_mul(steps, num_from_int(addend->each_ms)));
    }
    return num_to_int(num_less(total_ms, most_ms) ? total_ms : most_ms);
}

int query_readout(const struct sim *sim, int64_t *sum_ms)
{
    struct sim_reading home;
    sim_read(&home, sim, &sim->mills[SIM_HOME], sim->tick);
    *sum_ms = 0;
    PACK_EACH (sim->pack, PACK_READOUT, readout) {
        if (sim_holds(&home, sim->pack->things[readout].needs)) {
            *sum_ms = add_up_ms(&home, sim->pack->things[readout].sum);
            return readout;
        }
    }
    return PACK_NONE;
}
