#include "ui/views/views.h"

#include "base/mem.h"

#define VIEWS_ADDRESS(view) &(view),
static const struct view *const views_table[] = {VIEWS_TABLE(VIEWS_ADDRESS)};

int views_count(void)
{
    return (int)MEM_COUNT(views_table);
}

const struct view *views_at(int index)
{
    return views_table[index];
}
