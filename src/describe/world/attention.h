/* The kinds of attention, which are the bits of query_attention: their ids and words, and which of
 * them call a player who is elsewhere. */
#ifndef DESCRIBE_WORLD_ATTENTION_H
#define DESCRIBE_WORLD_ATTENTION_H

#include "base/json.h"
#include "query/goal.h"

/* The id of the `index`th bit, or NULL after the last. */
const char *describe_attention_id(int index);
/* Reads ids, with spaces or commas between, or "none". Fails with ERROR_USAGE. */
bool describe_attention_read(const char *ids, unsigned *attention, struct error *error);
void describe_attention_json(struct json *json, const char *key, unsigned attention);

/* What is worth a visit, and new since the last one. */
unsigned describe_attention_calls(const struct sim *sim, const struct query_visit *visit,
                                  unsigned muted);

#endif
