#include "base/mem.h"
#include "base/reader.h"
#include "pack/field.h"
#include "pack/stage.h"

enum {
    ROOM_MAX_BYTES = 4 << 20,
    RECENT_FIELDS = 256,
};

struct scanner {
    struct pack_draft *draft;
    struct reader reader;
    int file;
    struct pack_section *section;  /* NULL before the first, and after a bad heading */
    bool lost;                     /* so the keys under a bad heading are passed over */
    int entry_of[PACK_FIELDS_MAX]; /* 1 more than the index of its latest entry, or 0 */
    int kind;                      /* of the last heading, which is likely to be that of the next */
    const struct pack_field *recent[RECENT_FIELDS]; /* by a hash of the key and the kind */
    int required_count;
    const struct pack_field *required[PACK_FIELDS_MAX];
    struct error error;
};

static void note(struct scanner *scanner)
{
    pack_draft_note(scanner->draft, scanner->file, scanner->reader.line, scanner->error.text);
    if (scanner->section != NULL)
        scanner->section->faulty = true;
}

/* The section's latest entry with this key, or NULL. */
static const struct pack_entry *latest_entry(const struct scanner *scanner,
                                             const struct pack_section *section,
                                             const struct pack_field *field)
{
    const int index = scanner->entry_of[field - pack_fields] - 1;
    return index >= section->first_entry ? &scanner->draft->entries[index] : NULL;
}

/* Keeps a string from the line last read for as long as the pack. */
static char *keep_string(struct scanner *scanner, char *string)
{
    return scanner->reader.line_lasts ? string : pack_store_string(scanner->draft->store, string);
}

/* Reports missing keys only if the section has no other fault, because a missing key is often one
 * that was mistyped. */
static void end_section(struct scanner *scanner)
{
    struct pack_section *section = scanner->section;
    scanner->section = NULL;
    if (section == NULL || section->faulty)
        return;
    for (int i = 0; i < scanner->required_count; i++) {
        const struct pack_field *field = scanner->required[i];
        if ((field->required & PACK_BIT(section->kind)) != 0 &&
            latest_entry(scanner, section, field) == NULL)
            pack_draft_fault(scanner->draft, section, section->line,
                             "'%s' lacks the key '%s', which is required", section->id, field->key);
    }
}

/* `kind` comes with a guess. */
static bool find_kind(const char *word, int *kind, struct error *error)
{
    if (*kind <= PACK_HEAD && *kind != PACK_CRANK && strcmp(pack_section_name(*kind), word) == 0)
        return true;
    for (*kind = 0; *kind <= PACK_HEAD; ++*kind) {
        const char *name = pack_section_name(*kind);
        if (*kind != PACK_CRANK && name[0] == word[0] && strcmp(name, word) == 0)
            return true;
    }
    struct reader_guess guess = {.word = word};
    for (int known = 0; known <= PACK_HEAD; known++) {
        if (known != PACK_CRANK)
            reader_guess_offer(&guess, pack_section_name(known));
    }
    error_set(error, ERROR_INVALID, "unknown kind of section '%.60s'", word);
    return reader_suggest(error, guess.nearest);
}

static bool head_fits(const struct pack_draft *draft, const char *id, struct error *error)
{
    if (id[0] != '\0')
        return error_set(error, ERROR_INVALID, "[pack] takes no id: write 'name = %.60s' under it",
                         id);
    if (draft->head == PACK_NONE)
        return true;
    const struct pack_section *head = &draft->sections[draft->head];
    return error_set(error, ERROR_INVALID, "[pack] is repeated: the first is at %s:%d",
                     draft->files[head->file].name, head->line);
}

static bool id_fits(int kind, char *id, struct error *error)
{
    if (id[0] == '\0')
        return error_set(error, ERROR_INVALID, "the section needs an id, as in [%s ID]",
                         pack_section_name(kind));
    if (!pack_word_id(id, error))
        return false;
    if (strcmp(id, "home") == 0 || strcmp(id, "crank") == 0 || strcmp(id, "steady") == 0)
        return error_set(error, ERROR_INVALID, "the id '%s' is built in: choose another", id);
    return true;
}

static bool begin_section(struct scanner *scanner, const struct reader_entry *heading)
{
    struct pack_draft *draft = scanner->draft;
    if (!find_kind(heading->key, &scanner->kind, &scanner->error))
        return false;
    const int kind = scanner->kind;
    if (kind == PACK_ART && draft->store->lacks_art)
        return true;
    if (kind == PACK_HEAD ? !head_fits(draft, heading->value, &scanner->error)
                          : !id_fits(kind, heading->value, &scanner->error))
        return false;
    if (kind == PACK_HEAD)
        draft->head = draft->section_count;
    draft->sections = mem_grow(draft->sections, &draft->section_capacity,
                               (size_t)draft->section_count + 1, sizeof *draft->sections);
    scanner->section = &draft->sections[draft->section_count++];
    *scanner->section = (struct pack_section){
        .kind = kind,
        .thing = PACK_NONE,
        .id = kind == PACK_HEAD ? "[pack]" : keep_string(scanner, heading->value),
        .file = scanner->file,
        .line = scanner->reader.line,
        .first_entry = draft->entry_count,
    };
    return true;
}

static const struct pack_field *find_field(struct scanner *scanner, const char *key)
{
    const int kind = scanner->section->kind;
    unsigned hash = (unsigned)kind;
    for (const char *at = key; *at != '\0'; at++)
        hash = hash * 31 + (unsigned char)*at;
    const struct pack_field **field = &scanner->recent[hash % RECENT_FIELDS];
    if (*field == NULL || ((*field)->kinds & PACK_BIT(kind)) == 0 ||
        strcmp((*field)->key, key) != 0)
        *field = pack_field_find(kind, key, &scanner->error);
    return *field;
}

static bool add_entry(struct scanner *scanner, const struct reader_entry *pair)
{
    struct pack_draft *draft = scanner->draft;
    struct error *error = &scanner->error;
    if (scanner->section == NULL)
        return scanner->lost ||
               error_set(error, ERROR_INVALID,
                         "'%.60s' stands before any section: begin with one such as [pack]",
                         pair->key);
    const struct pack_field *field = find_field(scanner, pair->key);
    if (field == NULL)
        return false;
    const struct pack_entry *earlier = latest_entry(scanner, scanner->section, field);
    const bool is_first = earlier == NULL;
    if (!is_first && (field->flags & PACK_FIELD_REPEATS) == 0)
        return error_set(error, ERROR_INVALID, "the key '%s' is repeated: the first is on line %d",
                         field->key, earlier->line);
    if (pair->value[0] == '\0' && (field->flags & PACK_FIELD_OPTIONAL) == 0)
        return error_set(error, ERROR_INVALID, "'%s' has no value", field->key);
    draft->entries = mem_grow(draft->entries, &draft->entry_capacity,
                              (size_t)draft->entry_count + 1, sizeof *draft->entries);
    draft->entries[draft->entry_count++] = (struct pack_entry){
        field, keep_string(scanner, pair->value), scanner->reader.line, is_first};
    scanner->entry_of[field - pack_fields] = draft->entry_count;
    scanner->section->entry_count++;
    return true;
}

/* Returns whether the pack is already past a limit, in which case reading stops to save memory. */
static bool is_too_large(struct scanner *scanner)
{
    if (scanner->draft->section_count > PACK_THINGS_MAX)
        error_set(&scanner->error, ERROR_INVALID, "too many sections: the limit is %d",
                  PACK_THINGS_MAX);
    else if (scanner->draft->entry_count > PACK_KEYS_MAX)
        error_set(&scanner->error, ERROR_INVALID, "too many keys: the limit is %d", PACK_KEYS_MAX);
    else if (scanner->reader.copy != NULL &&
             scanner->reader.copy->length_bytes > (size_t)PACK_SIZE_MAX_MIB << 20)
        error_set(&scanner->error, ERROR_INVALID, "the pack is too large: the limit is %d MiB",
                  PACK_SIZE_MAX_MIB);
    else
        return false;
    reader_blame(&scanner->reader, &scanner->error);
    note(scanner);
    return true;
}

static bool scan_lines(struct scanner *scanner)
{
    for (;;) {
        struct reader_entry entry;
        const enum reader_found found = reader_entry(&scanner->reader, &entry, &scanner->error);
        if (entry.is_heading) {
            end_section(scanner);
            scanner->lost = true;
        }
        if (found == READER_BAD) {
            note(scanner);
        } else if ((found == READER_SECTION && !begin_section(scanner, &entry)) ||
                   (found == READER_PAIR && !add_entry(scanner, &entry))) {
            reader_blame(&scanner->reader, &scanner->error);
            note(scanner);
        }
        if (pack_draft_full(scanner->draft) || is_too_large(scanner) || scanner->reader.abandoned)
            return false;
        if (found == READER_END)
            return true;
    }
}

static bool scan_file(struct scanner *scanner, struct text *source)
{
    const struct pack_file *file = &scanner->draft->files[scanner->file];
    reader_open(&scanner->reader, file->name, file->bytes, file->length_bytes);
    if (scanner->draft->store->lacks_art)
        scanner->reader.writable = scanner->draft->store->source;
    else
        scanner->reader.copy = source;
    scanner->lost = false;
    const bool whole = scan_lines(scanner);
    if (whole)
        end_section(scanner);
    reader_close(&scanner->reader);
    return whole;
}

/* Allocates enough for any usual pack at once. Unused pages cost nothing, but growing in steps
 * would touch twice as many pages and slow every start. */
static void make_room(struct pack_draft *draft, int file_count, struct text *source)
{
    size_t size_bytes = 1;
    for (int i = 0; i < file_count; i++)
        size_bytes += draft->files[i].length_bytes + 1;
    size_bytes = size_bytes < ROOM_MAX_BYTES ? size_bytes : ROOM_MAX_BYTES;
    if (!draft->store->lacks_art)
        *source = (struct text){.bytes = mem_new(size_bytes, 1), .capacity_bytes = size_bytes};
    draft->entry_capacity = size_bytes / 20;
    draft->entries = mem_new(draft->entry_capacity, sizeof *draft->entries);
    draft->section_capacity = size_bytes / 100;
    draft->sections = mem_new(draft->section_capacity, sizeof *draft->sections);
}

bool pack_scan(struct pack_draft *draft, int file_count)
{
    struct scanner scanner = {.draft = draft};
    for (int i = 0; i < pack_field_count; i++) {
        if (pack_fields[i].required != 0)
            scanner.required[scanner.required_count++] = &pack_fields[i];
    }
    struct text source = {0};
    make_room(draft, file_count, &source);
    bool whole = true;
    for (; whole && scanner.file < file_count; scanner.file++)
        whole = scan_file(&scanner, &source);
    if (!draft->store->lacks_art)
        draft->pack->source = draft->store->source = text_take(&source);
    return whole;
}
