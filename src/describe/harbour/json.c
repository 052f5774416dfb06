/* The harbour's answers as JSON. */
#include "describe/harbour/harbour.h"

#include "estuary/medal.h"
#include "query/resources.h"

enum {
    PLACES_LISTED = 100 /* on a board of records, beside the player's own */
};

static void add_players(const struct harbour *harbour, struct json *json)
{
    json_array(json, "players");
    for (int i = 0; i < harbour->player_count; i++) {
        const struct harbour_player *player = &harbour->players[i];
        json_object(json, NULL);
        json_string(json, "name", player->name);
        json_int(json, "total_time_ms", harbour_card_time_ms(&player->card, harbour->now_ms));
        json_string(json, "user", player->login);
        json_string(json, "pack", player->card.pack);
        json_bool(json, "playing", harbour_is_playing(player, harbour->now_ms));
        json_bool(json, "paused", player->card.paused);
        json_int(json, "written_at_ms", player->written_ms);
        json_string(json, "basis", harbour_basis(player));
        json_end(json);
    }
    json_end(json);
}

static void add_board(const struct sim *known, const struct harbour *harbour,
                      const struct harbour_record_board *record, struct json *json)
{
    const struct harbour_board *board = &record->board;
    json_object(json, NULL);
    json_string(json, "kind", harbour_board_kind_name(record->kind));
    json_string(json, "id", query_id(known, record->thing));
    json_string(json, "title", describe_board_title(known, record).text);
    json_int(json, "count", board->count);
    json_array(json, "places");
    for (int i = 0; i < board->count; i++) {
        const struct harbour_place *place = &board->places[i];
        if (i >= PLACES_LISTED && place->player != harbour->me)
            continue;
        json_object(json, NULL);
        json_int(json, "rank", place->rank);
        json_string(json, "name", place->player->name);
        json_int(json, board->of_times ? "time_ms" : "value",
                 place->value * (board->of_times ? PACK_TICK_MS : 1));
        json_string(json, "basis", harbour_basis(place->player));
        json_end(json);
    }
    json_end(json);
    json_end(json);
}

static void add_daily(const struct harbour_daily *daily, const char *key, struct json *json)
{
    json_string(json, query_line("%s_id", key).text, estuary_id_of_day(daily->day).name);
    if (daily->par_ticks > 0)
        json_int(json, query_line("%s_par_ms", key).text, daily->par_ticks * PACK_TICK_MS);
    else
        json_null(json, query_line("%s_par_ms", key).text);
    json_array(json, key);
    for (int i = 0; i < daily->board.count; i++) {
        const struct harbour_place *place = &daily->board.places[i];
        json_object(json, NULL);
        json_string(json, "name", place->player->name);
        json_int(json, "time_ms", place->value * PACK_TICK_MS);
        json_int(json, "rank", place->rank);
        json_string(json, "medal",
                    estuary_medal_name(estuary_medal(daily->par_ticks, place->value)));
        if (place->code != NULL)
            json_string(json, "code", place->code);
        json_end(json);
    }
    json_end(json);
}

static void add_notes(const struct harbour_member *member, struct json *json)
{
    json_array(json, "notes");
    for (int i = 0; i < member->inbox_count; i++) {
        const struct harbour_note *note = &member->inbox[i];
        if (harbour_member_mutes(member, note->sender.id))
            continue;
        json_object(json, NULL);
        json_string(json, "from", note->name);
        json_string(json, "text", note->text);
        json_int(json, "sent_at_ms", note->sent_ms);
        json_end(json);
    }
    json_end(json);
}

static void add_look(const struct sim *known, const struct harbour *harbour, struct json *json)
{
    json_string(json, "you", harbour->me != NULL ? harbour->me->name : NULL);
    add_players(harbour, json);
    add_daily(&harbour->today, "daily", json);
    add_daily(&harbour->yesterday, "yesterday", json);
    struct harbour_boards boards = {0};
    if (known != NULL)
        harbour_boards_make(&boards, harbour, known);
    json_array(json, "boards");
    for (int i = 0; i < boards.count; i++)
        add_board(known, harbour, &boards.items[i], json);
    json_end(json);
    harbour_boards_free(&boards);
    add_notes(&harbour->member, json);
    json_int(json, "passed_over", harbour->passed_over);
}

static void add_visit(const struct sim *known, const struct harbour_visit *visit,
                      enum num_notation notation, struct json *json)
{
    json_string(json, "name", visit->name);
    json_int(json, "total_time_ms", query_tick(visit->sim) * PACK_TICK_MS);
    json_hex(json, "hash", query_hash(visit->sim));
    json_bool(json, "exact", !visit->behind && !visit->other_rules);
    json_bool(json, "playing", visit->playing);
    json_bool(json, "paused", query_paused(visit->sim));
    json_string(json, "basis", visit->basis);
    struct rows rows = {0};
    describe_visit(known, visit, notation, &rows);
    rows_json(&rows, json, "rows");
    rows_free(&rows);
}

void describe_harbour_json(const struct sim *known, const struct harbour_answer *answer,
                           enum num_notation notation, struct json *json)
{
    if (answer->verb == HARBOUR_LOOK) {
        add_look(known, answer->harbour, json);
    } else if (answer->visit != NULL) {
        add_visit(known, answer->visit, notation, json);
    } else {
        json_string(json, "name", answer->name[0] != '\0' ? answer->name : NULL);
        if (answer->verb == HARBOUR_POST)
            json_int(json, "time_ms", answer->posted_ticks * PACK_TICK_MS);
        json_string(json, "message", describe_harbour_outcome(answer).text);
    }
}
