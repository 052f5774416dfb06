#include "unit/session/stage.h"

static void sleep_in_step(void *context, struct pollfd *fds, int fd_count, int64_t length_ns)
{
    struct stage *stage = context;
    const int64_t deadline_ns = stage->clock.now_ns + length_ns;
    pthread_mutex_lock(&stage->mutex);
    while (poll(fds, (nfds_t)fd_count, stage->released ? -1 : 0) <= 0 &&
           stage->clock.now_ns < deadline_ns) {
        if (deadline_ns <= stage->horizon_ns) {
            stage->clock.now_ns = deadline_ns;
            break;
        }
        stage->asleep = true;
        pthread_cond_broadcast(&stage->turn);
        while (stage->asleep)
            pthread_cond_wait(&stage->turn, &stage->mutex);
    }
    stage->wakings++;
    pthread_mutex_unlock(&stage->mutex);
}

void stage_init(struct stage *stage)
{
    *stage = (struct stage){0};
    fake_clock_init(&stage->clock);
    stage->clock.os.monotonic.sleep = sleep_in_step;
    pthread_mutex_init(&stage->mutex, NULL);
    pthread_cond_init(&stage->turn, NULL);
}

bool stage_start(struct stage *stage, struct session *session, const struct updater_config *config)
{
    stage->released = false;
    stage->updater = updater_start(session, config, NULL);
    if (stage->updater != NULL)
        stage_run(stage, 0);
    return stage->updater != NULL;
}

void stage_run(struct stage *stage, int64_t length_ns)
{
    pthread_mutex_lock(&stage->mutex);
    stage->horizon_ns = stage->clock.now_ns + length_ns;
    stage->asleep = false;
    pthread_cond_broadcast(&stage->turn);
    while (!stage->asleep)
        pthread_cond_wait(&stage->turn, &stage->mutex);
    stage->clock.now_ns = stage->horizon_ns;
    pthread_mutex_unlock(&stage->mutex);
}

bool stage_stop(struct stage *stage, struct error *error)
{
    pthread_mutex_lock(&stage->mutex);
    stage->released = true;
    stage->asleep = false;
    pthread_cond_broadcast(&stage->turn);
    pthread_mutex_unlock(&stage->mutex);
    return updater_stop(stage->updater, error);
}
