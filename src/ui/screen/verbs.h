/* The commands that the prompt takes beside the game's own: those that are about the screen. */
#ifndef UI_SCREEN_VERBS_H
#define UI_SCREEN_VERBS_H

#include "ui/screen/view.h"

struct verbs_info {
    const char *name;
    const char *usage;
    const char *help;
    /* False if `rest` does not fit the usage. */
    bool (*run)(const struct view_context *context, const char *rest);
    /* Adds its possible first arguments, a line each. May be NULL. */
    void (*arguments)(const struct view_context *context, struct text *words);
};

/* From 0, and NULL after the last. */
const struct verbs_info *verbs_at(int index);
/* The one that a line begins with, or NULL. */
const struct verbs_info *verbs_of(const char *line);

/* False if the line is none of these, and so is for the game. */
bool verbs_run(const struct view_context *context, const char *line);
/* As query_complete. */
void verbs_complete(const struct view_context *context, const char *line, struct text *words);

#endif
