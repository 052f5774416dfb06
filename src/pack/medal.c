#include "pack/medal.h"

const char *pack_medal_name(enum pack_metal metal)
{
    static const char *const names[PACK_METALS] = {"bronze", "silver", "gold"};
    return names[metal];
}

const char *pack_medal_reward_key(enum pack_metal metal)
{
    static const char *const keys[PACK_METALS] = {"bronze-reward", "silver-reward", "gold-reward"};
    return keys[metal];
}

bool pack_has_medals(const struct pack_port *port)
{
    return port->medals[PACK_BRONZE].ticks > 0;
}

int pack_medals_for(const struct pack_port *port, int64_t length_ticks)
{
    int count = 0;
    while (pack_has_medals(port) && count < PACK_METALS &&
           length_ticks <= port->medals[count].ticks)
        count++;
    return count;
}
