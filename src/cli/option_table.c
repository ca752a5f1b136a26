#include "cli/option_table.h"

#include "settings/table.h"

#include <string.h>

enum { WIDEST_LIST = 50 }; /* of choices, on one line of help */

const Option option_table[OPTION_COUNT] = {
    [OPTION_MODES] = {"modes", "A,B...", NULL, "the modes to compare; any may be a FILE.lua"},
    [OPTION_BOTS] = {"bots", "A,B...", NULL, "a bot for each pane; 'you' takes that pane yourself"},
    [OPTION_GUIDED] = {"guided", NULL, NULL,
                       "play once in each mode, then see your runs side by side"},
    [OPTION_BLIND] = {"blind", NULL, NULL, "the same in a secret order, with only the arena shown"},
    [OPTION_RULES] = {"rules", "NAME", "game.rules", "the rules"},
    [OPTION_PRESET] = {"preset", "NAME", "game.preset", "how hard"},
    [OPTION_WAVES] = {"waves", "FILE", NULL, "read the arcade's enemies and waves from a file"},
    [OPTION_MODE] = {"mode", "NAME", "difficulty.mode",
                     "a FILE.lua of yours, or a built-in controller"},
    [OPTION_LEVEL] = {"level", "N", "difficulty.level", "the starting level, from 1 to 10"},
    [OPTION_BOT] = {"bot", "NAME", "bot.name", "who plays"},
    [OPTION_PLAYER1] = {"player1", "NAME", NULL,
                        "forager (the default), mountain, handicap, doublefood or random"},
    [OPTION_PLAYER2] = {"player2", "NAME", NULL, "the same for player 2"},
    [OPTION_METHOD] = {"method", "NAME", NULL, "one of the methods named above"},
    [OPTION_MODEL] = {"model", "FILE", NULL,
                      "a trained model for ppo, or the name of a built-in one"},
    [OPTION_GRID] = {"grid", "WxH", NULL, "of each level, in tiles: 6x6"},
    [OPTION_FORM] = {"form", "NAME", NULL, "what to train: one of the forms named above"},
    [OPTION_STEPS] = {"steps", "N", NULL, "how long to train; each form has its own default"},
    [OPTION_RESUME] = {"resume", "FILE", NULL, "carry on from a checkpoint"},
    [OPTION_TARGET] = {"target", "SHARE", NULL, "of the wins that player 1 should take: 0.5"},
    [OPTION_GAMES] = {"games", "N", NULL, "how many games judge each level: 1000"},
    [OPTION_RANGE] = {"range", "LOW,HIGH", NULL, "the difficulties that stand for levels 1 and 10"},
    [OPTION_GUESS] = {"guess", "P", "bayes.guess", "the chance of clearing by luck, as in 0.25"},
    [OPTION_SEED] = {"seed", "N", NULL, "repeat a run; without it a seed is drawn"},
    [OPTION_SECONDS] = {"seconds", "N", NULL, "end after this much game time"},
    [OPTION_CONFIG] = {"config", "FILE", NULL, "read settings from an INI file"},
    [OPTION_SET] = {"set", "KEY=VALUE", NULL,
                    "change one setting, as in dda.gain=0.05; repeatable"},
    [OPTION_SIZE] = {"size", "WxH", NULL, "of the window, screenshot or video, in pixels"},
    [OPTION_LAYOUT] = {"layout", "NAME", "video.layout", "what is shown"},
    [OPTION_THEME] = {"theme", "NAME", "video.theme", "the colours"},
    [OPTION_LAB] = {"lab", NULL, NULL, "begin with the lab open"},
    [OPTION_STEP] = {"step", "N", NULL, "begin at this step of the lesson"},
    [OPTION_CHECK] = {"check", NULL, NULL,
                      "test the lessons' claims by simulation, with no window"},
    [OPTION_KEYS] = {"keys", NULL, "video.show_keys", "show the keys that are being pressed"},
    [OPTION_CSV] = {"csv", "FILE", NULL, "write the figures as CSV; - is standard output"},
    [OPTION_JSON] = {"json", NULL, NULL, "print a summary as JSON"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE", NULL, "save the last frame as PNG"},
    [OPTION_RECORD] = {"record", "FILE", NULL, "save a recording, for replay, compare and report"},
    [OPTION_FORCE] = {"force", NULL, NULL, "let a recording or a model replace an earlier one"},
    [OPTION_VIDEO] = {"video", "FILE", NULL, "save a video, as .mp4 or .gif; needs ffmpeg"},
    [OPTION_FPS] = {"fps", "N", "video.fps", "its frames a second: 60, or 25 for a GIF"},
    [OPTION_FROM] = {"from", "SECONDS", NULL, "leave out what comes before this moment of the run"},
    [OPTION_TO] = {"to", "SECONDS", NULL, "and what comes after this one"},
    [OPTION_FOLDER] = {"folder", "FOLDER", NULL, "where to put what is saved from the window"},
    [OPTION_OUTPUT] = {"output", "FILE", NULL, "the page or model to write; - prints a page"},
    [OPTION_HOW_MANY] = {"count", "N", NULL,
                         "how many bots play (24 to 10000), or levels are made"},
    [OPTION_THREADS] = {"threads", "N", NULL,
                        "how many threads work; one for each core if not given"},
    [OPTION_TUNE] = {"tune", NULL, NULL, "search each mode's constants, and print a settings file"},
    [OPTION_TRIALS] = {"trials", "N", NULL, "sets of constants that it tries for each mode: 320"},
    [OPTION_ENTRIES] = {"entries", "FOLDER", NULL, "also rank each .lua and .ini file in it"},
    [OPTION_HELP] = {"help", NULL, NULL, "show this help"},
    [OPTION_VERSION] = {"version", NULL, NULL, "show the version"},
};

const char *option_name(int index)
{
    return index < OPTION_COUNT ? option_table[index].name : NULL;
}

void options_print_help(OptionSet taken, FILE *stream)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &option_table[id];
        if ((taken >> id & 1) == 0) {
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

            const char *rest = list;
            fputc(':', stream);
            while (strlen(rest) > WIDEST_LIST) {
                const int length = (int)(strchr(rest + WIDEST_LIST - 12, ' ') - rest);
                fprintf(stream, " %.*s\n%20s", length, rest, "");
                rest += length + 1;
            }
            fprintf(stream, " %s", rest);
        }
        fputc('\n', stream);
    }
}
