/* A harbour as one player sees it at one moment: the others, and the notes that they have left.
 * src/app/harbour fills it from the folder. It does not change afterwards. */
#ifndef HARBOUR_HARBOUR_H
#define HARBOUR_HARBOUR_H

#include "harbour/daily.h"
#include "harbour/member.h"

enum {
    HARBOUR_PLAYING_MS = 150 * 1000, /* for which a card that says "playing" is believed */
    HARBOUR_FAULTS_MAX = 5,
};

struct harbour_player {
    struct harbour_card card;
    /* These come from the file system, and cannot be forged. */
    char login[HARBOUR_LOGIN_MAX + 1]; /* of the file's owner, or else the number */
    int64_t written_ms;
    bool by_folder_owner; /* the file's owner also owns the folder */
    /* What the player is called: the card's name, or NAME@LOGIN if that is another's by right. */
    char name[HARBOUR_FULL_NAME_MAX + 1];
};

struct harbour {
    int64_t now_ms;                 /* since 1970 */
    struct harbour_player *players; /* in order of name, in any letter case */
    int player_count;
    const struct harbour_player *me; /* NULL unless this save has joined */
    struct harbour_member member;

    int notes_arrived; /* at this look */

    bool is_scored; /* the two boards have been made */
    struct harbour_daily today;
    struct harbour_daily yesterday;

    int passed_over; /* files that look like cards and are not */
    struct error faults[HARBOUR_FAULTS_MAX];
    bool unsafe; /* the folder lets users replace each other's files */
};

/* NULL is allowed. */
void harbour_free(struct harbour *harbour);

/* Frees every player but `me`. The daily boards must not have been made. */
void harbour_forget_others(struct harbour *harbour);

/* Sorts the players, once they have their names. */
void harbour_sort(struct harbour *harbour);
/* By name in any letter case, or NULL with ERROR_REFUSED. */
const struct harbour_player *harbour_find(const struct harbour *harbour, const char *name,
                                          struct error *error);
bool harbour_is_playing(const struct harbour_player *player, int64_t now_ms);

/* What a player's times rest on: "import", "fork", "clock" for their own clock, or "host". */
const char *harbour_basis(const struct harbour_player *player);

/* Who sent a note, for muting. It is the user, so a new name does not escape a mute; but among the
 * cards of a host or of the reader, which share one owner, it is the name. */
struct harbour_sender harbour_sender(const struct harbour *harbour,
                                     const struct harbour_player *player);
/* Copies the notes for this player from the cards to the member's inbox, dated `tick`. */
void harbour_collect_notes(struct harbour *harbour, int64_t tick);

#endif
