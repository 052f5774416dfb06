/* What the rows of table.c run. Each is in the file of its name, unless one is given. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/call.h"
#include "estuary/id.h"

cli_run_fn cli_act;
cli_run_fn cli_automation; /* topic.c */
cli_run_fn cli_sluices;    /* topic.c */
cli_run_fn cli_complete;
cli_run_fn cli_estuary;
cli_run_fn cli_export;
cli_run_fn cli_forecast;
cli_run_fn cli_check_pack;
cli_run_fn cli_harbour;
cli_run_fn cli_help;
cli_run_fn cli_host;   /* host/host.c */
cli_run_fn cli_import; /* export.c */
cli_run_fn cli_list;   /* status.c */
cli_run_fn cli_log;
cli_run_fn cli_new;
cli_run_fn cli_play;
cli_run_fn cli_profile;
cli_run_fn cli_repair;
cli_run_fn cli_replay; /* film/replay.c */
cli_run_fn cli_restore;
cli_run_fn cli_editable_list_edit;   /* editable_list.c */
cli_run_fn cli_editable_list_export; /* editable_list.c */
cli_run_fn cli_editable_list_import; /* editable_list.c */
cli_run_fn cli_simulate;
cli_run_fn cli_status;
cli_run_fn cli_topic;
cli_run_fn cli_verify;
cli_run_fn cli_version; /* help.c */
cli_run_fn cli_wait;
cli_run_fn cli_watch; /* play.c */

/* Applies a game command to an open save, and says what it did. In act.c. */
bool cli_act_on(struct cli_call *call, struct session *session, const char *line,
                enum num_notation notation, struct error *error);

/* The estuary that a word and --depth name today. In estuary.c. */
bool cli_estuary_id(const struct cli_call *call, const char *word, struct estuary_id *id,
                    struct error *error);

#endif
