/* The harbour in words and in JSON. `known` is always the reader's own game: nothing is named that
 * it has not seen. It may be NULL, for a reader who has no game. */
#ifndef DESCRIBE_HARBOUR_HARBOUR_H
#define DESCRIBE_HARBOUR_HARBOUR_H

#include "describe/context.h"
#include "harbour/records.h"
#include "harbour/request.h"

/* "playing now", "last here 3h ago". */
struct query_line describe_presence_words(bool playing, int64_t away_ms);
/* "own clock", "import" or "fork" for a harbour_basis; "" for a host's clock. */
const char *describe_basis_words(const char *basis);
/* "Saltmarsh: best time". */
struct query_line describe_board_title(const struct sim *known, const struct harbour_board *board);
/* "1h02m30s". */
struct query_line describe_place_words(const struct harbour_board *board, int64_t value);

/* The latest `count` notes that are not muted, oldest first. */
void describe_notes(const struct harbour_member *member, int count, struct rows *rows);
/* A sentence on what a request did, or "" for a look or a visit. */
struct query_line describe_harbour_outcome(const struct harbour_answer *answer);
void describe_visit(const struct sim *known, const struct harbour_visit *visit,
                    enum num_notation notation, struct rows *rows);

/* The whole answer to a request. The second adds members to an open object. */
void describe_harbour(const struct sim *known, const struct harbour_answer *answer,
                      enum num_notation notation, struct rows *rows);
void describe_harbour_json(const struct sim *known, const struct harbour_answer *answer,
                           enum num_notation notation, struct json *json);

/* In boards.c. */
void describe_boards(const struct sim *known, const struct harbour *harbour, struct rows *rows);

#endif
