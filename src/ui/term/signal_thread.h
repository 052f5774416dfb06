/* A thread that receives the signals while the game is played, and passes most of them to the
 * screen thread. A signal to quit is carried out even if that thread is blocked in a write to a
 * frozen terminal: the game is saved and the process ends within two seconds. */
#ifndef UI_TERM_SIGNAL_THREAD_H
#define UI_TERM_SIGNAL_THREAD_H

#include "app/thread/updater.h"

/* Bits. */
enum signal_thread_news {
    SIGNAL_THREAD_QUIT = 1,
    SIGNAL_THREAD_SUSPEND = 2, /* Ctrl-Z: give up the terminal, then call signal_thread_suspend */
    SIGNAL_THREAD_CONTINUED = 4,
    SIGNAL_THREAD_RESIZED = 8,
};

struct signal_thread;

/* Call it before starting any other thread, and before changing the terminal's modes. */
struct signal_thread *signal_thread_start(struct error *error);
/* Sets the updater to finish if the screen thread is blocked. It must outlive the signal thread. */
void signal_thread_guard(struct signal_thread *signal_thread, struct updater *updater);
/* Call it once the game is saved and the terminal given back. NULL is allowed. */
void signal_thread_stop(struct signal_thread *signal_thread);

/* Readable while there is news, which signal_thread_take clears. */
int signal_thread_fd(const struct signal_thread *signal_thread);
unsigned signal_thread_take(struct signal_thread *signal_thread);
/* Whether SIGNAL_THREAD_QUIT has ever been sent. */
bool signal_thread_quitting(const struct signal_thread *signal_thread);

/* While an editor has the terminal, Ctrl-C is left to the editor, and Ctrl-Z stops both programs.
 */
void signal_thread_lend(struct signal_thread *signal_thread, bool lent);
/* Stops the process, and returns when it is continued. False if it was continued only to be told to
 * quit. */
bool signal_thread_suspend(struct signal_thread *signal_thread);

#endif
