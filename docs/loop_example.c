/* Two generators run for a second, on the loop alone. */
#include <stdio.h>

#include "loop/loop.h"

struct mine {
    struct loop loop;
    double old_gold;
    double gold;
};

static double gold_at(int64_t total_ns)
{
    return (1 + 3) * (double)total_ns / LOOP_S;
}

static int tick(void *context, const struct loop_time *time)
{
    struct mine *mine = context;
    mine->old_gold = gold_at(time->total_ns - time->step_ns);
    mine->gold = gold_at(time->total_ns);
    if (time->total_ns >= LOOP_S)
        loop_stop(&mine->loop);
    return 0;
}

static int frame(void *context, const struct loop_time *time)
{
    const struct mine *mine = context;
    const double shown = loop_interpolate(mine->old_gold, mine->gold, time->progress);
    printf("\r%.2f gold at %.0f fps ", shown, mine->loop.stats.fps);
    return fflush(stdout);
}

static int save(void *context)
{
    return printf("\rsaved %.2f gold     \n", ((const struct mine *)context)->gold) < 0;
}

int main(void)
{
    struct mine mine = {0};
    struct loop_task autosave = {.at_most_once_in_ns = 400 * LOOP_MS,
                                 .at_least_once_in_ns = LOOP_S,
                                 .context = &mine,
                                 .run = save};
    loop_init(&mine.loop, &(struct loop_config){.step_ns = 50 * LOOP_MS,
                                                .period_ns = LOOP_S / 60,
                                                .context = &mine,
                                                .tick = tick,
                                                .frame = frame});
    loop_add_task(&mine.loop, &autosave);
    return loop_run(&mine.loop) != 0 || save(&mine) != 0;
}
