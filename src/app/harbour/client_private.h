/* What the files of the client share. Nothing else includes this. */
#ifndef APP_HARBOUR_CLIENT_PRIVATE_H
#define APP_HARBOUR_CLIENT_PRIVATE_H

#include "app/harbour/client.h"
#include "app/harbour/folder.h"
#include "app/harbour/member_file.h"
#include "app/session/session.h"

/* What is open during one call. */
struct harbour_call {
    const struct harbour_client *client;
    struct harbour_member_file file;
    struct harbour_folder folder;
    struct harbour *harbour;
    struct session *session; /* NULL until it is needed */
    const struct harbour_request *request;
    struct harbour_answer *answer;
};

/* client.c */
bool harbour_call_open_game(struct harbour_call *call, struct error *error);
bool harbour_call_publish(struct harbour_call *call, struct error *error);
/* Reads the folder, in place of what was read before. */
void harbour_call_read(struct harbour_call *call);

/* client_daily.c */
void harbour_call_score(struct harbour_call *call);
bool harbour_call_post(struct harbour_call *call, struct error *error);

/* client_verbs.c */
bool harbour_call_run(struct harbour_call *call, struct error *error);

#endif
