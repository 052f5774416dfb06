/* Where a player's files live, by the XDG rules: a variable that is unset, empty or relative gives
 * way to the usual folder under the home folder. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "base/error.h"

/* $XDG_DATA_HOME/tidemill/PACKNAME.db and $XDG_CONFIG_HOME/tidemill/config. The caller frees them.
 * NULL, with ERROR_USAGE, if there is no home folder. Neither touches the disk. */
char *os_path_save(const char *pack_name, struct error *error);
char *os_path_config(struct error *error);

/* Makes the folders above `path` that are missing, private to their owner. Fails with
 * ERROR_INVALID. */
bool os_path_make_parents(const char *path, struct error *error);

#endif
