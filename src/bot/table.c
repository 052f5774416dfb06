#include "bot/table.h"

#include "base/checksum.h"
#include "base/mem.h"
#include "predict/sluices/sluice_search.h"
#include "predict/sluices/sluice_trial.h"

#define TABLE_EFFORT (SLUICE_PAR_EFFORT / 20)

/* The search depends on the site alone, so remembering its answer changes no decision. */
struct bot_known_table {
    struct water_site site;
    struct water_table table;
};

static const struct water_table *table_for(struct bot_mind *mind, const struct water_site *site)
{
    for (size_t i = mind->table_count; i-- > 0;)
        if (sluice_trial_same_site(&mind->tables[i].site, site))
            return &mind->tables[i].table;
    mind->tables =
        mem_grow(mind->tables, &mind->table_capacity, mind->table_count + 1, sizeof *mind->tables);
    struct bot_known_table *known = &mind->tables[mind->table_count++];
    memset(known, 0, sizeof *known);
    memcpy(&known->site, site, sizeof *site);
    for (int gate = 0; gate < site->gate_count; gate++)
        memset(known->table.rows[gate], WATER_SHUT, (size_t)site->steps);
    sluice_search_anneal(site, &known->table, TABLE_EFFORT, 1);
    return &known->table;
}

bool bot_set_table(struct bot *bot, const struct water_table *table)
{
    const struct sim_sluices *now = query_sluice_site(bot_look(bot));
    struct text rows = {0};
    for (int i = 0; i < now->site.gate_count; i++)
        if (strcmp(now->table.rows[i], table->rows[i]) != 0)
            text_printf(&rows, " %s %s", bot_id(bot, now->gates[i]), table->rows[i]);
    const bool set = rows.length_bytes > 0 && bot_do(bot, "sluices set%s", text_string(&rows));
    text_free(&rows);
    return set;
}

bool bot_mend_table(struct bot *bot)
{
    const struct sim_sluices *now = query_sluice_site(bot_look(bot));
    if (now->site.gate_count == 0)
        return false;
    struct water_table table = now->table;
    if (!bot_neglects(bot, BOT_SLUICES))
        table = *table_for(bot->mind, &now->site);
    else if (bot->mind->tinkers || now->pace <= (int64_t)WATER_PACE_UNIT)
        sluice_search_climb(&now->site, &table);
    return query_table_pace(bot_look(bot), &table) > now->pace && bot_set_table(bot, &table);
}

uint64_t bot_sluices_fingerprint(const struct bot *bot)
{
    const struct water_site *site = &query_sluice_site(bot_look(bot))->site;
    return checksum_bytes(CHECKSUM_START, site, sizeof *site);
}
