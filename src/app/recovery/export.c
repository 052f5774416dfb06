#include "app/recovery/export.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/recovery/export_encoding.h"
#include "store/copy.h"
#include "store/origin.h"
#include "store/write.h"

enum {
    EXPORT_FLUSH_BYTES = 64 << 10
};

struct writer {
    struct export_encoding export_encoding;
    export_flush_fn *flush;
    void *context;
};

/* The strings still to be read. */
struct strings {
    const char *next;
    const char *end;
};

static bool write_event(void *context, const struct store_event *event, struct error *error)
{
    struct writer *writer = context;
    export_encoding_add_int(&writer->export_encoding, event->tick);
    export_encoding_add(&writer->export_encoding, event->command);
    export_encoding_add(&writer->export_encoding, event->cost);
    return writer->flush == NULL ||
           writer->export_encoding.out->length_bytes < EXPORT_FLUSH_BYTES ||
           writer->flush(writer->context, writer->export_encoding.out, error);
}

bool export_write(struct store *store, const struct store_head *head, struct text *out,
                  export_flush_fn *flush, void *context, struct error *error)
{
    struct writer writer = {export_encoding_begin(out), flush, context};
    export_encoding_add_int(&writer.export_encoding, EXPORT_FORMAT);
    export_encoding_add_int(&writer.export_encoding, head->engine);
    export_encoding_add_int(&writer.export_encoding, head->total_time_ms);
    export_encoding_add_int(&writer.export_encoding, head->wall_time_ms);
    export_encoding_add_int(&writer.export_encoding, head->rules_count);
    for (int64_t number = 1; number <= head->rules_count; number++) {
        char *source = store_read_rules(store, head, number, error);
        if (source == NULL)
            return false;
        export_encoding_add(&writer.export_encoding, source);
        free(source);
    }
    if (!store_read_events(store, head, 0, write_event, &writer, error))
        return false;
    export_encoding_end(&writer.export_encoding);
    return true;
}

static const char *next_string(struct strings *strings)
{
    const char *string = strings->next;
    const char *stop = memchr(string, '\0', (size_t)(strings->end - string));
    if (stop == NULL)
        return NULL;
    strings->next = stop + 1;
    return string;
}

static bool next_number(struct strings *strings, int64_t least, int64_t most, int64_t *value)
{
    const char *string = next_string(strings);
    return string != NULL && text_to_int(string, value) && *value >= least && *value <= most;
}

static bool malformed(const char *part, struct error *error)
{
    return error_set(error, ERROR_INVALID, "%s is malformed; export the game again", part);
}

static bool read_version(struct strings *strings, const char *what, int64_t ours,
                         struct error *error)
{
    int64_t version = 0;
    if (!next_number(strings, 0, INT64_MAX, &version))
        return malformed("its version", error);
    return version <= ours || error_set(error, ERROR_INVALID,
                                        "it is from a newer Tidemill (%s %" PRId64
                                        ", and this is %" PRId64 "); upgrade to play it",
                                        what, version, ours);
}

static bool read_stamp(struct strings *strings, struct store *draft, struct error *error)
{
    int64_t total_time_ms = 0;
    int64_t wall_time_ms = 0;
    if (!next_number(strings, 0, SIM_TICK_MAX * PACK_TICK_MS, &total_time_ms) ||
        !next_number(strings, -STORE_TIME_MAX_MS, STORE_TIME_MAX_MS, &wall_time_ms))
        return malformed("its time", error);
    store_stamp(draft, total_time_ms, wall_time_ms);
    return true;
}

static bool read_packs(struct strings *strings, struct store *draft, struct error *error)
{
    int64_t count = 0;
    if (!next_number(strings, 1, INT64_MAX, &count))
        return malformed("its list of packs", error);
    for (; count > 0; count--) {
        const char *source = next_string(strings);
        if (source == NULL)
            return malformed("its list of packs", error);
        if (!store_add_rules(draft, source, error))
            return false;
    }
    return true;
}

static bool read_events(struct strings *strings, struct store *draft, struct error *error)
{
    for (struct store_event event = {.number = 1}; strings->next < strings->end; event.number++) {
        const bool timed = next_number(strings, event.tick, SIM_TICK_MAX, &event.tick);
        event.command = next_string(strings);
        event.cost = next_string(strings);
        if (!timed || event.cost == NULL)
            return malformed("its ledger", error);
        if (!store_add_event(draft, &event, error))
            return false;
    }
    return true;
}

bool export_read_strings(const char *bytes, size_t length_bytes, struct replay *replay,
                         struct error *error)
{
    struct strings strings = {bytes, bytes + length_bytes};
    *replay = (struct replay){0};
    if (!read_version(&strings, "format", EXPORT_FORMAT, error) ||
        !read_version(&strings, "engine", SIM_ENGINE_VERSION, error))
        return false;
    struct store *draft = store_draft(SIM_ENGINE_VERSION, error);
    replay->store = draft;
    if (draft == NULL)
        return false;
    store_set_origin(draft, STORE_IMPORTED);
    return read_stamp(&strings, draft, error) && read_packs(&strings, draft, error) &&
           read_events(&strings, draft, error) && replay_and_commit(replay, error);
}

bool export_read(const char *bytes, size_t length_bytes, struct replay *replay, struct error *error)
{
    struct text strings = {0};
    *replay = (struct replay){0};
    const bool read = export_encoding_read(bytes, length_bytes, &strings, error) &&
                      export_read_strings(strings.bytes, strings.length_bytes, replay, error);
    text_free(&strings);
    return read;
}
