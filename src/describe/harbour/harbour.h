/* The harbour in words and in JSON. `known` is always the reader's own game: nothing is named that
 * it has not seen. It may be NULL, for a reader who has no game. */
#ifndef DESCRIBE_HARBOUR_HARBOUR_H
#define DESCRIBE_HARBOUR_HARBOUR_H

#include "describe/context.h"
#include "harbour/records.h"
#include "harbour/request.h"

/* "playing now", "away 3h 20m". */
struct query_line describe_presence_words(bool playing, int64_t away_ms);
/* "own clock", "import" or "fork" for a harbour_basis; "" for a host's clock. */
const char *describe_basis_words(const char *basis);
/* "Best at Saltmarsh". */
struct query_line describe_board_title(const struct sim *known,
                                       const struct harbour_record_board *board);
/* "you, 3d 4h old, playing now". */
struct query_line describe_player_words(const struct harbour *harbour,
                                        const struct harbour_player *player);

/* "3 players, 1 playing now". */
struct query_line describe_company_words(const struct harbour *harbour);
/* A sentence on the notes that have just come, or "". */
struct query_line describe_arrival_words(const struct harbour_member *member);
/* A sentence on what a request did, or "" for a look or a visit. */
struct query_line describe_harbour_outcome(const struct harbour_answer *answer);
void describe_visit(const struct sim *known, const struct harbour_visit *visit,
                    enum num_notation notation, struct rows *rows);

/* The whole answer to a request. The second adds members to an open object. */
void describe_harbour(const struct sim *known, const struct harbour_answer *answer,
                      enum num_notation notation, struct rows *rows);
void describe_harbour_json(const struct sim *known, const struct harbour_answer *answer,
                           enum num_notation notation, struct json *json);

/* Each board is a heading and at most `most` places. The rows of the histogram have the key "band",
 * and a count as their value. */
void describe_boards(const struct sim *known, const struct harbour *harbour, int most,
                     struct rows *rows);

#endif
