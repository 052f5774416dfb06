#include "pack/read.h"

#include <assert.h>

#include "pack/field.h"
#include "pack/stage.h"

static const char *const feature_ids[PACK_FEATURES] = {
    [PACK_FEATURE_QUEUE] = "queue",
    [PACK_FEATURE_FOREMAN] = "foreman",
    [PACK_FEATURE_UNDO] = "undo",
    [PACK_FEATURE_ALMANAC] = "almanac",
    [PACK_FEATURE_TIDES] = "tides",
    [PACK_FEATURE_RACE] = "race",
    [PACK_FEATURE_AUTO_RESET] = "auto-reset",
    [PACK_FEATURE_ROUTES] = "shipping",
    [PACK_FEATURE_SLUICES] = "sluices",
};

static void read_entry(struct pack_draft *draft, struct pack_section *section,
                       const struct pack_entry *entry)
{
    const struct pack_field *field = entry->field;
    if ((field->flags & PACK_FIELD_REPEATS) != 0 && !entry->is_first)
        return;
    struct error error;
    struct pack_thing *thing = section->kind == PACK_HEAD ? NULL : &draft->things[section->thing];
    char *owner = thing != NULL ? (char *)thing : (char *)draft->pack;
    if (thing != NULL && (field->flags & PACK_FIELD_OF_MEDALS) != 0)
        owner = (char *)thing->port.medals;
    const struct pack_value value = {draft, section, thing, entry, field, owner + field->offset,
                                     &error};
    if (field->read(&value))
        return;
    const bool commented = strstr(entry->value, " #") != NULL || strstr(entry->value, " ;") != NULL;
    pack_draft_fault(draft, section, entry->line, "%s: %s%s", field->key, error.text,
                     commented ? " (a comment needs a line of its own)" : "");
}

static void read_entries(struct pack_draft *draft, bool early)
{
    for (int s = 0; s < draft->section_count; s++) {
        struct pack_section *section = &draft->sections[s];
        for (int i = 0; i < section->entry_count && !pack_draft_full(draft); i++) {
            const struct pack_entry *entry = &draft->entries[section->first_entry + i];
            if (((entry->field->flags & PACK_FIELD_EARLY) != 0) == early)
                read_entry(draft, section, entry);
        }
    }
}

static void find_features(struct pack *pack)
{
    for (int feature = 0; feature < PACK_FEATURES; feature++) {
        const int thing = pack_find(pack, feature_ids[feature]);
        const bool gates = thing != PACK_NONE && pack->things[thing].kind == PACK_FEATURE;
        pack->features[feature] = gates ? thing : PACK_NONE;
    }
}

static void list_granters(struct pack_draft *draft)
{
    struct pack *pack = draft->pack;
    int *granters = pack_store_room(draft->store, pack->first[PACK_CRANK], sizeof *granters);
    pack->granters.things = granters;
    for (int thing = 0; thing < pack->first[PACK_CRANK]; thing++) {
        if (pack->things[thing].effects.count > 0)
            granters[pack->granters.count++] = thing;
    }
}

static void build(struct pack_draft *draft)
{
    if (draft->head == PACK_NONE && draft->fault_count == 0) {
        struct pack_section start = {0};
        pack_draft_fault(draft, &start, 1, "there is no [pack] section: add one with a 'name'");
    }
    read_entries(draft, true);
    pack_fill_tags(draft);
    pack_link_chains(draft);
    pack_fill_clocks(draft);
    read_entries(draft, false);
    if (pack_draft_full(draft))
        return;
    pack_fill_lanes(draft);
    pack_cross_check(draft);
    pack_check_sluices(draft);
    pack_check_effects(draft);
    find_features(draft->pack);
    list_granters(draft);
    if (draft->pack->title == NULL)
        draft->pack->title = draft->pack->name;
}

static const struct pack *read_into(struct pack_store *store, const struct pack_file *files,
                                    int file_count, struct text *problems)
{
    assert(file_count > 0);
    struct pack_draft draft = {
        .store = store, .pack = &store->pack, .files = files, .head = PACK_NONE};
    if (pack_scan(&draft, file_count) && pack_lay_out(&draft))
        build(&draft);
    pack_draft_report(&draft, problems);
    const bool sound = draft.fault_count == 0;
    pack_draft_free(&draft);
    if (sound)
        return &store->pack;
    pack_release(&store->pack);
    return NULL;
}

const struct pack *pack_read(const struct pack_file *files, int file_count, struct text *problems)
{
    return read_into(pack_store_new(), files, file_count, problems);
}

bool pack_first_problem(const struct text *problems, struct error *error)
{
    const char *first = text_string(problems);
    const size_t length_bytes = strcspn(first, "\n");
    int others = -1;
    for (const char *at = first; (at = strchr(at, '\n')) != NULL; at++)
        others++;
    if (others <= 0)
        return error_set(error, ERROR_INVALID, "%.*s", (int)length_bytes, first);
    return error_set(error, ERROR_INVALID, "%.*s (and %d more: 'tidemill check-pack' lists them)",
                     (int)length_bytes, first, others);
}

static const struct pack *read_string_into(struct pack_store *store, const char *name,
                                           const char *source, struct error *error)
{
    const struct pack_file file = {name, source, strlen(source)};
    struct text problems = {0};
    const struct pack *pack = read_into(store, &file, 1, &problems);
    if (pack == NULL)
        pack_first_problem(&problems, error);
    text_free(&problems);
    return pack;
}

const struct pack *pack_read_string(const char *name, const char *source, struct error *error)
{
    return read_string_into(pack_store_new(), name, source, error);
}

const struct pack *pack_read_without_art(const char *name, char *source, struct error *error)
{
    struct pack_store *store = pack_store_new();
    store->source = source;
    store->lacks_art = true;
    return read_string_into(store, name, source, error);
}
