/* Plain mode's lines in and out. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/reader.h"
#include "os/idle.h"
#include "ui/plain/plain_state.h"
#include "ui/plain/write.h"

void plain_add(struct plain *plain, struct rows *rows)
{
    rows_text(rows, &plain->out);
    rows_free(rows);
}

void plain_say(struct plain *plain, const char *label, const char *text)
{
    struct rows rows = {0};
    rows_add(&rows, "text", TONE_PLAIN, label, "%s", text);
    plain_add(plain, &rows);
}

void plain_flush(struct plain *plain)
{
    const int cause = plain_write(&plain->out);
    if (cause != 0) {
        plain->write_errno = cause;
        plain->ended = true;
    }
    text_clear(&plain->out);
}

static void plain_keep(struct plain *plain, const char *bytes, size_t length_bytes)
{
    const char *start = bytes;
    if (plain->skipping) {
        const char *end = memchr(bytes, '\n', length_bytes);
        plain->skipping = end == NULL;
        start = end == NULL ? bytes + length_bytes : end + 1;
    }
    text_add_bytes(&plain->typed, start, length_bytes - (size_t)(start - bytes));
}

static void plain_read(struct plain *plain)
{
    char bytes[4096];
    const ssize_t got_bytes = read(STDIN_FILENO, bytes, sizeof bytes);
    os_idle_touch();
    if (got_bytes > 0)
        plain_keep(plain, bytes, (size_t)got_bytes);
    else if (got_bytes == 0 || (errno != EINTR && errno != EAGAIN))
        plain->input_ended = true;
}

void plain_sleep(struct plain *plain, bool for_input, bool for_news, int timeout_ms)
{
    struct signal_thread *signal_thread = plain->play_context->signal_thread;
    struct pollfd fds[] = {
        {.fd = for_input ? STDIN_FILENO : -1, .events = POLLIN},
        {.fd = signal_thread_fd(signal_thread), .events = POLLIN},
        {.fd = for_news ? updater_fd(plain->play_context->updater) : -1, .events = POLLIN}};
    if (poll(fds, MEM_COUNT(fds), timeout_ms) <= 0)
        return;
    if (fds[1].revents == 0 && fds[0].revents != 0)
        plain_read(plain);
    if (fds[1].revents != 0 && (signal_thread_take(signal_thread) & SIGNAL_THREAD_SUSPEND) &&
        !plain->play_context->restricted)
        (void)signal_thread_suspend(signal_thread);
    plain->ended |= signal_thread_quitting(signal_thread);
}

bool plain_has_line(const struct plain *plain)
{
    const struct text *typed = &plain->typed;
    return plain->input_ended || typed->length_bytes > READER_LINE_MAX ||
           (typed->length_bytes > 0 && memchr(typed->bytes, '\n', typed->length_bytes) != NULL);
}

bool plain_take_line(struct plain *plain, struct text *line)
{
    struct harbour_link *link = plain->play_context->harbour_link;
    if (link != NULL && !plain_has_line(plain)) {
        harbour_link_set_presence(link, true, false);
        plain_sleep(plain, true, false, (int)plain->play_context->settings.rest_after_ms);
        harbour_link_set_presence(link, plain_has_line(plain), false);
    }
    while (!plain_has_line(plain) && !plain->ended)
        plain_sleep(plain, true, false, -1);
    struct text *typed = &plain->typed;
    if (plain->ended || typed->length_bytes == 0)
        return false;
    const char *end = memchr(typed->bytes, '\n', typed->length_bytes);
    const size_t length_bytes =
        end != NULL ? (size_t)(end - typed->bytes) + 1 : typed->length_bytes;
    struct text rest = {0};
    plain->skipping = end == NULL;
    text_add_bytes(line, typed->bytes, length_bytes);
    text_add_bytes(&rest, typed->bytes + length_bytes, typed->length_bytes - length_bytes);
    text_free(typed);
    *typed = rest;
    return true;
}
