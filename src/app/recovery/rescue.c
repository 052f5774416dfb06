#include "app/recovery/rescue.h"

#include <stdlib.h>

#include "app/recovery/replay.h"
#include "app/recovery/rescue_sources.h"
#include "store/copy.h"
#include "store/origin.h"
#include "store/salvage.h"
#include "store/write.h"

/* A ledger that is being rebuilt from the sources. */
struct rebuild {
    const struct sources *sources;
    struct rescue *rescue;
    int64_t tick;
    bool paused;
    const struct store_head
        *stamp; /* the latest one passed since the last pause or resume, or NULL */
};

static void note_use(struct rebuild *rebuild, const struct source *source)
{
    struct rescue *rescue = rebuild->rescue;
    if (source->backup != NULL && source->backup->made_ms > rescue->backup_ms) {
        rescue->backup_ms = source->backup->made_ms;
        rescue->backup_reason = source->backup->reason;
    }
}

static char *rules_from(const struct sources *sources, const struct source *source, int64_t number)
{
    char *text = salvage_rules(source->store, number, sources->spare);
    if (text == NULL || !source->has_other_id)
        return text;
    char *confirmed = sources->file != NULL ? salvage_rules(sources->file, number, text) : NULL;
    free(text);
    return confirmed;
}

/* `event` is the number of the event that switches to the pack, or 0 for the first pack. */
static char *find_rules(struct rebuild *rebuild, int64_t number, int64_t event)
{
    const struct sources *sources = rebuild->sources;
    for (size_t i = 0; i < sources->count; i++) {
        const struct source *source = &sources->items[i];
        char *text = source->usable >= event ? rules_from(sources, source, number) : NULL;
        if (text != NULL) {
            note_use(rebuild, source);
            return text;
        }
    }
    return NULL;
}

static bool find_event(struct rebuild *rebuild, struct store_event *event, struct text *room)
{
    const struct store_head *ledger = store_head(rebuild->rescue->draft);
    for (size_t i = 0; i < rebuild->sources->count; i++) {
        const struct source *source = &rebuild->sources->items[i];
        if (source->usable > ledger->last_event &&
            salvage_event(source->store, ledger, event, room)) {
            note_use(rebuild, source);
            if (source->backup == NULL || source->proved >= event->number)
                rebuild->rescue->events_proved = event->number;
            return true;
        }
    }
    return false;
}

static void note_stamps(struct rebuild *rebuild)
{
    const struct store_head *ledger = store_head(rebuild->rescue->draft);
    for (size_t i = 0; i < rebuild->sources->count; i++) {
        const struct source *source = &rebuild->sources->items[i];
        if (source->stamped && source->head.last_event == ledger->last_event &&
            source->head.last_checksum == ledger->last_checksum &&
            (rebuild->stamp == NULL || source->head.total_time_ms > rebuild->stamp->total_time_ms))
            rebuild->stamp = &source->head;
    }
}

static bool add_event(struct rebuild *rebuild, const struct store_event *event, struct error *error)
{
    const enum sim_verb verb = sim_verb_of(event->command);
    if (verb == SIM_PAUSE || verb == SIM_RESUME) {
        rebuild->paused = verb == SIM_PAUSE;
        rebuild->stamp = NULL;
    }
    rebuild->tick = event->tick;
    rebuild->rescue->events_kept = event->number;
    return store_add_event(rebuild->rescue->draft, event, error);
}

/* Stops at the first event, or pack that one names, of which no good copy is left. */
static bool rebuild_events(struct rebuild *rebuild, int64_t most, struct error *error)
{
    struct text room = {0};
    struct store_event event = {0};
    bool good = true;
    note_stamps(rebuild);
    while (good && rebuild->rescue->events_kept < most && find_event(rebuild, &event, &room) &&
           event.tick >= rebuild->tick && event.tick <= SIM_TICK_MAX) {
        const int64_t rules = game_event_rules(event.command);
        char *source = rules != 0 ? find_rules(rebuild, rules, event.number) : NULL;
        if (rules != 0 && source == NULL)
            break;
        good = (source == NULL || store_add_rules(rebuild->rescue->draft, source, error)) &&
               add_event(rebuild, &event, error);
        free(source);
        note_stamps(rebuild);
    }
    text_free(&room);
    return good;
}

/* Game time and the wall clock advance together, so any stamp since the last pause gives the time
 * now. Without one, it is only known that the last event came before the file was last written. */
static bool stamp_draft(struct rebuild *rebuild, struct error *error)
{
    const struct sources *sources = rebuild->sources;
    struct store *draft = rebuild->rescue->draft;
    const int64_t last_ms = rebuild->tick * PACK_TICK_MS;
    const struct store_head guess = {.total_time_ms = last_ms,
                                     .wall_time_ms = sources->modified_ms};
    const struct store_head *stamp = sources->has_record ? &sources->record : rebuild->stamp;
    rebuild->rescue->all_time = stamp != NULL || rebuild->paused;
    stamp = stamp != NULL ? stamp : &guess;
    const int64_t later_ms = last_ms > stamp->total_time_ms ? last_ms - stamp->total_time_ms : 0;
    store_stamp(draft, stamp->total_time_ms + later_ms, stamp->wall_time_ms + later_ms);
    /* If time went on after the last pause, a `resume` was among the lost events, so one is added.
     */
    const struct store_event resume = {rebuild->rescue->events_kept + 1, rebuild->tick, "resume",
                                       ""};
    return !rebuild->paused || stamp->total_time_ms / PACK_TICK_MS <= rebuild->tick ||
           store_add_event(draft, &resume, error);
}

static bool rebuild_ledger(const struct sources *sources, int64_t most, struct rescue *rescue,
                           struct error *error)
{
    store_free(rescue->draft);
    rescue->draft = store_draft(SIM_ENGINE_VERSION, error);
    rescue->events_kept = rescue->events_proved = 0;
    rescue->backup_ms = -1;
    if (rescue->draft == NULL)
        return false;
    store_set_origin(rescue->draft, store_origin(&sources->record));
    struct rebuild rebuild = {.sources = sources, .rescue = rescue};
    char *first = find_rules(&rebuild, 1, 0);
    if (first == NULL)
        return error_set(error, ERROR_REFUSED, "too little of it is left to rebuild");
    const bool added = store_add_rules(rescue->draft, first, error);
    free(first);
    return added && rebuild_events(&rebuild, most, error) && stamp_draft(&rebuild, error);
}

static bool replays(struct rescue *rescue, struct error *error)
{
    struct replay replay = {.store = rescue->draft};
    const bool proved = replay_and_commit(&replay, error);
    replay_free(&replay);
    return proved;
}

/* A checksum shows that an event is as it was written, but only a replay shows that it is valid. If
 * one is not, bisection finds the longest ledger that replays. */
static bool rebuild_longest(const struct sources *sources, struct rescue *rescue,
                            struct error *error)
{
    int64_t good = -1;
    int64_t bad = sources->has_record ? sources->record.last_event + 1 : INT64_MAX;
    for (int64_t most = bad - 1; most >= 0; most = good + (bad - good) / 2) {
        if (!rebuild_ledger(sources, most, rescue, error))
            return false;
        if (replays(rescue, error))
            good = most;
        else if (store_fault(rescue->draft) == STORE_FINE && most > good)
            bad = rescue->events_kept;
        else
            return false;
        if (good == most && bad == good + 1)
            return true;
    }
    return false;
}

bool rescue_ledger(struct rescue *rescue, const char *path, const struct pack *spare,
                   struct error *error)
{
    *rescue = (struct rescue){0};
    struct sources sources;
    const bool rescued =
        sources_open(&sources, path, spare != NULL ? spare->source : NULL, error) &&
        rebuild_longest(&sources, rescue, error);
    rescue->events_recorded = sources.has_record ? sources.record.last_event : -1;
    if (!rescued) {
        store_free(rescue->draft);
        rescue->draft = NULL;
    }
    sources_close(&sources);
    return rescued;
}
