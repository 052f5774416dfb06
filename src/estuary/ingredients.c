#include "estuary/ingredients.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char *const kind_names[INGREDIENT_KINDS] = {
    [INGREDIENT_LEVEL] = "level",         [INGREDIENT_LESSON] = "lesson",
    [INGREDIENT_BASE] = "base",           [INGREDIENT_WORDS] = "words",
    [INGREDIENT_PART] = "part",           [INGREDIENT_SEA] = "sea",
    [INGREDIENT_WATERS] = "waters",       [INGREDIENT_GOOD] = "good",
    [INGREDIENT_WORK] = "work",           [INGREDIENT_HELPER] = "helper",
    [INGREDIENT_NEIGHBOUR] = "neighbour", [INGREDIENT_QUIRK] = "quirk",
    [INGREDIENT_IMPORT] = "import",       [INGREDIENT_BARGAIN] = "bargain",
};

static const char *next_line(const char *line)
{
    return strchr(line, '\n') + 1;
}

static void copy_until(char *to, size_t size_bytes, const char *from, const char *stops)
{
    const size_t length_bytes = strcspn(from, stops);
    assert(length_bytes < size_bytes);
    memcpy(to, from, length_bytes);
    to[length_bytes] = '\0';
}

/* INGREDIENT_KINDS for the heading of an ordinary section. */
static enum ingredient_kind kind_of(const char *heading)
{
    char name[PACK_ID_MAX + 1];
    copy_until(name, sizeof name, heading + 1, " ]");
    enum ingredient_kind kind = 0;
    while (kind < INGREDIENT_KINDS && strcmp(kind_names[kind], name) != 0)
        kind++;
    return kind;
}

void ingredients_list(struct ingredients *all)
{
    all->count = 0;
    struct ingredient *last = NULL;
    bool in_keys = false;
    for (const char *line = (const char *)estuary_ingredients_1; *line != '\0';) {
        const char *next = next_line(line);
        if (*line == '[')
            in_keys = kind_of(line) != INGREDIENT_KINDS;
        if (*line == '[' && in_keys) {
            assert(all->count < INGREDIENTS_MAX);
            last = &all->items[all->count++];
            *last = (struct ingredient){.kind = kind_of(line), .keys = next};
            copy_until(last->id, sizeof last->id, strchr(line, ' ') + 1, "]");
        }
        if (last != NULL) {
            last->sections = in_keys ? next : last->sections;
            last->end = next;
        }
        line = next;
    }
}

const struct ingredient *ingredients_find(const struct ingredients *all, const char *id)
{
    int index = 0;
    while (index < all->count && strcmp(all->items[index].id, id) != 0)
        index++;
    assert(index < all->count);
    return &all->items[index];
}

static const char *find_value(const struct ingredient *ingredient, const char *key)
{
    const size_t key_bytes = strlen(key);
    for (const char *line = ingredient->keys; line < ingredient->sections; line = next_line(line)) {
        if (*line == *key && strncmp(line, key, key_bytes) == 0 && line[key_bytes] == ' ')
            return line + key_bytes + strlen(" = ");
    }
    return "";
}

struct ingredient_value ingredient_value(const struct ingredient *ingredient, const char *key)
{
    struct ingredient_value value;
    copy_until(value.text, sizeof value.text, find_value(ingredient, key), "\n");
    return value;
}

int ingredient_number(const struct ingredient *ingredient, const char *key, int index,
                      int otherwise)
{
    const char *at = find_value(ingredient, key);
    for (; index > 0; index--) {
        at += strcspn(at, " \n");
        at += *at == ' ';
    }
    return text_is_digit(*at) ? (int)strtol(at, NULL, 10) : otherwise;
}

bool ingredient_next_item(const char **list, struct ingredient_value *item)
{
    *list += strspn(*list, ", ");
    copy_until(item->text, sizeof item->text, *list, ",");
    *list += strlen(item->text);
    return item->text[0] != '\0';
}

bool ingredient_list_has(const char *list, const char *word)
{
    struct ingredient_value item;
    while (ingredient_next_item(&list, &item)) {
        if (strcmp(item.text, word) == 0)
            return true;
    }
    return false;
}
