/* What only several sections together can tell about ponds and gates. */
#include "pack/stage.h"

static void check_gate(struct pack_draft *draft, int index)
{
    const struct pack_thing *thing = &draft->things[index];
    const struct pack_gate *gate = &thing->gate;
    if (gate->from == gate->to)
        pack_draft_blame(draft, index, "to",
                         "'%s' joins nothing: give it a pond as 'from' or 'to', or two ponds",
                         thing->id);
    if (gate->free_capacity + gate->wheel_capacity + gate->pump_capacity == 0)
        pack_draft_blame(draft, index, "",
                         "'%s' passes no water: give it 'free', 'wheel' or 'pump'", thing->id);
    if (gate->start[strspn(gate->start, PACK_CELLS)] != '\0')
        pack_draft_blame(
            draft, index, "start",
            "start: a row has only . for shut, f for free, w for wheel and p for pump");
}

static void note_pond(int pond, int *ponds, int *count)
{
    for (int i = 0; i < *count; i++) {
        if (ponds[i] == pond)
            return;
    }
    if (pond != PACK_NONE)
        ponds[(*count)++] = pond;
}

/* Gives each gate of a place its `place`. `section` is the port's, or that of [pack]. */
static void check_place(struct pack_draft *draft, struct pack_section *section, int place, int tide)
{
    const struct pack_list gates = pack_sluices_at(draft->pack, place)->gates;
    if (gates.count == 0)
        return;
    const int line = pack_draft_entry(draft, section, "gates")->line;
    if (tide == PACK_NONE && !section->faulty)
        pack_draft_fault(draft, section, line, "gates: a mill with gates needs a 'tide'");
    if (gates.count > PACK_PLACE_GATES_MAX)
        pack_draft_fault(draft, section, line, "gates: too many: the limit is %d for one mill",
                         PACK_PLACE_GATES_MAX);
    int ponds[2 * PACK_LIST_MAX];
    int pond_count = 0;
    for (int i = 0; i < gates.count; i++) {
        const int index = gates.things[i];
        struct pack_gate *gate = &draft->things[index].gate;
        if (gate->listed)
            pack_draft_fault(draft, section, line, "gates: '%s' is already at another mill",
                             draft->things[index].id);
        gate->listed = true;
        gate->place = place;
        note_pond(gate->from, ponds, &pond_count);
        note_pond(gate->to, ponds, &pond_count);
        if (tide != PACK_NONE && pack_draft_sound(draft, tide) &&
            pack_draft_has(draft, index, "start") &&
            strlen(gate->start) != (size_t)draft->things[tide].tide.steps)
            pack_draft_blame(draft, index, "start",
                             "start: the row needs a cell for each of the %d steps of '%s'",
                             draft->things[tide].tide.steps, draft->things[tide].id);
    }
    if (pond_count > PACK_PLACE_PONDS_MAX)
        pack_draft_fault(draft, section, line,
                         "gates: they join too many ponds: the limit is %d for one mill",
                         PACK_PLACE_PONDS_MAX);
}

void pack_check_sluices(struct pack_draft *draft)
{
    const struct pack *pack = draft->pack;
    if (pack_count(pack, PACK_GATE) == 0)
        return;
    PACK_EACH (pack, PACK_GATE, gate) {
        if (pack_draft_sound(draft, gate))
            check_gate(draft, gate);
    }
    if (draft->head != PACK_NONE)
        check_place(draft, &draft->sections[draft->head], PACK_NONE, pack->tide);
    PACK_EACH (pack, PACK_PORT, port)
        check_place(draft, &draft->sections[draft->section_of[port]], port,
                    pack->things[port].port.tide);
    /* An effect can bring any tide to any mill. */
    PACK_EACH (pack, PACK_TIDE, tide) {
        if (pack->things[tide].tide.steps > PACK_SLUICE_STEPS_MAX)
            pack_draft_blame(draft, tide, "water",
                             "water: too many steps: the limit is %d in a pack with gates",
                             PACK_SLUICE_STEPS_MAX);
    }
    PACK_EACH (pack, PACK_GATE, gate) {
        if (!pack->things[gate].gate.listed && draft->fault_count == 0)
            pack_draft_blame(draft, gate, "",
                             "'%s' is at no mill: add it to the 'gates' of [pack] "
                             "or of a port",
                             pack->things[gate].id);
    }
}
