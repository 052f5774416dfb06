/* The config file: what is read is in range, and can be written and read again. */
#include "app/settings/settings.h"

#include <string.h>

#include "fuzz/fuzz.h"

static void check_setting(const struct settings *settings, enum settings_id id)
{
    const char *name = settings_info(id)->name;
    const struct settings_text value = settings_get(settings, id);
    struct settings again;
    settings_default(&again);
    FUZZ_MUST(settings_set(&again, name, value.text, NULL));
    FUZZ_MUST(strcmp(settings_get(&again, id).text, value.text) == 0);
    FUZZ_MUST(settings_set(&again, name, settings_step(settings, id, 1).text, NULL));
    FUZZ_MUST(settings_set(&again, name, settings_step(settings, id, -1).text, NULL));
}

void fuzz_settings(const char *bytes, size_t length_bytes)
{
    struct settings settings;
    struct error error = {0};
    settings_default(&settings);
    if (!settings_parse(&settings, "config", bytes, length_bytes, &error)) {
        fuzz_check_error(&error);
        FUZZ_MUST(error.kind == ERROR_INVALID && strncmp(error.text, "config:", 7) == 0);
        return;
    }
    FUZZ_MUST(settings.fps >= 1 && settings.fps <= SETTINGS_FPS_MAX);
    for (int id = 0; id < SETTINGS_COUNT; id++)
        check_setting(&settings, (enum settings_id)id);
    for (int i = 0; i < settings.binding_count; i++)
        FUZZ_MUST(fuzz_is_safe(settings.bindings[i].action) &&
                  fuzz_is_safe(settings.bindings[i].keys));
}
