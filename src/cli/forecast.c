/* `forecast`: what more time will bring, untouched or after a plan. It never writes. */
#include "base/duration.h"
#include "cli/commands.h"
#include "describe/report.h"

static struct predict_forecast *make_forecast(const struct cli_call *call, const struct sim *sim,
                                              struct error *error)
{
    int64_t length_ms = 0;
    if (!duration_parse(call->args[0], &length_ms, error))
        return NULL;
    const char *path = call->options[CLI_WITH];
    if (path == NULL)
        return predict_forecast(sim, length_ms / PACK_TICK_MS, NULL, 0, error);
    struct text script = {0};
    struct predict_forecast *forecast = NULL;
    if (cli_read_script(path, &script, error)) {
        const struct predict_plan plan = {cli_input_name(path), text_string(&script),
                                          script.length_bytes};
        forecast = predict_forecast(sim, length_ms / PACK_TICK_MS, &plan, 0, error);
    }
    text_free(&script);
    return forecast;
}

static bool report_forecast(struct cli_call *call, struct session *session,
                            enum num_notation notation, struct error *error)
{
    const struct sim *sim = session_sim(session);
    struct predict_forecast *forecast = make_forecast(call, sim, error);
    if (forecast == NULL)
        return false;
    if (cli_has(call, CLI_JSON))
        describe_forecast_json(sim, forecast, &call->out);
    else
        describe_forecast_text(sim, forecast, notation, &call->out);
    predict_forecast_free(forecast);
    return true;
}

/* Bad usage is told before a missing save or a long catch-up. */
bool cli_forecast(struct cli_call *call, struct error *error)
{
    int64_t length_ms = 0;
    return duration_parse(call->args[0], &length_ms, error) &&
           cli_with_game(call, true, report_forecast, error);
}
