/* The rows of the Mill. In a long list, the generators that need no thought fold into one row for
 * each family. A row's key is a generator, or for a fold a number past the last thing. */
#ifndef UI_VIEWS_MILL_MILL_LIST_H
#define UI_VIEWS_MILL_MILL_LIST_H

#include "query/routine.h"
#include "ui/widget/list.h"

/* Starts as {0}. */
struct mill_list {
    struct list list;
    struct query_things shown;                  /* the generators that have rows */
    struct query_things folded[QUERY_FAMILIES]; /* empty if the family has no fold */
    bool open[QUERY_FAMILIES];
};

void mill_list_fill(struct mill_list *mill, const struct view_context *context);
void mill_list_free(struct mill_list *mill);
/* The family that a key is the fold of, or QUERY_FAMILIES. */
enum query_family mill_list_fold_of(const struct pack *pack, int key);

#endif
