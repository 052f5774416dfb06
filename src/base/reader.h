/* Text as people save it, a line at a time: UTF-8 with or without a byte order mark, or UTF-16 with
 * one; lines ended by LF, CRLF, CR or nothing. Packs, settings, scripts, orders and imports all
 * come through here.
 *
 * A line is handed over as valid UTF-8 with no control characters, with tabs and no-break spaces
 * turned to spaces, and with none at either end. Blank lines and comments (lines that begin with
 * '#' or ';') are passed over. */
#ifndef BASE_READER_H
#define BASE_READER_H

#include "base/text.h"

enum {
    READER_LINE_MAX = 32768, /* bytes */
};

enum reader_found {
    READER_END,
    READER_BAD,     /* ERROR_INVALID, as "name:line: cause". Reading may go on with the next line */
    READER_LINE,    /* from reader_line */
    READER_SECTION, /* from reader_entry: [key value] */
    READER_PAIR,    /* from reader_entry: key = value */
};

struct reader {
    const char *name;
    int line;          /* the number of the line last read, from 1 */
    bool abandoned;    /* after a line so bad that the rest of the file was not read */
    struct text *copy; /* if set, gains each line as cleaned, comments and blank ones too */
    /* May be set to the `bytes` given to reader_open. Lines are then cut out where they stand if
     * they can be, and `line_lasts` says whether the last one was. */
    char *writable;
    bool line_lasts;

    /* Private. */
    const char *start;
    const char *next;
    const char *end;
    struct text converted;
    struct text current;
};

/* Both strings may be changed by the caller, and last until the next line is read. */
struct reader_entry {
    char *key;       /* in lower case, with '-' for '_' */
    char *value;     /* as written; may be "" */
    bool is_heading; /* set even if the line is bad */
};

/* `name` and `bytes` must outlive the reader. The caller sets the limit on a file's size. */
void reader_open(struct reader *reader, const char *name, const char *bytes, size_t length_bytes);
void reader_close(struct reader *reader);

/* Reads the next line. The caller may change it, and it is valid until the next call. */
enum reader_found reader_line(struct reader *reader, char **line, struct error *error);
/* Reads the next line as a section's heading, or as a key and its value. */
enum reader_found reader_entry(struct reader *reader, struct reader_entry *entry,
                               struct error *error);

/* Puts "name:line: " in front of a cause found in the line last read. Returns false. */
bool reader_blame(const struct reader *reader, struct error *error);

/* Reads yes, no, on, off, true, false, 1 or 0 in any letter case. Fails with ERROR_USAGE. */
bool reader_flag(const char *value, bool *flag, struct error *error);

/* The search for the known name nearest to a wrong one. Starts as {.word = WORD}. */
struct reader_guess {
    const char *word;
    const char *nearest; /* NULL until a name that is close enough has been offered */
    int distance;
};

void reader_guess_offer(struct reader_guess *guess, const char *name);
/* Adds "; did you mean 'NEAREST'?" to a cause, unless `nearest` is NULL. Returns false. */
bool reader_suggest(struct error *error, const char *nearest);

#endif
