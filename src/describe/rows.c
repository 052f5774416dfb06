#include "describe/rows.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "pack/pack.h"

struct row *rows_add(struct rows *rows, const char *key, enum tone tone, const char *label,
                     const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const int length_bytes = vsnprintf(NULL, 0, format, args);
    va_end(args);
    rows->items =
        mem_grow(rows->items, &rows->capacity, (size_t)rows->count + 1, sizeof(struct row));
    struct row *row = &rows->items[rows->count];
    *row = (struct row){.key = key, .tone = tone, .ticks = -1};
    if (length_bytes <= 0)
        return row;
    row->label = mem_string(label);
    row->text = mem_new((size_t)length_bytes + 1, 1);
    va_start(args, format);
    (void)vsnprintf(row->text, (size_t)length_bytes + 1, format, args);
    va_end(args);
    rows->count++;
    return row;
}

const struct row *rows_find(const struct rows *rows, const char *key)
{
    for (int i = 0; i < rows->count; i++)
        if (strcmp(rows->items[i].key, key) == 0)
            return &rows->items[i];
    return NULL;
}

void rows_free(struct rows *rows)
{
    for (int i = 0; i < rows->count; i++) {
        free(rows->items[i].label);
        free(rows->items[i].text);
    }
    free(rows->items);
    *rows = (struct rows){0};
}

void row_sentence(const struct row *row, struct text *out)
{
    const bool ended = row->bare || row->tone == TONE_TITLE ||
                       strchr(".!?\"'\n", row->text[strlen(row->text) - 1]) != NULL;
    text_printf(out, "%s%s%s%s", row->label, row->label[0] != '\0' ? ": " : "", row->text,
                ended ? "" : ".");
}

void rows_text(const struct rows *rows, struct text *out)
{
    for (int i = 0; i < rows->count; i++) {
        text_add(out, rows->items[i].gap ? "\n" : "");
        row_sentence(&rows->items[i], out);
        text_add(out, "\n");
    }
}

void rows_json(const struct rows *rows, struct json *json, const char *key)
{
    static const char *const tones[TONES] = {
        [TONE_PLAIN] = "plain", [TONE_DIM] = "dim",      [TONE_GOOD] = "good",
        [TONE_BAD] = "bad",     [TONE_WARN] = "warning", [TONE_GOAL] = "goal",
        [TONE_NEW] = "new",     [TONE_STORY] = "story",  [TONE_FLAVOUR] = "flavour",
        [TONE_TITLE] = "title", [TONE_PRIZE] = "prize",  [TONE_SHIP] = "ship",
        [TONE_TIDE] = "tide",   [TONE_NOTCH] = "notch",
    };
    json_array(json, key);
    for (int i = 0; i < rows->count; i++) {
        const struct row *row = &rows->items[i];
        json_object(json, NULL);
        json_string(json, "key", row->key);
        json_string(json, "label", row->label);
        json_string(json, "text", row->text);
        json_string(json, "tone", tones[row->tone]);
        if (row->id != NULL)
            json_string(json, "id", row->id);
        if (row->value.text[0] != '\0')
            json_string(json, "value", row->value.text);
        if (row->ticks >= 0)
            json_int(json, "ms", row->ticks * PACK_TICK_MS);
        json_end(json);
    }
    json_end(json);
}
