/* The default paths of a player's files, by the XDG rules. If a variable is unset, empty or
 * relative, the usual folder under the home folder is used. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "base/error.h"

/* $XDG_DATA_HOME/tidemill/PACKNAME.db and $XDG_CONFIG_HOME/tidemill/config. The caller frees them.
 * NULL, with ERROR_USAGE, if there is no home folder. Neither touches the disk. */
char *os_path_save(const char *pack_name, struct error *error);
char *os_path_config(struct error *error);
/* $XDG_DATA_HOME/tidemill/NAME and $XDG_CACHE_HOME/tidemill/NAME, likewise. */
char *os_path_data(const char *name, struct error *error);
char *os_path_cache(const char *name, struct error *error);

/* Makes the folders above `path` that are missing, private to their owner. Fails with
 * ERROR_INVALID. */
bool os_path_make_parents(const char *path, struct error *error);

#endif
