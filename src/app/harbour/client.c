#include "app/harbour/client_private.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "harbour/records.h"
#include "query/known.h"

#define SYSTEM_FOLDER LOCALSTATEDIR "/games/tidemill"

static int64_t now_ms(const struct harbour_client *client)
{
    const int64_t ms = os_clock_wall_ms(client->clock != NULL ? client->clock : os_clock_real());
    return ms < 0 ? 0 : ms > HARBOUR_WALL_MAX_MS ? HARBOUR_WALL_MAX_MS : ms;
}

static bool begin(struct harbour_call *call, const struct harbour_client *client, bool create,
                  struct error *error)
{
    *call = (struct harbour_call){.client = client, .folder = {.fd = -1}};
    call->harbour = mem_new(1, sizeof *call->harbour);
    call->harbour->now_ms = now_ms(client);
    return harbour_member_file_open(&call->file, client->save_path, create, &call->harbour->member,
                                    error);
}

static void end(struct harbour_call *call)
{
    session_close(call->session);
    harbour_folder_close(&call->folder);
    harbour_member_file_close(&call->file);
    harbour_free(call->harbour);
}

static const char *folder_path(const struct harbour_call *call)
{
    if (call->client->folder != NULL)
        return call->client->folder;
    if (harbour_member_has_joined(&call->harbour->member))
        return call->harbour->member.folder.bytes;
    return access(SYSTEM_FOLDER "/.", F_OK) == 0 ? SYSTEM_FOLDER : NULL;
}

char *harbour_client_folder(const struct harbour_client *client)
{
    struct harbour_call call;
    (void)begin(&call, client, false, NULL);
    const char *found = folder_path(&call);
    char *path = found != NULL ? mem_string(found) : NULL;
    end(&call);
    return path;
}

/* The save is read under the membership's lock, so the last card written is of the latest game. */
bool harbour_call_open_game(struct harbour_call *call, struct error *error)
{
    if (call->session != NULL)
        return true;
    call->session = session_open(&(struct session_config){.path = call->client->save_path,
                                                          .clock = call->client->clock,
                                                          .read_only = true,
                                                          .likely_pack = call->client->likely_pack},
                                 error);
    if (call->session != NULL && session_catch_up(call->session, error))
        return true;
    session_close(call->session);
    call->session = NULL;
    return false;
}

bool harbour_call_publish(struct harbour_call *call, struct error *error)
{
    static const enum harbour_origin origins[STORE_ORIGINS] = {[STORE_PLAYED] = HARBOUR_PLAYED,
                                                               [STORE_IMPORTED] = HARBOUR_IMPORTED,
                                                               [STORE_FORKED] = HARBOUR_FORKED};
    if (!harbour_call_open_game(call, error))
        return false;
    const struct harbour_member *member = &call->harbour->member;
    struct harbour_card card = {
        .key = member->key,
        .owner = harbour_folder_claimant(&call->folder, member->name, member->key),
        .total_time_ms = session_total_us(call->session) / 1000,
        .wall_time_ms = now_ms(call->client),
        .playing = call->client->playing,
        .hosted = member->hosted,
        .origin = origins[session_origin(call->session)],
        .notes = member->sent,
        .note_count = member->sent_count};
    memcpy(card.name, member->name, sizeof card.name);
    memcpy(card.posts, member->posts, sizeof card.posts);
    struct harbour_record records[HARBOUR_RECORDS_MAX];
    struct text snapshot = {0};
    harbour_card_describe_game(&card, session_sim(call->session), records);
    harbour_snapshot_write(session_sim(call->session), &snapshot);
    const bool written = harbour_folder_write(&call->folder, &card, text_string(&snapshot), error);
    text_free(&snapshot);
    return written;
}

/* A player whose claim the folder's owner has removed is out of the harbour. */
static bool is_member_here(const struct harbour_call *call)
{
    const struct harbour_member *member = &call->harbour->member;
    struct stat status;
    if (strcmp(text_string(&member->folder), call->folder.path) != 0)
        return false;
    const int64_t claimant = harbour_folder_claimant(&call->folder, member->name, member->key);
    return claimant == (int64_t)geteuid() ||
           (geteuid() == 0 && fstat(call->file.fd, &status) == 0 &&
            claimant == (int64_t)status.st_uid);
}

bool harbour_client_publish(const struct harbour_client *client, struct error *error)
{
    struct harbour_call call;
    bool done = begin(&call, client, false, error);
    const struct harbour_member *member = &call.harbour->member;
    if (done && harbour_member_has_joined(member))
        done = harbour_folder_open(&call.folder, member->folder.bytes, error) &&
               (!is_member_here(&call) || harbour_call_publish(&call, error));
    end(&call);
    return done;
}

void harbour_call_read(struct harbour_call *call)
{
    struct harbour *harbour = mem_new(1, sizeof *harbour);
    harbour->now_ms = call->harbour->now_ms;
    harbour->member = call->harbour->member;
    call->harbour->member = (struct harbour_member){0};
    harbour_free(call->harbour);
    call->harbour = harbour;
    harbour_folder_read(&call->folder, harbour);
    const struct harbour_member *member = &harbour->member;
    const int64_t owner = is_member_here(call)
                              ? harbour_folder_claimant(&call->folder, member->name, member->key)
                              : -1;
    for (int i = 0; i < harbour->player_count; i++)
        if (harbour->players[i].card.key == member->key && harbour->players[i].card.owner == owner)
            harbour->me = &harbour->players[i];
}

static bool open_folder(struct harbour_call *call, struct error *error)
{
    if (folder_path(call) == NULL)
        return error_set(error, ERROR_REFUSED,
                         "there is no harbour at " SYSTEM_FOLDER
                         "; name a folder with --harbour DIR, or the setting 'harbour'");
    if (!harbour_folder_open(&call->folder, folder_path(call), error))
        return false;
    harbour_call_read(call);
    /* The player's own card has been lost or damaged. */
    if (call->harbour->me == NULL && is_member_here(call) && harbour_call_publish(call, NULL))
        harbour_call_read(call);
    const struct harbour_player *me = call->harbour->me;
    if (me != NULL)
        harbour_collect_notes(
            call->harbour, harbour_card_time_ms(&me->card, call->harbour->now_ms) / PACK_TICK_MS);
    return true;
}

bool harbour_client_ask(const struct harbour_client *client, const struct harbour_request *request,
                        struct harbour_answer *answer, struct error *error)
{
    struct harbour_call call;
    const bool joins = request->verb == HARBOUR_JOIN && access(client->save_path, F_OK) == 0;
    bool done = begin(&call, client, joins, error);
    call.request = request;
    call.answer = answer;
    answer->verb = request->verb;
    /* It must be possible to leave a harbour that has gone. */
    done = done && (open_folder(&call, error) || request->verb == HARBOUR_LEAVE) &&
           harbour_call_run(&call, error) &&
           harbour_member_file_store(&call.file, &call.harbour->member, error);
    if (done) {
        /* Replaying may take a while, and needs no lock. */
        harbour_member_file_close(&call.file);
        if (request->verb == HARBOUR_POST ||
            (request->verb == HARBOUR_LOOK && !request->only_notes))
            harbour_call_score(&call);
        answer->harbour = call.harbour;
        call.harbour = NULL;
    }
    end(&call);
    return done;
}
