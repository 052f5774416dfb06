/* Keeping the heap small, in a process that stays open for months. Both do nothing where the C
 * library gives no say. */
#ifndef OS_HEAP_H
#define OS_HEAP_H

/* Call it early, and before there is a second thread. */
void os_heap_be_frugal(void);
/* Gives back to the system what loading has used and freed. */
void os_heap_trim(void);

#endif
