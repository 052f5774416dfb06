/* A bot's choices at home, and its answers to letters. */
#ifndef BOT_CHOOSE_H
#define BOT_CHOOSE_H

#include "bot/player.h"

/* Takes one from each open group of choices that has none held or, `afresh`, from every one. */
void bot_choose(struct bot *bot, bool afresh);
/* Answers every letter that waits. */
void bot_answer(struct bot *bot);

#endif
