#include "ui/screen/bars/status.h"

#include "describe/words.h"
#include "describe/world/letters.h"
#include "query/resources.h"
#include "query/world/ports.h"
#include "ui/widget/widget.h"

enum status_kind {
    STATUS_PAUSED,
    STATUS_PLACE,
    STATUS_TIDE,
    STATUS_READOUT,
    STATUS_PACE,
    STATUS_KINDS
};

enum {
    STATUS_TIDE_WIDTH = 26, /* "Flood: high water in 10:41" */
    STATUS_BRIEF_TIDE_WIDTH = 10,
    STATUS_PACE_WIDTH = 14, /* "resting, 2 fps" */
};

enum status_length {
    STATUS_FULL,
    STATUS_SHORTER, /* the voyage is still told in full */
    STATUS_BRIEF,
};

/* Its words are "" if it has nothing to say. */
struct status_piece {
    struct query_line words;
    unsigned ink;
    int width; /* kept for it, so that its neighbours stand still */
};

static void status_place(const struct view_context *context, bool brief, struct status_piece *piece)
{
    const struct query_voyage voyage = query_voyage(context->sim);
    if (voyage.port == PACK_NONE)
        return;
    const char *port = query_title(context->sim, voyage.port);
    piece->ink = voyage.aboard ? INK_SAIL | INK_BOLD | INK_REVERSE : INK_SAIL;
    piece->words = query_line("At %s", voyage.aboard ? port : "home");
    if (brief)
        return;
    if (!voyage.aboard)
        query_line_add(&piece->words, "; %s", port);
    /* Growth is so steep that a voyage going well is at 0% for most of its length. */
    if (query_percent(voyage.progress) > 0)
        query_line_add(&piece->words, " %d%%", query_percent(voyage.progress));
    if (voyage.end_tick != SIM_NEVER)
        query_line_add(&piece->words, ", %s left", view_countdown(context, voyage.end_tick).text);
}

static void status_tide(const struct view_context *context, bool brief, struct status_piece *piece)
{
    const struct query_tide tide = query_tide(context->sim, 1);
    piece->ink = INK_WATER;
    if (!tide.shown)
        return;
    piece->width = brief ? STATUS_BRIEF_TIDE_WIDTH : STATUS_TIDE_WIDTH;
    if (!brief)
        piece->words = describe_tide_words(context->sim);
    else if (tide.water.direction != 0)
        piece->words = query_line("%s %s", tide.water.direction < 0 ? "Ebb" : "Flood",
                                  view_countdown(context, tide.water.turn_tick).text);
}

static void status_pace(const struct screen_frame *frame, bool brief, struct status_piece *piece)
{
    const char *why = frame->resting ? "resting" : frame->slow_link ? "slow link" : "";
    piece->ink = INK_DIM;
    piece->width = brief ? 0 : STATUS_PACE_WIDTH;
    /* In play, a count of 0 means that the first second is not yet up. */
    if (*why == '\0' ? frame->fps == 0 : brief)
        text_copy(piece->words.text, sizeof piece->words.text, why);
    else
        piece->words = query_line("%s%s%d fps", why, *why == '\0' ? "" : ", ", frame->fps);
}

/* Fills in the first `count` pieces, and returns the columns that they take with their spaces. */
static int status_make(const struct view_context *context, enum status_length length, int count,
                       struct status_piece pieces[STATUS_KINDS])
{
    int width = 0;
    for (int i = 0; i < STATUS_KINDS; i++)
        pieces[i] = (struct status_piece){0};
    if (query_paused(context->sim))
        pieces[STATUS_PAUSED] =
            (struct status_piece){{"PAUSED"}, INK_WARN | INK_BOLD | INK_REVERSE, 0};
    status_place(context, length == STATUS_BRIEF, &pieces[STATUS_PLACE]);
    status_tide(context, length != STATUS_FULL, &pieces[STATUS_TIDE]);
    pieces[STATUS_READOUT] =
        (struct status_piece){describe_readout_words(context->sim), INK_MOON, 0};
    status_pace(context->frame, length != STATUS_FULL, &pieces[STATUS_PACE]);
    for (int i = 0; i < count; i++) {
        if (pieces[i].words.text[0] == '\0')
            continue;
        pieces[i].width = widget_max(pieces[i].width, canvas_columns(pieces[i].words.text)) + 2;
        width += pieces[i].width;
    }
    return width;
}

int status_width(const struct view_context *context)
{
    struct status_piece pieces[STATUS_KINDS];
    return status_make(context, STATUS_FULL, STATUS_KINDS, pieces);
}

int status_least_width(const struct view_context *context)
{
    struct status_piece pieces[STATUS_KINDS];
    return status_make(context, STATUS_BRIEF, STATUS_TIDE, pieces);
}

static int status_put(const struct canvas *row, const struct status_piece *pieces, int count)
{
    int end_x = row->width;
    for (int i = count - 1; i >= 0; i--) {
        if (pieces[i].words.text[0] == '\0')
            continue;
        const int x = canvas_right(row, end_x - 1, 0, pieces[i].ink, pieces[i].words.text);
        canvas_put(row, x - 1, 0, INK_PLAIN, ' ');
        canvas_put(row, end_x - 1, 0, INK_PLAIN, ' ');
        end_x -= pieces[i].width;
    }
    return row->width - end_x;
}

void status_draw(const struct view_context *context, const struct canvas *row)
{
    struct status_piece pieces[STATUS_KINDS];
    int count = STATUS_KINDS;
    if (status_make(context, STATUS_FULL, count, pieces) > row->width &&
        status_make(context, STATUS_SHORTER, count, pieces) > row->width)
        while (status_make(context, STATUS_BRIEF, count, pieces) > row->width && count > 1)
            count--;
    status_put(row, pieces, count);
}

int status_draw_brief(const struct view_context *context, const struct canvas *row)
{
    struct status_piece pieces[STATUS_KINDS];
    int count = STATUS_TIDE + 1;
    while (count > 0 && status_make(context, STATUS_BRIEF, count, pieces) > row->width)
        count--;
    return status_put(row, pieces, count);
}

int status_brief_width(const struct view_context *context)
{
    struct status_piece pieces[STATUS_KINDS];
    return status_make(context, STATUS_BRIEF, STATUS_TIDE + 1, pieces);
}
