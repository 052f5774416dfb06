/* What there is to say about the game, as rows of label, text and tone. Everything in this folder
 * adds rows to a list. The screen (ui/widget/rows.h), plain mode, the shell and JSON only render
 * them. */
#ifndef DESCRIBE_ROWS_H
#define DESCRIBE_ROWS_H

#include "base/json.h"
#include "query/line.h"

/* What sort of news a row is. The screen turns a tone into a colour. */
enum tone {
    TONE_PLAIN,
    TONE_DIM,     /* of little account */
    TONE_GOOD,    /* affordable, gained or done */
    TONE_BAD,     /* lost or failing */
    TONE_WARN,    /* take care, or not possible yet */
    TONE_GOAL,    /* something to aim for */
    TONE_NEW,     /* waiting for the player's decision */
    TONE_STORY,   /* the pack's narrative */
    TONE_FLAVOUR, /* the pack's own text about a thing */
    TONE_TITLE,   /* a heading for the rows after it */
    TONE_PRIZE,   /* what winning a port gives */
    TONE_SHIP,    /* of lanes and ships */
    TONE_TIDE,    /* of the water */
    TONE_NOTCH,   /* of notches and resonance */
    TONES
};

struct row {
    const char *key; /* a literal in snake case that scripts may rely on, such as "price" */
    char *label;     /* "Price", or "" */
    char *text;      /* a phrase or whole sentences; never empty */
    enum tone tone;
    /* The rest is optional. Set it through the pointer that rows_add returns. */
    bool gap;              /* a blank line comes before it */
    bool bare;             /* it is no sentence, and gets no full stop */
    int rank;              /* when room is short, the lowest ranks get it first; 0 by default */
    const char *id;        /* of the thing that the row is about, from query_id; or NULL */
    struct num_text value; /* the row's main figure for JSON, from num_format_plain; or "" */
    int64_t ticks;         /* the length of time that the row tells, for JSON; or -1 */
};

/* Starts as {0}. It owns its labels and texts. */
struct rows {
    struct row *items;
    int count;
    size_t capacity;
};

/* Adds a row, unless its text is empty. Either way the result can be written to, until the next row
 * is added:  rows_add(rows, "price", TONE_GOOD, "Price", "%s", words.text)->rank = 2; */
struct row *rows_add(struct rows *rows, const char *key, enum tone tone, const char *label,
                     const char *format, ...) PRINTF_LIKE(5, 6);
/* The first row with that key, or NULL. */
const struct row *rows_find(const struct rows *rows, const char *key);
/* Frees the rows, and leaves the list as {0}. */
void rows_free(struct rows *rows);

/* Adds one row as a sentence, "Label: text.", without a newline. A heading gets no full stop. */
void row_sentence(const struct row *row, struct text *out);
/* Adds each row as a sentence on a line of its own. */
void rows_text(const struct rows *rows, struct text *out);
/* Adds an array of objects with "key", "label", "text" and "tone", and with "id", "value" and "ms"
 * where a row has them. */
void rows_json(const struct rows *rows, struct json *json, const char *key);

#endif
