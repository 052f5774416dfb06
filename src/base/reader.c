#include "base/reader.h"

#include <string.h>

#include "base/encoding.h"
#include "base/mem.h"

void reader_open(struct reader *reader, const char *name, const char *bytes, size_t length_bytes)
{
    *reader = (struct reader){.name = name};
    reader->start = bytes;
    if (encoding_from_utf16(bytes, length_bytes, &reader->converted)) {
        bytes = text_string(&reader->converted);
        length_bytes = reader->converted.length_bytes;
    }
    /* Some Windows tools still end a file with Ctrl-Z. */
    if (length_bytes > 0 && bytes[length_bytes - 1] == '\x1a')
        length_bytes--;
    reader->next = length_bytes > 0 ? bytes : "";
    reader->end = reader->next + length_bytes;
}

void reader_close(struct reader *reader)
{
    text_free(&reader->converted);
    text_free(&reader->current);
}

bool reader_blame(const struct reader *reader, struct error *error)
{
    return error_prefix(error, "%s:%d: ", reader->name, reader->line);
}

/* `end` is one past the last character. */
static char *trim(char *start, char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    *end = '\0';
    return start;
}

/* Moves past the rest of the line from `at`, and returns where its text ends. */
static const char *pass_line(struct reader *reader, const char *at)
{
    while (at < reader->end && *at != '\n' && *at != '\r')
        at++;
    const bool crlf = reader->end - at >= 2 && at[0] == '\r' && at[1] == '\n';
    reader->next = at + (at < reader->end) + crlf;
    reader->line++;
    return at;
}

/* Whether the line looks like text. If it does not, the rest of the file is not read either. */
static bool is_text(const char *start, const char *odd, const char *end, struct error *error)
{
    if (odd < end && memchr(odd, '\0', (size_t)(end - odd)) != NULL)
        return error_set(error, ERROR_INVALID,
                         "this is not text (it holds a NUL byte): save it as UTF-8");
    if (end - start > READER_LINE_MAX)
        return error_set(error, ERROR_INVALID, "the line is too long: the limit is %d bytes",
                         READER_LINE_MAX);
    return true;
}

static bool is_comment(const char *line)
{
    return line[0] == '#' || line[0] == ';';
}

/* Returns the next line, even a blank one or a comment, or NULL if it is bad. Bad characters in a
 * comment are not an error. */
static char *take_line(struct reader *reader, struct error *error)
{
    const char *start = reader->next;
    const char *odd = start + encoding_plain_span(start, (size_t)(reader->end - start));
    reader->line_lasts = reader->writable != NULL && reader->converted.bytes == NULL &&
                         odd < reader->end && *odd == '\n' && odd - start <= READER_LINE_MAX;
    if (reader->line_lasts) {
        reader->next = odd + 1;
        reader->line++;
        return trim(reader->writable + (start - reader->start),
                    reader->writable + (odd - reader->start));
    }
    const char *end = pass_line(reader, odd);
    if (!is_text(start, odd, end, error)) {
        reader->next = reader->end;
        reader->abandoned = true;
        return NULL;
    }
    struct text *current = &reader->current;
    text_clear(current);
    text_add_bytes(current, start, (size_t)(odd - start));
    const bool clean = odd == end || encoding_clean(odd, (size_t)(end - odd), current, error);
    text_add_bytes(current, " ", 1); /* so that even an empty line has room */
    char *line = trim(current->bytes, current->bytes + current->length_bytes);
    return clean || is_comment(line) ? line : NULL;
}

static enum reader_found blamed(const struct reader *reader, struct error *error)
{
    reader_blame(reader, error);
    return READER_BAD;
}

enum reader_found reader_line(struct reader *reader, char **line, struct error *error)
{
    while (reader->next < reader->end) {
        *line = take_line(reader, error);
        if (*line == NULL)
            return blamed(reader, error);
        if (reader->copy != NULL) {
            text_add(reader->copy, *line);
            text_add_bytes(reader->copy, "\n", 1);
        }
        if (**line != '\0' && !is_comment(*line))
            return READER_LINE;
    }
    return READER_END;
}

static char *fold_key(char *key)
{
    for (char *at = key; *at != '\0'; at++)
        *at = *at == '_' ? '-' : text_lower(*at);
    return key;
}

static bool split_section(char *line, struct reader_entry *entry, struct error *error)
{
    char *close = strchr(line, ']');
    if (close == NULL)
        return error_set(error, ERROR_INVALID, "'%.60s' lacks its closing ']'", line);
    if (close[1] != '\0')
        return error_set(error, ERROR_INVALID,
                         "'%.60s' goes on after its ']': give a key or a comment a line of its own",
                         line);
    char *inside = trim(line + 1, close);
    char *gap = inside;
    while (*gap != ' ' && *gap != '\0')
        gap++;
    for (entry->value = gap; *entry->value == ' ';)
        entry->value++;
    *gap = '\0';
    entry->key = fold_key(inside);
    return true;
}

static bool split_pair(char *line, struct reader_entry *entry, struct error *error)
{
    char *equals = strchr(line, '=');
    if (equals == NULL || equals == line)
        return error_set(error, ERROR_INVALID, "'%.60s' is not of the form 'key = value'", line);
    entry->value = equals + 1;
    while (*entry->value == ' ')
        entry->value++;
    entry->key = fold_key(trim(line, equals));
    return true;
}

enum reader_found reader_entry(struct reader *reader, struct reader_entry *entry,
                               struct error *error)
{
    char *line = NULL;
    const enum reader_found found = reader_line(reader, &line, error);
    entry->is_heading = found == READER_LINE && line[0] == '[';
    if (found != READER_LINE)
        return found;
    if (entry->is_heading)
        return split_section(line, entry, error) ? READER_SECTION : blamed(reader, error);
    return split_pair(line, entry, error) ? READER_PAIR : blamed(reader, error);
}

bool reader_flag(const char *value, bool *flag, struct error *error)
{
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    for (size_t i = 0; i < MEM_COUNT(words); i++) {
        if (text_same(value, words[i])) {
            *flag = i % 2 == 1;
            return true;
        }
    }
    return error_set(error, ERROR_USAGE, "'%.60s' is neither yes nor no", value);
}

void reader_guess_offer(struct reader_guess *guess, const char *name)
{
    /* A name is close enough to suggest if about two letters in three are right. */
    const int word_length = (int)strlen(guess->word);
    const int allowed = guess->nearest != NULL ? guess->distance - 1 : (word_length + 2) / 3;
    const int length_gap = (int)strlen(name) - word_length;
    if (length_gap > allowed || -length_gap > allowed)
        return;
    const int distance = text_distance(guess->word, name);
    if (distance <= allowed) {
        guess->nearest = name;
        guess->distance = distance;
    }
}

bool reader_suggest(struct error *error, const char *nearest)
{
    if (error != NULL && nearest != NULL) {
        const struct error cause = *error;
        error_set(error, cause.kind, "%s; did you mean '%s'?", cause.text, nearest);
    }
    return false;
}
