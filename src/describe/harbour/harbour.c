/* The players, the notes, and what each request did. */
#include "describe/harbour/harbour.h"

#include <string.h>

#include "describe/estuary/estuary.h"
#include "describe/harbour/book.h"

enum {
    NOTES_SHOWN = 5,
    PLACES_SHOWN = 5,
    MINUTE_MS = 60 * 1000,
};

struct query_line describe_presence_words(bool playing, int64_t away_ms)
{
    if (playing)
        return query_line("playing now");
    if (away_ms < MINUTE_MS)
        return query_line("just left");
    return query_line("away %s", duration_rough(away_ms - away_ms % MINUTE_MS).text);
}

const char *describe_basis_words(const char *basis)
{
    if (strcmp(basis, "host") == 0)
        return "";
    return strcmp(basis, "clock") == 0 ? "own clock" : basis;
}

/* The latest `count` that are not muted, oldest first. */
static void add_notes(const struct harbour_member *member, int count, struct rows *rows)
{
    int first = member->inbox_count;
    for (; first > 0 && count > 0; first--)
        count -= !harbour_member_mutes(member, member->inbox[first - 1].sender.id);
    for (int i = first; i < member->inbox_count; i++) {
        const struct harbour_note *note = &member->inbox[i];
        if (!harbour_member_mutes(member, note->sender.id))
            describe_note(&(struct describe_entry){note->tick, PACK_NONE, note->name, note->text},
                          rows);
    }
}

struct query_line describe_arrival_words(const struct harbour_member *member)
{
    struct query_line words = {0};
    for (int i = 0, count = 0; i < member->inbox_count; i++) {
        const struct harbour_note *note = &member->inbox[i];
        if (note->is_new)
            words = ++count == 1 ? query_line("A note from %s: %s", note->name, note->text)
                                 : query_line("%d notes have come from the harbour.", count);
    }
    return words;
}

struct query_line describe_company_words(const struct harbour *harbour)
{
    int playing = 0;
    for (int i = 0; i < harbour->player_count; i++)
        playing += harbour_is_playing(&harbour->players[i], harbour->now_ms);
    struct query_line words =
        harbour->player_count == 0
            ? query_line("Nobody is here yet")
            : query_line("%s player%s", query_count_text(harbour->player_count).text,
                         harbour->player_count == 1 ? "" : "s");
    if (playing > 0)
        query_line_add(&words, ", %d playing now", playing);
    if (harbour->me == NULL)
        query_line_add(&words, "; you have not joined");
    return words;
}

static struct query_line post_words(const struct harbour_answer *answer)
{
    const struct harbour_board *board = &answer->harbour->today.board;
    const struct harbour_place *own = harbour_board_place(board, answer->harbour->me);
    const struct query_line time = describe_estuary_time(answer->posted_ticks);
    if (own == NULL)
        return query_line("Posted %s.", time.text);
    if (own->value < answer->posted_ticks)
        return query_line("That plan takes %s, so your %s stays on the board.", time.text,
                          describe_estuary_time(own->value).text);
    return query_line("Posted %s: place %d of %d today.", time.text, own->rank, board->count);
}

struct query_line describe_harbour_outcome(const struct harbour_answer *answer)
{
    const char *whom = answer->name[0] != '\0' ? answer->name : "everyone";
    switch (answer->verb) {
    case HARBOUR_JOIN:
        return query_line("You are in the harbour as %s. Others can now visit your game.", whom);
    case HARBOUR_LEAVE:
        return query_line("You have left the harbour, and your card is gone.");
    case HARBOUR_NOTE:
        return query_line("Your note is left for %s.", whom);
    case HARBOUR_POST:
        return post_words(answer);
    case HARBOUR_MUTE:
        return query_line("Notes from %s are muted.", whom);
    case HARBOUR_UNMUTE:
        return query_line("Notes from %s will be shown.", whom);
    case HARBOUR_LOOK:
    case HARBOUR_VISIT:
    case HARBOUR_VERBS:
        break;
    }
    return (struct query_line){0};
}

struct query_line describe_player_words(const struct harbour *harbour,
                                        const struct harbour_player *player)
{
    const int64_t time_ms = harbour_card_time_ms(&player->card, harbour->now_ms);
    return query_line("%s%s old%s, %s", player == harbour->me ? "you, " : "",
                      duration_rough(time_ms - time_ms % 1000).text,
                      player->card.paused ? ", paused" : "",
                      describe_presence_words(harbour_is_playing(player, harbour->now_ms),
                                              harbour->now_ms - player->written_ms)
                          .text);
}

static void add_player(const struct harbour *harbour, const struct harbour_player *player,
                       struct rows *rows)
{
    rows_add(rows, "player", harbour_is_playing(player, harbour->now_ms) ? TONE_GOOD : TONE_PLAIN,
             player->name, "%s", describe_player_words(harbour, player).text)
        ->ticks = harbour_card_time_ms(&player->card, harbour->now_ms) / PACK_TICK_MS;
}

static void add_players(const struct harbour *harbour, struct rows *rows)
{
    rows_add(rows, "title", TONE_TITLE, "", "%s", describe_company_words(harbour).text);
    for (int i = 0; i < harbour->player_count; i++)
        add_player(harbour, &harbour->players[i], rows);
    if (harbour->passed_over > 0)
        rows_add(rows, "passed_over", TONE_DIM, "Passed over", "%d file%s, such as %s",
                 harbour->passed_over, harbour->passed_over == 1 ? "" : "s",
                 harbour->faults[0].text);
}

void describe_harbour(const struct sim *known, const struct harbour_answer *answer,
                      enum num_notation notation, struct rows *rows)
{
    const struct harbour *harbour = answer->harbour;
    rows_add(rows, "outcome", TONE_GOOD, "", "%s", describe_harbour_outcome(answer).text);
    if (answer->verb == HARBOUR_JOIN && harbour->unsafe)
        rows_add(rows, "unsafe", TONE_WARN, "Warning",
                 "the folder has no sticky bit, so other users can remove your card");
    if (answer->visit != NULL)
        describe_visit(known, answer->visit, notation, rows);
    if (answer->verb != HARBOUR_LOOK)
        return;
    add_players(harbour, rows);
    describe_boards(known, harbour, PLACES_SHOWN, rows);
    const int first_note = rows->count;
    add_notes(&harbour->member, NOTES_SHOWN, rows);
    if (rows->count > first_note)
        rows->items[first_note].gap = true;
    if (harbour->me == NULL)
        rows_add(rows, "advice", TONE_DIM, "",
                 "Nothing of yours is published until you say 'harbour join [NAME]'");
}
