#include "screen/cases.h"
#include "unit/suite.h"

void suite_fill(TCase *tests)
{
    stakes_cases(tests);
    later_cases(tests);
    race_cases(tests);
    itinerary_cases(tests);
    picture_cases(tests);
    scene_cases(tests);
    key_cases(tests);
    guard_cases(tests);
    prompt_cases(tests);
    frame_cases(tests);
    setting_cases(tests);
    sluice_cases(tests);
    story_cases(tests);
    tab_cases(tests);
    voyage_cases(tests);
    watch_cases(tests);
}
