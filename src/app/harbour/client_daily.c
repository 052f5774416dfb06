/* The daily estuary: posting a code, and the boards. Checked codes are kept in the user's cache
 * folder, which no other user can write. Losing it costs only time. */
#include "app/harbour/client_private.h"

#include <stdlib.h>

#include "os/file.h"
#include "os/output.h"
#include "os/paths.h"

enum {
    CACHE_MAX_MIB = 16
};

/* Two files serve in turn, for today and yesterday. */
static char *cache_path(int day)
{
    return os_path_cache(day % 2 == 0 ? "scores-even" : "scores-odd", NULL);
}

static struct harbour_scores load_scores(int day)
{
    struct harbour_scores scores = {.day = day};
    struct text text = {0};
    char *path = cache_path(day);
    if (path != NULL && file_read(path, CACHE_MAX_MIB, &text, NULL) && text.bytes != NULL)
        harbour_scores_read(&scores, text.bytes);
    text_free(&text);
    free(path);
    return scores;
}

static void store_and_free(struct harbour_scores *scores)
{
    char *path = scores->changed ? cache_path(scores->day) : NULL;
    if (path != NULL && os_path_make_parents(path, NULL)) {
        struct text text = {0};
        harbour_scores_write(scores, &text);
        (void)output_replace(path, &text, NULL);
        text_free(&text);
    }
    free(path);
    harbour_scores_free(scores);
}

static void make_daily(const struct harbour_call *call, int day, struct harbour_daily *daily)
{
    daily->day = day;
    if (!harbour_has_posts(call->harbour, day))
        return;
    struct harbour_scores scores = load_scores(day);
    const int most = call->client->checks_at_once;
    harbour_daily_make(daily, call->harbour, &scores, most > 0 ? most : INT32_MAX);
    store_and_free(&scores);
}

void harbour_call_score(struct harbour_call *call)
{
    const int today = estuary_day_of(call->harbour->now_ms);
    make_daily(call, today, &call->harbour->today);
    make_daily(call, today - 1, &call->harbour->yesterday);
    call->harbour->is_scored = true;
}

/* The post for the day before yesterday gives up its room. */
static bool keep_better(struct harbour_call *call, struct harbour_scores *scores,
                        const struct estuary_entry *entry, struct error *error)
{
    struct harbour_post *post = &call->harbour->member.posts[scores->day % HARBOUR_POSTS_MAX];
    int64_t old_ticks = SIM_NEVER;
    if (!harbour_scores_check(scores, call->request->text, &call->answer->posted_ticks, error))
        return false;
    if (post->day == scores->day)
        (void)harbour_scores_check(scores, post->code.text, &old_ticks, NULL);
    if (call->answer->posted_ticks < old_ticks)
        *post = (struct harbour_post){scores->day, estuary_code(scores->estuary, &entry->plan)};
    return true;
}

bool harbour_call_post(struct harbour_call *call, struct error *error)
{
    const int today = estuary_day_of(call->harbour->now_ms);
    struct estuary_entry entry;
    if (!estuary_code_read(call->request->text, &entry, error))
        return false;
    if (entry.id.day != today)
        return error_set(error, ERROR_REFUSED,
                         "that code is for %s, and only today's estuary, %s, can be posted",
                         entry.id.name, estuary_id_of_day(today).name);
    struct harbour_scores scores = load_scores(today);
    const size_t known = scores.count;
    const bool kept = keep_better(call, &scores, &entry, error);
    scores.count = known; /* the code as typed may have had spaces in it */
    store_and_free(&scores);
    if (!kept || !harbour_call_publish(call, error))
        return false;
    harbour_call_read(call);
    return true;
}
