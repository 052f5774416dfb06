/* What the rows of table.c run. Each is in the file of its name, unless one is given. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/call.h"

cli_run_fn cli_help;

#endif
