/* The readers that the table of fields names, one for each type of value. Private to src/pack. */
#ifndef PACK_VALUE_VALUE_H
#define PACK_VALUE_VALUE_H

#include "pack/field.h"

/* Text, in value_text.c. */
pack_value_fn pack_value_string;      /* const char * */
pack_value_fn pack_value_lines;       /* const char *, from every line with the key */
pack_value_fn pack_value_id;          /* const char * */
pack_value_fn pack_value_flag;        /* bool */
pack_value_fn pack_value_ink;         /* const char *, one of `names` */
pack_value_fn pack_value_where;       /* enum pack_where */
pack_value_fn pack_value_motion;      /* enum pack_motion */
pack_value_fn pack_value_tile;        /* enum pack_tile */
pack_value_fn pack_value_clock_power; /* enum pack_power */
pack_value_fn pack_value_rows;        /* struct pack_art */
pack_value_fn pack_value_frame;       /* nothing: pack_value_rows looks for it */

/* Numbers, in value_number.c. */
pack_value_fn pack_value_int;      /* int */
pack_value_fn pack_value_int64;    /* int64_t */
pack_value_fn pack_value_pair;     /* two ints side by side */
pack_value_fn pack_value_num;      /* struct num */
pack_value_fn pack_value_positive; /* struct num, not 0 */
pack_value_fn pack_value_growth;   /* struct num, 1 or more */
pack_value_fn pack_value_ms;       /* int64_t */
pack_value_fn pack_value_ticks;    /* int64_t */
pack_value_fn pack_value_counts;   /* struct pack_milestone */
pack_value_fn pack_value_water;    /* struct pack_tide */
pack_value_fn pack_value_power;    /* struct pack_layer */

/* What names other things, in value_link.c. */
pack_value_fn pack_value_thing;   /* int */
pack_value_fn pack_value_things;  /* struct pack_list */
pack_value_fn pack_value_lanes;   /* struct pack_port */
pack_value_fn pack_value_lasts;   /* int */
pack_value_fn pack_value_amounts; /* struct pack_amounts, of `most` items at most */
pack_value_fn pack_value_cond;    /* struct pack_cond */
pack_value_fn pack_value_unless;  /* struct pack_cond, to which its opposite is added */
pack_value_fn pack_value_effects; /* struct pack_effects */

/* In value_sum.c. */
pack_value_fn pack_value_sum; /* struct pack_sum */

#endif
