/* The film's keys, in a box over it. The game's help page would show a game that may not be there.
 */
#include "base/mem.h"
#include "ui/views/film/parts.h"
#include "ui/widget/widget.h"

enum {
    HELP_WIDTH = 54,
    HELP_KEYS_WIDTH = 19,
};

static const struct {
    enum action first;
    enum action second;
    const char *words;
} help_lines[] = {
    {ACTION_CRANK, ACTION_NONE, "pause or play"},
    {ACTION_LEFT, ACTION_RIGHT, "two seconds back or on"},
    {ACTION_UP, ACTION_DOWN, "a step back or on; or the wheel"},
    {ACTION_PAGE_UP, ACTION_PAGE_DOWN, "the last or the next chapter"},
    {ACTION_FIRST, ACTION_LAST, "the start or the end"},
    {ACTION_MORE, ACTION_LESS, "faster or slower"},
    {ACTION_BACK, ACTION_NONE, "leave"},
};

static const char help_text[] =
    "Click the curve to go to a moment. It shows the digits of all that has been made. To try "
    "another road, pause, and give the time shown to\n"
    "tidemill replay --at TIME --output FILE";

void film_help_draw(const struct view_context *context, const struct canvas *canvas)
{
    const int count = (int)MEM_COUNT(help_lines);
    const struct canvas box = widget_box(
        canvas, HELP_WIDTH, count + 1 + widget_wrap_rows(help_text, HELP_WIDTH), "The film");
    for (int y = 0; y < count; y++) {
        canvas_printf(&box, 0, y, INK_KEY, "%s %s",
                      action_key(context->keys, help_lines[y].first).text,
                      action_key(context->keys, help_lines[y].second).text);
        canvas_text(&box, HELP_KEYS_WIDTH, y, INK_PLAIN, help_lines[y].words);
    }
    widget_wrap_cut(&box, count + 1, INK_DIM, help_text);
    view_button(context, canvas, ACTION_HELP);
}
