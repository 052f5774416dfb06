/* From the program's arguments to a call. */
#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include "cli/call.h"

/* Fills a zeroed call, whose `args` the caller frees either way. It points into `argv`. Fails with
 * ERROR_USAGE, or ERROR_REFUSED for what --restricted forbids. */
bool cli_parse(struct cli_call *call, int argc, char **argv, struct error *error);

/* Whether the first word of `word` is that of `name`, or of any game command, in any letter case.
 */
bool cli_begins_name(const char *word, const char *name);
bool cli_is_game_command(const char *word);

/* Says that `word` is no command, and which is nearest. Returns false. */
bool cli_unknown_command(const char *word, struct error *error);

#endif
