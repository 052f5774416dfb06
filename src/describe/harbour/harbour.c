/* The players, the notes, and what each request did. */
#include "describe/harbour/harbour.h"

#include <string.h>

#include "describe/words.h"

enum {
    NOTES_SHOWN = 5,
    MINUTE_MS = 60 * 1000,
};

struct query_line describe_presence_words(bool playing, int64_t away_ms)
{
    if (playing)
        return query_line("playing now");
    if (away_ms < MINUTE_MS)
        return query_line("here just now");
    return query_line("here %s ago", duration_rough(away_ms - away_ms % MINUTE_MS).text);
}

const char *describe_basis_words(const char *basis)
{
    if (strcmp(basis, "host") == 0)
        return "";
    return strcmp(basis, "clock") == 0 ? "own clock" : basis;
}

void describe_notes(const struct harbour_member *member, int count, struct rows *rows)
{
    int first = member->inbox_count;
    for (; first > 0 && count > 0; first--)
        count -= !harbour_member_mutes(member, member->inbox[first - 1].sender.id);
    for (int i = first; i < member->inbox_count; i++) {
        const struct harbour_note *note = &member->inbox[i];
        if (harbour_member_mutes(member, note->sender.id))
            continue;
        struct row *row = rows_add(
            rows, "note", TONE_NEW,
            query_line("%s, a note from %s", describe_date_words(note->tick).text, note->name).text,
            "%s", note->text);
        row->ticks = note->tick;
        row->bare = true;
    }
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

static void add_player(const struct harbour *harbour, const struct harbour_player *player,
                       struct rows *rows)
{
    const bool playing = harbour_is_playing(player, harbour->now_ms);
    const int64_t time_ms = harbour_card_time_ms(&player->card, harbour->now_ms);
    rows_add(rows, "player", playing ? TONE_GOOD : TONE_PLAIN, player->name, "%s%s old%s, %s",
             player == harbour->me ? "you, " : "", duration_rough(time_ms - time_ms % 1000).text,
             player->card.paused ? ", paused" : "",
             describe_presence_words(playing, harbour->now_ms - player->written_ms).text)
        ->ticks = time_ms / PACK_TICK_MS;
}

static void add_players(const struct harbour *harbour, struct rows *rows)
{
    if (harbour->player_count == 0)
        rows_add(rows, "count", TONE_DIM, "", "Nobody is in the harbour yet");
    else
        rows_add(rows, "title", TONE_TITLE, "", "The harbour: %d player%s", harbour->player_count,
                 harbour->player_count == 1 ? "" : "s");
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
    describe_boards(known, harbour, rows);
    describe_notes(&harbour->member, NOTES_SHOWN, rows);
    if (harbour->me == NULL)
        rows_add(rows, "advice", TONE_DIM, "",
                 "Nothing of yours is published until you say 'harbour join [NAME]'");
}
