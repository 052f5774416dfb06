#include "harbour/harbour.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/mem.h"
#include "base/reader.h"

enum {
    CLOCK_SLACK_MS = 24 * 3600 * 1000 /* between a sender's clock and the file system's */
};

void harbour_free(struct harbour *harbour)
{
    if (harbour == NULL)
        return;
    for (int i = 0; i < harbour->player_count; i++)
        harbour_card_free(&harbour->players[i].card);
    free(harbour->players);
    harbour_member_free(&harbour->member);
    harbour_daily_free(&harbour->today);
    harbour_daily_free(&harbour->yesterday);
    free(harbour);
}

void harbour_forget_others(struct harbour *harbour)
{
    struct harbour_player *kept = mem_new(1, sizeof *kept);
    for (int i = 0; i < harbour->player_count; i++) {
        if (&harbour->players[i] == harbour->me)
            *kept = *harbour->me;
        else
            harbour_card_free(&harbour->players[i].card);
    }
    harbour->player_count = harbour->me != NULL;
    harbour->me = harbour->me != NULL ? kept : NULL;
    free(harbour->players);
    harbour->players = kept;
}

static int by_name(const void *a, const void *b)
{
    const char *left = ((const struct harbour_player *)a)->name;
    const char *right = ((const struct harbour_player *)b)->name;
    for (; *left != '\0' && text_lower(*left) == text_lower(*right); left++)
        right++;
    return text_lower(*left) - text_lower(*right);
}

void harbour_sort(struct harbour *harbour)
{
    if (harbour->player_count > 1)
        qsort(harbour->players, (size_t)harbour->player_count, sizeof *harbour->players, by_name);
}

const struct harbour_player *harbour_find(const struct harbour *harbour, const char *name,
                                          struct error *error)
{
    for (int i = 0; i < harbour->player_count; i++)
        if (text_same(harbour->players[i].name, name))
            return &harbour->players[i];
    struct reader_guess guess = {.word = name};
    for (int i = 0; error != NULL && i < harbour->player_count; i++)
        reader_guess_offer(&guess, harbour->players[i].name);
    error_set(error, ERROR_REFUSED, "there is nobody called '%.60s' in the harbour", name);
    if (error != NULL)
        reader_suggest(error, guess.nearest);
    return NULL;
}

bool harbour_is_playing(const struct harbour_player *player, int64_t now_ms)
{
    return player->card.playing && llabs(now_ms - player->written_ms) < HARBOUR_PLAYING_MS;
}

const char *harbour_basis(const struct harbour_player *player)
{
    if (player->card.origin != HARBOUR_PLAYED)
        return harbour_origin_name(player->card.origin);
    return player->card.hosted && player->by_folder_owner ? "host" : "clock";
}

struct harbour_sender harbour_sender(const struct harbour *harbour,
                                     const struct harbour_player *player)
{
    const bool shared = player->by_folder_owner ||
                        (harbour->me != NULL && player->card.owner == harbour->me->card.owner);
    struct harbour_sender sender;
    (void)snprintf(sender.id, sizeof sender.id, "%lld/%s", (long long)player->card.owner,
                   shared ? player->card.name : "");
    return sender;
}

void harbour_collect_notes(struct harbour *harbour, int64_t tick)
{
    struct harbour_member *member = &harbour->member;
    for (int i = 0; harbour->me != NULL && i < harbour->player_count; i++) {
        const struct harbour_player *player = &harbour->players[i];
        for (int n = 0; n < player->card.note_count; n++) {
            const struct harbour_sent_note *sent = &player->card.notes[n];
            /* A note from the future would keep newer ones out of a full inbox. */
            if (sent->to_key != member->key || sent->sent_ms > player->written_ms + CLOCK_SLACK_MS)
                continue;
            struct harbour_note note = {
                .sender = harbour_sender(harbour, player), .sent_ms = sent->sent_ms, .tick = tick};
            text_copy(note.name, sizeof note.name, player->name);
            text_copy(note.text, sizeof note.text, sent->text);
            harbour_member_receive(member, &note);
        }
    }
    for (int i = 0; i < member->inbox_count; i++)
        harbour->notes_arrived += member->inbox[i].is_new;
}
