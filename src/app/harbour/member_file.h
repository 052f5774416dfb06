/* The file SAVE.harbour, which holds a save's membership. Several programs may play one save, so it
 * is changed under a lock. */
#ifndef APP_HARBOUR_MEMBER_FILE_H
#define APP_HARBOUR_MEMBER_FILE_H

#include "harbour/member.h"

struct harbour_member_file {
    char *path;
    int fd; /* -1 if there is no file */
    struct text stored;
};

/* Whether the save has ever joined a harbour. */
bool harbour_member_file_exists(const char *save_path);

/* Locks and reads it. A missing file gives an empty member, and is made only if `create`. Fails
 * with ERROR_INVALID. Close it either way. */
bool harbour_member_file_open(struct harbour_member_file *file, const char *save_path, bool create,
                              struct harbour_member *member, struct error *error);
/* Writes the member if it has changed. This may end the lock, so change nothing after it. */
bool harbour_member_file_store(struct harbour_member_file *file,
                               const struct harbour_member *member, struct error *error);
void harbour_member_file_close(struct harbour_member_file *file);

#endif
