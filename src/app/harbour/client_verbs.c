/* What each request does, once the folder has been read. */
#include "app/harbour/client_private.h"

#include <string.h>
#include <unistd.h>

#include "query/known.h"

enum {
    VISIT_WORK_MS = 1500
};

static bool need_member(const struct harbour_call *call, struct error *error)
{
    return call->harbour->me != NULL ||
           error_set(error, ERROR_REFUSED, "you have not joined this harbour; say 'harbour join'");
}

static const struct harbour_player *find_named(const struct harbour_call *call, struct error *error)
{
    const struct harbour_player *player = harbour_find(call->harbour, call->request->name, error);
    if (player != NULL)
        text_copy(call->answer->name, sizeof call->answer->name, player->name);
    return player;
}

static bool withdraw(struct harbour_member *member, struct error *error)
{
    struct harbour_folder folder;
    const bool removed = !harbour_folder_open(&folder, text_string(&member->folder), NULL) ||
                         harbour_folder_remove(&folder, member->name, member->key, error);
    harbour_folder_close(&folder);
    if (removed)
        text_clear(&member->folder);
    return removed;
}

static bool leave(struct harbour_call *call, struct error *error)
{
    struct harbour_member *member = &call->harbour->member;
    if (!harbour_member_has_joined(member))
        return error_set(error, ERROR_REFUSED, "you have not joined a harbour");
    text_copy(call->answer->name, sizeof call->answer->name, member->name);
    if (!withdraw(member, error))
        return false;
    member->sent_count = 0;
    if (call->folder.path != NULL)
        harbour_call_read(call);
    return true;
}

static bool choose_name(const struct harbour_call *call, char name[HARBOUR_FULL_NAME_MAX + 1],
                        struct error *error)
{
    const char *asked = call->request->name;
    const char *given = call->client->hosted_name;
    if (given != NULL && asked[0] != '\0' && !text_same(asked, given))
        return error_set(error, ERROR_REFUSED, "on this host your name is %s", given);
    if (given == NULL)
        given = asked[0] != '\0' ? asked : call->harbour->member.name;
    text_copy(name, HARBOUR_FULL_NAME_MAX + 1, given);
    if (name[0] != '\0')
        return harbour_check_name(name, error);
    harbour_login((int64_t)geteuid(), name);
    return harbour_check_name(name, NULL) ||
           error_set(error, ERROR_USAGE, "your login cannot be a name; say 'harbour join NAME'");
}

static bool make_room(const struct harbour_call *call, const char *name, struct error *error)
{
    const int64_t user = (int64_t)geteuid();
    char login[HARBOUR_LOGIN_MAX + 1];
    harbour_login(user, login);
    if (geteuid() != call->folder.status.st_uid && harbour_is_others_login(name, user))
        return error_set(error, ERROR_REFUSED, "'%s' is another user's login; choose another name",
                         name);
    const struct harbour_player *holder = harbour_find(call->harbour, name, NULL);
    if (holder == NULL || holder == call->harbour->me)
        return true;
    if (holder->card.owner != user)
        return text_same(name, login) ||
               error_set(error, ERROR_REFUSED, "the name '%s' is taken; choose another", name);
    if (call->request->force)
        return harbour_folder_remove(&call->folder, holder->card.name, holder->card.key, error);
    return error_set(error, ERROR_REFUSED,
                     "the name '%s' is taken by another save of this user; choose another, or "
                     "add --force to replace it",
                     name);
}

static bool claim(struct harbour_call *call, const char *name, struct error *error)
{
    struct harbour_member *member = &call->harbour->member;
    uint64_t key = 0;
    if (strchr(call->folder.path, '\n') != NULL)
        return error_set(error, ERROR_USAGE, "the harbour's path has a line break in it");
    if (!make_room(call, name, error) || !harbour_folder_claim(&call->folder, name, &key, error))
        return false;
    if (harbour_member_has_joined(member) && !withdraw(member, error)) {
        (void)harbour_folder_remove(&call->folder, name, key, NULL);
        return false;
    }
    text_copy(member->name, sizeof member->name, name);
    member->key = key;
    text_add(&member->folder, call->folder.path);
    return true;
}

static bool join(struct harbour_call *call, struct error *error)
{
    struct harbour_member *member = &call->harbour->member;
    char *name = call->answer->name;
    if (!choose_name(call, name, error) || !harbour_call_open_game(call, error))
        return false;
    const bool is_new = call->harbour->me == NULL || strcmp(member->name, name) != 0;
    if (is_new && !claim(call, name, error))
        return false;
    member->hosted = call->client->hosted_name != NULL;
    /* The membership is stored first, so that no card is ever left without a save that can remove
     * it. */
    if (!harbour_member_file_store(&call->file, member, error) ||
        !harbour_call_publish(call, error)) {
        if (is_new)
            (void)withdraw(member, NULL);
        return false;
    }
    harbour_call_read(call);
    if (call->harbour->me != NULL)
        text_copy(name, sizeof call->answer->name, call->harbour->me->name);
    return true;
}

static bool visit(struct harbour_call *call, struct error *error)
{
    const struct harbour_player *listed = find_named(call, error);
    if (listed == NULL || !harbour_call_open_game(call, error))
        return false;
    struct harbour_player player = *listed;
    struct text file = {0};
    if (harbour_folder_read_whole(&call->folder, &player, &file, error)) {
        const char *snapshot = harbour_card_snapshot(&player.card, &file, error);
        if (snapshot != NULL)
            call->answer->visit =
                harbour_visit_new(&player, snapshot, query_pack(session_sim(call->session)),
                                  call->harbour->now_ms, VISIT_WORK_MS, error);
        harbour_card_free(&player.card);
    }
    text_free(&file);
    if (call->answer->visit == NULL && error != NULL && error->kind == ERROR_INVALID)
        error_prefix(error, "the card of %s cannot be used: ", listed->name);
    return call->answer->visit != NULL;
}

static bool note(struct harbour_call *call, struct error *error)
{
    const struct harbour_player *player = need_member(call, error) ? find_named(call, error) : NULL;
    if (player == NULL)
        return false;
    struct harbour_member *member = &call->harbour->member;
    struct harbour_sent_note sent = {.to_key = player->card.key, .sent_ms = call->harbour->now_ms};
    /* The reader tells notes apart by their times. */
    for (int i = 0; i < member->sent_count; i++)
        sent.sent_ms += member->sent[i].sent_ms == sent.sent_ms;
    text_copy(sent.text, sizeof sent.text, call->request->text);
    harbour_member_send(member, &sent);
    return harbour_call_publish(call, error);
}

static bool post(struct harbour_call *call, struct error *error)
{
    if (!need_member(call, error))
        return false;
    text_copy(call->answer->name, sizeof call->answer->name, call->harbour->me->name);
    return harbour_call_post(call, error);
}

static bool mute(struct harbour_call *call, struct error *error)
{
    struct harbour_member *member = &call->harbour->member;
    struct harbour_sender sender = {HARBOUR_EVERYONE};
    const bool muted = call->request->verb == HARBOUR_MUTE;
    if (!need_member(call, error))
        return false;
    if (call->request->name[0] != '\0') {
        const struct harbour_player *player = find_named(call, error);
        if (player == NULL)
            return false;
        if (!muted && harbour_member_mutes(member, HARBOUR_EVERYONE))
            return error_set(error, ERROR_REFUSED, "everyone is muted; say 'harbour unmute'");
        sender = harbour_sender(call->harbour, player);
    }
    harbour_member_mute(member, sender.id, muted);
    return true;
}

bool harbour_call_run(struct harbour_call *call, struct error *error)
{
    static bool (*const verbs[HARBOUR_VERBS])(struct harbour_call *, struct error *) = {
        [HARBOUR_JOIN] = join,   [HARBOUR_LEAVE] = leave, [HARBOUR_VISIT] = visit,
        [HARBOUR_NOTE] = note,   [HARBOUR_POST] = post,   [HARBOUR_MUTE] = mute,
        [HARBOUR_UNMUTE] = mute,
    };
    return call->request->verb == HARBOUR_LOOK || verbs[call->request->verb](call, error);
}
