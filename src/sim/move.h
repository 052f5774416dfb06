/* Private to src/sim: a command on its way from a line of text to a change of state. It is read
 * with the pack alone, checked against the state, and then run, which cannot fail. */
#ifndef SIM_MOVE_H
#define SIM_MOVE_H

#include "sim/command.h"
#include "sim/mill.h"

enum {
    SIM_ALL = -1 /* "max" for a count, and "all" for a position */
};

struct sim_move {
    /* From the line. */
    enum sim_verb verb;
    int things[SIM_ARGS_MAX];      /* by argument; PACK_NONE also for "home" */
    int64_t numbers[SIM_ARGS_MAX]; /* likewise: a count, or a position from 0 */
    char name[SIM_NAME_MAX];
    const char *rest; /* points into the line */

    /* From whoever gave it. */
    enum sim_side side;
    enum sim_agent agent;

    /* From the check. */
    struct sim_price cost;
    bool counted;
};

/* A check tests everything but whether the cost can be paid. */
typedef bool sim_check_fn(const struct sim *sim, struct sim_move *move, struct error *error);
typedef void sim_run_fn(struct sim *sim, const struct sim_move *move);

/* syntax.c */

enum {
    SIM_WORD_MAX = 64
};

/* Takes the next word off a line, cut to fit. False at the end. */
bool sim_word(const char **line, char word[SIM_WORD_MAX]);
/* Takes the next word only if it is `keyword`. */
bool sim_keyword(const char **line, const char *keyword);
/* Takes the next item that is not blank off a list parted by semicolons. False at the end. */
bool sim_item(const char **list, struct text *item);
/* An id of one of `kinds` (bits of 1 << kind); `what` names them in a message. */
bool sim_find(const struct pack *pack, const char *word, unsigned kinds, const char *what,
              int *thing, struct error *error);
bool sim_find_work(const struct pack *pack, const char *word, int *thing, struct error *error);
bool sim_move_read(const struct pack *pack, const char *line, struct sim_move *move,
                   struct error *error);
/* What `queue` takes, as an entry. */
bool sim_entry_parse(const struct pack *pack, const char *string, struct sim_entry *entry,
                     struct error *error);

/* command.c */
bool sim_move_check(const struct sim *sim, struct sim_move *move, struct error *error);
void sim_move_run(struct sim *sim, const struct sim_move *move);
/* Whether only the mill at home can do it. */
bool sim_move_is_home_only(const struct pack *pack, const struct sim_move *move);

/* move_mill.c */
sim_check_fn sim_check_crank, sim_check_buy, sim_check_choose, sim_check_reset, sim_check_undo,
    sim_check_pause;
sim_run_fn sim_run_crank, sim_run_buy, sim_run_choose, sim_run_reset, sim_run_pause;

/* move_queue.c */
sim_check_fn sim_check_queue, sim_check_queue_edit, sim_check_queue_set;
sim_run_fn sim_run_queue, sim_run_queue_edit, sim_run_queue_set;

/* move_orders.c */
sim_check_fn sim_check_order, sim_check_order_edit, sim_check_orders_set;
sim_run_fn sim_run_order, sim_run_order_edit, sim_run_orders_set, sim_run_orders_save;

/* move_race.c */
sim_check_fn sim_check_layout;
sim_run_fn sim_run_layout, sim_run_layout_save;
/* Reads "WORK - WORK ...". */
bool sim_layout_parse(const struct sim *sim, const char *string, int layout[PACK_SITES_MAX],
                      struct error *error);

/* move_sea.c */
sim_check_fn sim_check_sail, sim_check_go, sim_check_abandon, sim_check_route, sim_check_unroute;
sim_run_fn sim_run_sail, sim_run_go, sim_run_abandon, sim_run_route, sim_run_unroute;

/* saved.c: named layouts and sets of orders. */
sim_check_fn sim_check_save, sim_check_saved;
sim_run_fn sim_run_forget;
void sim_saved_put(struct sim *sim, const struct sim_move *move, const char *body);
/* What a `set` or a `load` is to set. False, with the cause, if nothing is saved by that name. */
bool sim_saved_body(const struct sim *sim, const struct sim_move *move, struct text *body,
                    struct error *error);

/* list.c: the queue and the orders are both short lists. */
bool sim_list_check(int64_t position, int length, const char *what, struct error *error);
void sim_list_move(void *items, size_t item_bytes, int from, int to);
void sim_list_drop(void *items, size_t item_bytes, int *length, int64_t position);
/* After the queue or the orders have changed: no rate has, but a threshold may count them. */
void sim_list_changed(struct sim *sim);

#endif
