/* The game's commands. Keys, the prompt, the shell, scripts, bots, the queue and replay all make
 * the same lines of text and come through here. */
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include "pack/scope.h"
#include "pack/traits.h"
#include "sim/price.h"

enum {
    SIM_COMMAND_MAX = 16384, /* bytes in a line, with its NUL: enough to set all the orders */
    SIM_ARGS_MAX = 2,
};

/* A name for each command, in the order in which help lists them. No rule depends on that order,
 * and no number here is saved. Each has a row in its mechanic: see sim/mechanic.h. */
enum sim_verb {
    SIM_CRANK,           /* crank */
    SIM_BUY,             /* buy THING [COUNT|max] */
    SIM_CHOOSE,          /* choose CHOICE: now if that is allowed, and in every later run */
    SIM_ANSWER,          /* answer ANSWER */
    SIM_QUEUE_MOVE,      /* queue move N N        positions count from 1 */
    SIM_QUEUE_DROP,      /* queue drop N|all */
    SIM_QUEUE_SET,       /* queue set [ENTRY; ...] */
    SIM_QUEUE,           /* queue THING [COUNT] | queue reset LAYER [GAIN] | queue COMMAND */
    SIM_ORDER_EDIT,      /* order edit N ORDER */
    SIM_ORDER_MOVE,      /* order move N N */
    SIM_ORDER_ON,        /* order on N|all */
    SIM_ORDER_OFF,       /* order off N|all */
    SIM_ORDER_DROP,      /* order drop N|all */
    SIM_ORDER,           /* order buy THING|TAG [if CONDITION] | order reset LAYER [if CONDITION] */
    SIM_ROUND,           /* round */
    SIM_ORDERS_SET,      /* orders set [[off] ORDER; ...] */
    SIM_ORDERS_SAVE,     /* orders save NAME */
    SIM_ORDERS_LOAD,     /* orders load NAME */
    SIM_ORDERS_FORGET,   /* orders forget NAME */
    SIM_PLACE,           /* place WORK SITE       sites count from 1, at the top */
    SIM_LIFT,            /* lift WORK */
    SIM_LAYOUT_SET,      /* layout set [WORK|- ...] */
    SIM_LAYOUT_SAVE,     /* layout save NAME [WORK|- ...] */
    SIM_LAYOUT_LOAD,     /* layout load NAME */
    SIM_LAYOUT_FORGET,   /* layout forget NAME */
    SIM_SLUICES_SET,     /* sluices set GATE ROW [GATE ROW]... */
    SIM_SLUICES_SAVE,    /* sluices save NAME [GATE ROW]... */
    SIM_SLUICES_LOAD,    /* sluices load NAME */
    SIM_SLUICES_FORGET,  /* sluices forget NAME */
    SIM_RESET,           /* reset LAYER */
    SIM_SAIL,            /* sail PORT */
    SIM_GO,              /* go home|PORT */
    SIM_ABANDON,         /* abandon */
    SIM_ROUTE,           /* route PORT home|PORT */
    SIM_UNROUTE,         /* unroute home|PORT */
    SIM_ITINERARY_ADD,   /* itinerary add PORT [via PORT...] [with CHOICE...] */
    SIM_ITINERARY_EDIT,  /* itinerary edit N LEG */
    SIM_ITINERARY_MOVE,  /* itinerary move N N */
    SIM_ITINERARY_DROP,  /* itinerary drop N|all */
    SIM_ITINERARY_SET,   /* itinerary set [LEG; ...] */
    SIM_ITINERARY_START, /* itinerary start */
    SIM_ITINERARY_STOP,  /* itinerary stop */
    SIM_LANDFALL,        /* landfall CODE, as filled in by solver/landfall.h */
    SIM_GIFT_KEEP,       /* gift keep GIFT */
    SIM_GIFT_DROP,       /* gift drop GIFT */
    SIM_TURN,            /* turn NOTCH */
    SIM_UNDO,            /* undo: read here, but done by src/game, which has the ledger */
    SIM_PAUSE,           /* pause */
    SIM_RESUME,          /* resume */
    SIM_VERBS
};

enum sim_arg {
    SIM_ARG_NONE,
    SIM_ARG_THING, /* that can be bought */
    SIM_ARG_CHOICE,
    SIM_ARG_WORK,
    SIM_ARG_LAYER,
    SIM_ARG_PORT,
    SIM_ARG_PLACE, /* a port, or "home" */
    SIM_ARG_NOTCH,
    SIM_ARG_ANSWER,
    SIM_ARG_GIFT,
    SIM_ARG_COUNT,     /* optional: a number or "max" */
    SIM_ARG_POSITION,  /* from 1 */
    SIM_ARG_POSITIONS, /* the same, or "all" */
    SIM_ARG_NAME,
    SIM_ARG_REST, /* of the line */
};

enum sim_verb_flag {
    SIM_UNDOABLE = 1 << 0,  /* `undo` cancels it; any other command is skipped by `undo` */
    SIM_QUEUEABLE = 1 << 1, /* it may follow `queue` */
    SIM_HOME_ONLY = 1 << 2, /* it goes to the mill at home, wherever the player is */
    SIM_BUYS = 1 << 3,      /* it buys the thing that it names */
    SIM_TAKES_ID = 1 << 4,  /* the rest of its line may begin with the id of a thing for sale */
};

#define SIM_ALWAYS PACK_FEATURES /* in place of a feature: the command is never locked */

/* What help, manuals and completion know of a command. */
struct sim_verb_info {
    enum sim_verb verb;
    const char *name; /* one word or two */
    const char *usage;
    const char *help;
    enum sim_arg args[SIM_ARGS_MAX];
    unsigned flags;            /* of enum sim_verb_flag */
    enum pack_feature feature; /* that unlocks it, or SIM_ALWAYS */
};

const struct sim_verb_info *sim_verb_info(enum sim_verb verb);
/* The command that a line begins with, or SIM_VERBS. The second form has no pack, so it takes
 * `queue drop` for that command even where the pack sells a thing called "drop". */
enum sim_verb sim_verb_in(const struct pack *pack, const char *line);
enum sim_verb sim_verb_of(const char *line);

/* For reading what the player types: its errors name only things that have been seen. */
struct pack_scope sim_scope(const struct sim *sim);

/* What a command did. */
struct sim_outcome {
    enum sim_verb verb;
    bool counted;  /* false for a crank over the limit, which changes nothing and is no event */
    int thing;     /* that it named first, or PACK_NONE */
    int64_t count; /* bought */
    struct sim_price cost; /* paid */
};

/* Applies one line at the game's tick, to the mill where the player is. A line that fails changes
 * nothing: ERROR_USAGE if it is malformed, ERROR_REFUSED if the game says no. `outcome` and `error`
 * may be NULL. */
bool sim_command(struct sim *sim, const char *line, struct sim_outcome *outcome,
                 struct error *error);

/* Whether sim_command would take it. */
bool sim_command_check(const struct sim *sim, const char *line, struct error *error);

/* The thing that a line names first, or PACK_NONE, and how many it buys, or 0 for `max`. */
void sim_command_subject(const struct pack *pack, const char *line, int *thing, int64_t *count);

/* For previews, on a copy of the game: gives a mill `funds`, so that a purchase can be tried before
 * it can be afforded. They do not count as made, and latch nothing until a command follows. */
void sim_grant(struct sim *sim, enum sim_side side, const struct sim_price *funds);

/* The text saved by `layout save` or `orders save` (`kind` is that first word), or false. */
bool sim_saved(const struct sim *sim, const char *kind, const char *name, struct text *out);

#endif
