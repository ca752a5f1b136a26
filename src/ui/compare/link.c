#include "app/link.h"
#include "settings/number.h"
#include "ui/compare/comparison.h"

#include <inttypes.h>

bool comparison_link(const ComparisonPlan *plan, TextBuffer *link)
{
    if (plan->paths[0][0] != '\0') {
        return false;
    }
    bool has_one_bot = plan->person < 0;
    link_add(link, "command", "compare");
    link_add(link, "modes", "%s", link_mode_name(plan->modes[0]));
    for (int i = 1; i < plan->count; i++) {
        text_add(link, ",");
        link_escape(link, link_mode_name(plan->modes[i]));
        has_one_bot &= plan->bots[i].name == plan->bots[0].name;
    }
    for (int i = 0; !has_one_bot && i < plan->count; i++) {
        text_add(link, "%s%s", i == 0 ? "&bots=" : ",",
                 i == plan->person ? "you" : bot_name((int)plan->bots[i].name));
    }
    Settings settings = plan->settings;
    settings.bot = has_one_bot ? plan->bots[0] : settings.bot;
    link_add_settings(link, &settings, false);
    link_add(link, "seconds", "%s", number_write(plan->seconds).text);
    link_add(link, "seed", "%" PRIu64, plan->seed);
    for (int i = 0; i < plan->count; i++) {
        if (plan->modes[i].script != NULL) {
            link_add_script(link, plan->modes[i].script);
        }
    }
    return true;
}
