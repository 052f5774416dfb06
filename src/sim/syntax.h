/* Private to src/sim: reading the words of a command. */
#ifndef SIM_SYNTAX_H
#define SIM_SYNTAX_H

#include "sim/move.h"

enum {
    SIM_WORD_MAX = 64
};

/* Takes the next word off a line, cut to fit. Returns false at the end. */
bool sim_word(const char **line, char word[SIM_WORD_MAX]);
/* Takes the next word only if it is `keyword`. */
bool sim_keyword(const char **line, const char *keyword);
/* Takes the next item that is not blank off a list separated by semicolons. False at the end. */
bool sim_item(const char **list, struct text *item);
/* Copies a line with single spaces between its words. Fails if it is too long, or not printable. */
bool sim_copy_tidily(const char *line, char tidy[SIM_LINE_MAX], struct error *error);

/* Finds an id of one of `kinds` (see pack/traits.h); `what` names them in a message. */
bool sim_find(struct pack_scope scope, const char *word, unsigned kinds, const char *what,
              int *thing, struct error *error);
bool sim_find_work(struct pack_scope scope, const char *word, int *thing, struct error *error);
/* Whether `word` is the id of something that can be bought. */
bool sim_is_sold(const struct pack *pack, const char *word);

/* Reads a command's name and its arguments. */
bool sim_move_read(struct pack_scope scope, const char *line, struct sim_move *move,
                   struct error *error);

#endif
