/* What `status`, `list`, `simulate` and `forecast` print. Each adds whole lines to `out`. */
#ifndef DESCRIBE_REPORT_H
#define DESCRIBE_REPORT_H

#include "predict/forecast.h"

/* One line: "Cash 1,046 +16.7/s | Next: ...". */
void describe_status_text(const struct sim *sim, enum num_notation notation, struct text *out);

/* The start of that line, without a newline, for the resources that `known` has seen. */
void describe_resources_text(const struct sim *known, const struct sim *sim,
                             enum num_notation notation, struct text *out);

/* One line from a format with {RESOURCE}, {RESOURCE.rate}, {RESOURCE.income}, {GENERATOR}, {next},
 * {eta}, {attention}, {paused}, {tide}, {queue} and {time}; "{{" and "}}" are braces. Where a value
 * has a "#" it is doubled if `for_tmux`, so that it stays text in a status bar. Fails with
 * ERROR_USAGE on any other field. {attention} tells of `calls`, from describe_attention_calls. */
bool describe_status_format(const struct sim *sim, unsigned calls, const char *format,
                            enum num_notation notation, bool for_tmux, struct text *out,
                            struct error *error);

/* One JSON object, with `firsts` if asked. */
void describe_status_json(const struct sim *sim, bool with_firsts, struct text *out);
/* The same for a save, which also has `calls`. */
void describe_save_status_json(const struct sim *sim, unsigned calls, struct text *out);
/* The same firsts as a table, a line each. */
void describe_firsts_text(const struct sim *sim, struct text *out);

void describe_list_text(const struct sim *sim, enum num_notation notation, struct text *out);
void describe_list_json(const struct sim *sim, struct text *out);

void describe_orders_json(const struct sim *sim, enum num_notation notation, struct text *out);
void describe_queue_json(const struct sim *sim, enum num_notation notation, struct text *out);

/* `sim` is the game that the forecast was made from. */
void describe_forecast_text(const struct sim *sim, const struct predict_forecast *forecast,
                            enum num_notation notation, struct text *out);
void describe_forecast_json(const struct sim *sim, const struct predict_forecast *forecast,
                            struct text *out);

#endif
