#include "base/reader.h"
#include "pack/value/value.h"

enum {
    ROW_MAX = 1000, /* columns */
};

/* One past the last line of the value's section. */
static const struct pack_entry *section_end(const struct pack_value *value)
{
    return value->draft->entries + value->section->first_entry + value->section->entry_count;
}

bool pack_value_string(const struct pack_value *value)
{
    *(const char **)value->to = value->entry->value;
    return true;
}

bool pack_value_lines(const struct pack_value *value)
{
    if (value->thing != NULL && pack_draft_entry(value->draft, value->section, "text") != NULL)
        return error_set(value->error, ERROR_INVALID, "use either 'text' or 'line', not both");
    size_t size_bytes = 0;
    for (const struct pack_entry *entry = value->entry; entry < section_end(value); entry++)
        size_bytes += entry->field == value->field ? strlen(entry->value) + 1 : 0;
    char *at = pack_store_room(value->draft->store, (int)size_bytes, 1);
    *(const char **)value->to = at;
    for (const struct pack_entry *entry = value->entry; entry < section_end(value); entry++) {
        if (entry->field != value->field)
            continue;
        if (entry != value->entry)
            *at++ = '\n';
        at = stpcpy(at, entry->value);
    }
    return true;
}

bool pack_value_id(const struct pack_value *value)
{
    return pack_word_id(value->entry->value, value->error) && pack_value_string(value);
}

bool pack_value_flag(const struct pack_value *value)
{
    return reader_flag(value->entry->value, value->to, value->error);
}

/* The value's place among the field's names. */
static bool find_name(const struct pack_value *value, int *place)
{
    const char *const *names = value->field->names;
    for (*place = 0; names[*place] != NULL; ++*place) {
        if (text_same(value->entry->value, names[*place]))
            return true;
    }
    struct reader_guess guess = {.word = value->entry->value};
    struct text known = {0};
    for (int i = 0; names[i] != NULL; i++) {
        reader_guess_offer(&guess, names[i]);
        text_printf(&known, " %s", names[i]);
    }
    error_set(value->error, ERROR_INVALID, "'%.60s' is not one of:%s", value->entry->value,
              text_string(&known));
    text_free(&known);
    return reader_suggest(value->error, guess.nearest);
}

bool pack_value_ink(const struct pack_value *value)
{
    int place = 0;
    if (!find_name(value, &place))
        return false;
    *(const char **)value->to = value->field->names[place];
    return true;
}

bool pack_value_where(const struct pack_value *value)
{
    int place = 0;
    if (!find_name(value, &place))
        return false;
    *(enum pack_where *)value->to = (enum pack_where)place;
    return true;
}

bool pack_value_clock_power(const struct pack_value *value)
{
    int place = 0;
    if (!find_name(value, &place))
        return false;
    *(enum pack_power *)value->to = (enum pack_power)place;
    return true;
}

bool pack_value_motion(const struct pack_value *value)
{
    int place = 0;
    if (!find_name(value, &place))
        return false;
    *(enum pack_motion *)value->to = (enum pack_motion)place;
    return true;
}

bool pack_value_tile(const struct pack_value *value)
{
    int place = 0;
    if (!find_name(value, &place))
        return false;
    *(enum pack_tile *)value->to = (enum pack_tile)place;
    return true;
}

/* What stands between a row's bars. */
static const char *strip_bars(const struct pack_value *value, const struct pack_entry *entry)
{
    char *row = entry->value;
    const size_t length_bytes = strlen(row);
    size_t ascii_bytes = 0;
    while (row[ascii_bytes] >= ' ' && row[ascii_bytes] <= '~')
        ascii_bytes++;
    if (length_bytes < 2 || row[0] != '|' || row[length_bytes - 1] != '|')
        pack_draft_fault(value->draft, value->section, entry->line,
                         "row: it must stand between bars, as in 'row = | /\\ |'");
    else if (ascii_bytes < length_bytes)
        pack_draft_fault(value->draft, value->section, entry->line,
                         "row: art is ASCII only, and column %zu is not", ascii_bytes);
    else if (length_bytes - 2 > ROW_MAX)
        pack_draft_fault(value->draft, value->section, entry->line,
                         "row: it is too wide: the limit is %d columns", ROW_MAX);
    row[length_bytes - 1] = '\0';
    return row + (length_bytes > 1);
}

static void end_frame(const struct pack_value *value, int line, int row_count)
{
    struct pack_art *art = value->to;
    if (art->frames++ == 0)
        art->height = row_count;
    else if (row_count != art->height)
        pack_draft_fault(value->draft, value->section, line,
                         "frame %d has %d rows and the first has %d: pad it with 'row = ||'",
                         art->frames, row_count, art->height);
}

bool pack_value_rows(const struct pack_value *value)
{
    const char **rows =
        pack_store_room(value->draft->store, value->section->entry_count, sizeof *rows);
    ((struct pack_art *)value->to)->rows = rows;
    int frame_line = value->entry->line;
    int row_count = 0;
    for (const struct pack_entry *entry = value->entry; entry < section_end(value); entry++) {
        if (entry->field == value->field) {
            *rows++ = strip_bars(value, entry);
            row_count++;
        } else if (entry->field->read == pack_value_frame) {
            end_frame(value, frame_line, row_count);
            frame_line = entry->line;
            row_count = 0;
        }
    }
    end_frame(value, frame_line, row_count);
    return true;
}

bool pack_value_frame(const struct pack_value *value)
{
    const struct pack_entry *row = pack_draft_entry(value->draft, value->section, "row");
    for (const struct pack_entry *entry = value->entry; entry < section_end(value); entry++) {
        if (entry->field == value->field &&
            (!text_same(entry->value, "next") || (row != NULL && entry < row)))
            pack_draft_fault(value->draft, value->section, entry->line,
                             "frame: write 'frame = next', and only between rows");
    }
    return true;
}
