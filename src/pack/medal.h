/* A port's medals: three times to beat, each with a reward. */
#ifndef PACK_MEDAL_H
#define PACK_MEDAL_H

#include "pack/pack.h"

/* As its key spells it: "bronze". */
const char *pack_medal_name(enum pack_metal metal);
/* The key of its reward: "bronze-reward". */
const char *pack_medal_reward_key(enum pack_metal metal);
/* A sound port has all three medals or none. */
bool pack_has_medals(const struct pack_port *port);
/* How many medals a win in this time earns, from 0 to PACK_METALS. The best is one less. */
int pack_medals_for(const struct pack_port *port, int64_t length_ticks);

#endif
