#include "app/recovery/repair.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "app/recovery/date.h"
#include "app/recovery/replace.h"
#include "app/recovery/rescue.h"
#include "app/recovery/verify.h"
#include "base/checksum.h"
#include "os/file.h"
#include "store/copy.h"

/* Changes whenever the file does. */
static uint64_t fingerprint(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const int64_t marks[] = {(int64_t)status.st_ino, status.st_size, file_modified(&status).tv_sec,
                             file_modified(&status).tv_nsec};
    return checksum_bytes(CHECKSUM_START, marks, sizeof marks);
}

static bool has_backups(const char *path)
{
    struct backups backups = backup_list(path);
    const bool any = backups.count > 0;
    backup_list_free(&backups);
    return any;
}

static enum store_fault diagnose(const char *path, struct error *problem)
{
    struct store *store = store_new(path, STORE_READ, SIM_ENGINE_VERSION);
    struct replay replay = {0};
    const bool sound = verify_save(store, &replay, problem);
    enum store_fault fault = sound ? STORE_FINE : store_fault(store);
    if (!sound && fault == STORE_FINE)
        fault = STORE_DAMAGED;
    replay_free(&replay);
    store_free(store);
    return fault;
}

/* Removes the advice to run `repair`, since that is what is running. */
static void drop_advice(struct error *problem)
{
    char *advice = strstr(problem->text, STORE_REPAIR_ADVICE);
    if (advice != NULL)
        *advice = '\0';
}

static void describe_events(const struct rescue *rescue, struct text *out)
{
    const int64_t kept = rescue->events_kept;
    const char *plural = kept == 1 ? "" : "s";
    if (rescue->events_recorded < 0)
        text_printf(out, "keep the %" PRId64 " event%s that can be found", kept, plural);
    else if (kept == 0 && rescue->events_recorded > 0)
        text_printf(out, "keep none of its %" PRId64 " events", rescue->events_recorded);
    else if (kept < rescue->events_recorded)
        text_printf(out, "keep the first %" PRId64 " of %" PRId64 " events", kept,
                    rescue->events_recorded);
    else
        text_printf(out, "keep the whole ledger (%" PRId64 " event%s)", kept, plural);
}

static void make_offer(struct repair *repair, const struct rescue *rescue)
{
    struct text offer = {0};
    describe_events(rescue, &offer);
    if (rescue->backup_ms >= 0)
        text_printf(&offer, ", using the %s backup of %s",
                    backup_reason_name(rescue->backup_reason),
                    date_readable(rescue->backup_ms).text);
    if (rescue->events_kept > rescue->events_proved)
        repair->events_unconfirmed = rescue->events_kept - rescue->events_proved;
    if (repair->events_unconfirmed > 0 && !repair->missing)
        text_printf(&offer, " (the damaged file cannot confirm %" PRId64 " of them)",
                    repair->events_unconfirmed);
    text_add(&offer, rescue->all_time ? ", and credit all the time since"
                                      : ", and credit the time since the file was last written");
    text_copy(repair->offer, sizeof repair->offer, offer.bytes);
    text_free(&offer);
    repair->verdict = REPAIR_POSSIBLE;
    repair->draft = rescue->draft;
    repair->events_kept = rescue->events_kept;
    repair->events_lost =
        rescue->events_recorded < 0 ? -1 : rescue->events_recorded - rescue->events_kept;
}

static void give_up(struct repair *repair, const char *path, enum store_fault fault,
                    const struct error *cause)
{
    const struct error problem = repair->problem;
    if (fault == STORE_FOREIGN)
        error_set(&repair->problem, ERROR_INVALID, "%s; name another with --save", problem.text);
    else
        error_set(
            &repair->problem, ERROR_INVALID, "%s, and %s; %s", problem.text, cause->text,
            has_backups(path)
                ? "'tidemill restore' lists the backups"
                : "'tidemill import' takes an export, and 'tidemill new --force' starts again "
                  "and keeps this file");
}

void repair_plan(struct repair *repair, const char *path, const struct pack *spare)
{
    *repair = (struct repair){.verdict = REPAIR_NEEDLESS};
    const enum store_fault fault = diagnose(path, &repair->problem);
    repair->fingerprint = fingerprint(path);
    repair->missing = fault == STORE_MISSING && has_backups(path);
    if (fault == STORE_FINE)
        repair->problem = (struct error){0};
    if (fault == STORE_FINE || (fault == STORE_MISSING && !repair->missing))
        return;
    repair->verdict = REPAIR_IMPOSSIBLE;
    if (repair->missing)
        error_set(&repair->problem, ERROR_INVALID, "%s is gone, but its backups are not", path);
    else if (fault == STORE_FOREIGN)
        error_set(&repair->problem, ERROR_INVALID, "%s is not a Tidemill save", path);
    else if (fault != STORE_DAMAGED)
        return;
    drop_advice(&repair->problem);
    struct rescue rescue = {0};
    struct error cause = {0};
    if (rescue_ledger(&rescue, path, spare, &cause))
        make_offer(repair, &rescue);
    else
        give_up(repair, path, fault, &cause);
}

/* The repaired game has a new id, so it needs a backup of its own. */
static void back_up(const char *path, int64_t now_ms)
{
    struct store *store = store_new(path, STORE_READ, SIM_ENGINE_VERSION);
    if (store_open(store, NULL, NULL))
        (void)backup_if_due(store, now_ms, NULL);
    store_free(store);
}

bool repair_apply(struct repair *repair, const char *path, int64_t now_ms, char **kept,
                  struct error *error)
{
    if (kept != NULL)
        *kept = NULL;
    if (fingerprint(path) != repair->fingerprint)
        return error_set(error, ERROR_REFUSED, "%s has changed since it was examined; try again",
                         path);
    const bool done = repair->missing ? store_publish(repair->draft, path, error)
                                      : replace_damaged(repair->draft, path, now_ms, kept, error);
    if (done)
        back_up(path, now_ms);
    return done;
}

void repair_free(struct repair *repair)
{
    store_free(repair->draft);
    repair->draft = NULL;
}
