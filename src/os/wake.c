#include "os/wake.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool os_wake_open(struct os_wake *wake, struct error *error)
{
    int ends[2];
    *wake = (struct os_wake){.fd = -1, .write_fd = -1};
    if (pipe(ends) != 0)
        return error_set(error, ERROR_INVALID, "cannot make a pipe: %s", strerror(errno));
    for (int i = 0; i < 2; i++) {
        (void)fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        (void)fcntl(ends[i], F_SETFL, O_NONBLOCK);
    }
    *wake = (struct os_wake){.fd = ends[0], .write_fd = ends[1]};
    return true;
}

void os_wake_close(struct os_wake *wake)
{
    if (wake->fd >= 0) {
        (void)close(wake->fd);
        (void)close(wake->write_fd);
    }
    *wake = (struct os_wake){.fd = -1, .write_fd = -1};
}

/* The write can fail only if the pipe is full, and then it is readable already. */
void os_wake_ring(const struct os_wake *wake)
{
    const int saved_errno = errno;
    if (write(wake->write_fd, "", 1) < 0)
        errno = saved_errno;
}

void os_wake_clear(const struct os_wake *wake)
{
    char rings[256];
    ssize_t length_bytes = sizeof rings;
    while (length_bytes == (ssize_t)sizeof rings)
        length_bytes = read(wake->fd, rings, sizeof rings);
}
