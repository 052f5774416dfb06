/* Wall-clock times, in milliseconds since 1970, as dates in UTC. */
#ifndef APP_RECOVERY_DATE_H
#define APP_RECOVERY_DATE_H

#include <stdbool.h>
#include <stdint.h>

struct date_text {
    char text[48];
};

/* For reading: "2026-03-21 14:05 UTC". */
struct date_text date_readable(int64_t wall_ms);

/* For the names of files, which it sorts by age: "20260321-140559.250". */
struct date_text date_stamp(int64_t wall_ms);
/* Reads the stamp that `name` begins with. */
bool date_from_stamp(const char *name, int64_t *wall_ms);

#endif
