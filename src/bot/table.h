/* Finds a table for the sluices, about as good as a person finds in a few minutes. */
#ifndef BOT_TABLE_H
#define BOT_TABLE_H

#include "bot/player.h"
#include "query/sluice_site.h"

/* Sets a better table for the race as it stands, if it finds one. Returns whether it did. */
bool bot_mend_table(struct bot *bot);
/* Sets the rows that differ from `table`, at the mill where the bot is. */
bool bot_set_table(struct bot *bot, const struct water_table *table);

/* Returns a number that changes when the ponds, the gates or the tide do. */
uint64_t bot_sluices_fingerprint(const struct bot *bot);

#endif
