#include "cli/option_table.h"

#include "settings/table.h"

const Option option_table[OPTION_COUNT] = {
    [OPTION_RULES] = {"rules", "NAME", OPTIONS_SETTINGS, "game.rules", "the rules"},
    [OPTION_MODE] = {"mode", "NAME", OPTIONS_SETTINGS, "difficulty.mode", "the controller"},
    [OPTION_LEVEL] = {"level", "N", OPTIONS_SETTINGS, "difficulty.level",
                      "the starting level, from 1 to 10"},
    [OPTION_BOT] = {"bot", "NAME", OPTIONS_SETTINGS, "bot.name", "who plays"},
    [OPTION_SIZE] = {"size", "WxH", OPTIONS_SETTINGS, NULL,
                     "of the window and the screenshot, in pixels"},
    [OPTION_CONFIG] = {"config", "FILE", OPTIONS_SETTINGS, NULL, "read settings from an INI file"},
    [OPTION_SET] = {"set", "KEY=VALUE", OPTIONS_SETTINGS, NULL,
                    "change one setting, as in dda.gain=0.05; repeatable"},
    [OPTION_SEED] = {"seed", "N", OPTIONS_RUN, NULL, "repeat a run; without it a seed is drawn"},
    [OPTION_SECONDS] = {"seconds", "N", OPTIONS_RUN, NULL, "end after this much game time"},
    [OPTION_CSV] = {"csv", "FILE", OPTIONS_RUN, NULL,
                    "write every signal ten times a second; - is standard output"},
    [OPTION_JSON] = {"json", NULL, OPTIONS_RUN, NULL, "print a summary as JSON"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE", OPTIONS_RUN, NULL, "save the last frame as PNG"},
    [OPTION_HELP] = {"help", NULL, OPTIONS_SETTINGS, NULL, "show this help"},
    [OPTION_VERSION] = {"version", NULL, OPTIONS_SETTINGS, NULL, "show the version"},
};

void options_print_help(unsigned groups, FILE *stream)
{
    for (const Option *option = option_table; option < option_table + OPTION_COUNT; option++) {
        if ((option->group & groups) == 0) {
            continue;
        }
        char usage[32];
        snprintf(usage, sizeof usage, "--%s %s", option->name,
                 option->argument != NULL ? option->argument : "");
        fprintf(stream, "  %-19s%s", usage, option->help);
        const NameList choices =
            option->setting != NULL ? setting_at(names_find(setting_name, option->setting))->choices
                                    : NULL;
        if (choices != NULL) {
            char list[256];
            names_join(choices, list, sizeof list);
            fprintf(stream, ": %s", list);
        }
        fputc('\n', stream);
    }
}
