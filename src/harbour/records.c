#include "harbour/records.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "pack/source.h"
#include "pack/traits.h"
#include "query/world/gate.h"
#include "query/world/sea.h"

#define ACT_KINDS (PACK_BIT(PACK_STORY) | PACK_BIT(PACK_GOAL))

static bool changes_picture(const struct pack *pack, int thing)
{
    const struct pack_thing *it = &pack->things[thing];
    return pack_kind_in(it->kind, ACT_KINDS) && it->scene != PACK_NONE;
}

int harbour_act_begun_by(const struct pack *pack, int thing)
{
    int act = 0;
    for (int each = 0; changes_picture(pack, thing) && each <= thing; each++)
        act += changes_picture(pack, each);
    return act;
}

static bool begins_later_act(const struct pack *pack, int thing)
{
    return harbour_act_begun_by(pack, thing) > 1;
}

static bool is_port(const struct pack *pack, int thing)
{
    return pack->things[thing].kind == PACK_PORT;
}

static bool is_ending(const struct pack *pack, int thing)
{
    return pack->things[thing].kind == PACK_ENDING;
}

static const struct kind {
    const char *name;
    bool (*has_board)(const struct pack *pack, int thing);
    int64_t (*value)(const struct sim *sim, int thing); /* SIM_NEVER if the game has none yet */
    bool of_times;
} kinds[HARBOUR_BOARD_KINDS] = {
    [HARBOUR_BOARD_ACT] = {"act", begins_later_act, query_first_tick, true},
    [HARBOUR_BOARD_PORT] = {"port", is_port, query_best_ticks, true},
    [HARBOUR_BOARD_ENDING] = {"ending", is_ending, query_first_tick, true},
    [HARBOUR_BOARD_DEPTH] = {"depth", query_is_sea, query_sea_depth, false},
};

const char *harbour_board_kind_name(enum harbour_board_kind kind)
{
    return kinds[kind].name;
}

void harbour_card_describe_game(struct harbour_card *card, const struct sim *sim,
                                struct harbour_record *records)
{
    const struct pack *pack = query_pack(sim);
    text_copy(card->pack, sizeof card->pack, pack->name);
    card->rules = pack_source_sum(pack);
    card->paused = query_paused(sim);
    card->act = 1;
    card->records = records;
    card->record_count = 0;
    PACK_EACH_OF (pack, PACK_RECORDED, thing) {
        if (changes_picture(pack, thing) && query_first_tick(sim, thing) != SIM_NEVER)
            card->act = harbour_act_begun_by(pack, thing);
        for (const struct kind *kind = kinds; kind < kinds + HARBOUR_BOARD_KINDS; kind++)
            if (kind->has_board(pack, thing) && kind->value(sim, thing) != SIM_NEVER &&
                card->record_count < HARBOUR_RECORDS_MAX)
                records[card->record_count++] = (struct harbour_record){
                    kind->name, pack->things[thing].id, kind->value(sim, thing)};
    }
}

static void add_empty_boards(struct harbour_boards *boards, const struct sim *known)
{
    const struct pack *pack = query_pack(known);
    for (int kind = 0; kind < HARBOUR_BOARD_KINDS; kind++) {
        PACK_EACH_OF (pack, PACK_RECORDED, thing) {
            if (!kinds[kind].has_board(pack, thing) || !query_seen(known, thing))
                continue;
            boards->items = mem_grow(boards->items, &boards->capacity, (size_t)boards->count + 1,
                                     sizeof *boards->items);
            boards->items[boards->count++] =
                (struct harbour_record_board){.kind = (enum harbour_board_kind)kind,
                                              .thing = thing,
                                              .board = {.of_times = kinds[kind].of_times}};
        }
    }
}

static void add_records(struct harbour_boards *boards, const struct pack *pack,
                        const struct harbour_player *player)
{
    for (int i = 0; i < player->card.record_count; i++) {
        const struct harbour_record *record = &player->card.records[i];
        const int thing = pack_find(pack, record->id);
        for (int at = 0; at < boards->count; at++)
            if (boards->items[at].thing == thing &&
                strcmp(kinds[boards->items[at].kind].name, record->kind) == 0)
                harbour_board_add(&boards->items[at].board,
                                  (struct harbour_place){.player = player, .value = record->value});
    }
}

void harbour_boards_make(struct harbour_boards *boards, const struct harbour *harbour,
                         const struct sim *known)
{
    const struct pack *pack = query_pack(known);
    add_empty_boards(boards, known);
    for (int i = 0; boards->count > 0 && i < harbour->player_count; i++)
        if (strcmp(harbour->players[i].card.pack, pack->name) == 0)
            add_records(boards, pack, &harbour->players[i]);
    int kept = 0;
    for (int at = 0; at < boards->count; at++) {
        harbour_board_rank(&boards->items[at].board);
        if (boards->items[at].board.count > 0)
            boards->items[kept++] = boards->items[at];
    }
    boards->count = kept;
}

void harbour_boards_free(struct harbour_boards *boards)
{
    for (int i = 0; i < boards->count; i++)
        free(boards->items[i].board.places);
    free(boards->items);
    *boards = (struct harbour_boards){0};
}
