#include "cli/commands.h"
#include "common/embedded.h"
#include "common/names.h"
#include "platform/console.h"

#include <errno.h>
#include <string.h>

typedef enum ExitCode { EXIT_DONE, EXIT_FAILED, EXIT_BAD_INPUT } ExitCode;

extern const Embedded embedded_licence;
extern const Embedded embedded_font_licence;
extern const Embedded embedded_notices;

static bool command_licences(const Options *options, Error *error)
{
    (void)options, (void)error;
    printf("%s\n==== JetBrains Mono ====\n\n%s", embedded_licence.bytes,
           embedded_font_licence.bytes);
#ifdef HAS_NOTICES
    printf("%s", embedded_notices.bytes);
#endif
    return true;
}

/* The first is the default. */
static const CliCommand commands[] = {
    {"play",
     TAKES_GAME | TAKES(SEED) | TAKES_SETTINGS | TAKES_ENDING | TAKES_ONE_RUN | TAKES(FOLDER) |
         TAKES(LAB),
     NULL, command_play, "Open the window and play",
     "WASD or the arrows move, Space or a click fires, 1 to 9 switch mode, and H shows\n"
     "every key. Tab opens the lab, Esc the menu, and Home everything else. With --bot,\n"
     "a simulated player gives a demonstration.",
     "flowstate play --mode flow --record my-run.flow"},
    {"sim", TAKES_GAME | TAKES(SEED) | TAKES_SETTINGS | TAKES_ENDING | TAKES_ONE_RUN | TAKES_VIDEO,
     NULL, command_sim, "Let a bot play at full speed, with no window",
     "The casual bot plays for 60 s unless told otherwise. It is the same run as the\n"
     "window shows for that bot and seed.",
     "flowstate sim --bot novice --seconds 240 --seed 1 --screenshot end.png"},
    {"compare",
     TAKES_GAME | TAKES(SEED) | TAKES_SETTINGS | TAKES_ENDING | TAKES_VIDEO | TAKES(FOLDER) |
         TAKES(MODES) | TAKES(BOTS) | TAKES(GUIDED) | TAKES(BLIND) | TAKES(CSV),
     "[RECORDING...]", command_compare, "Show two to four runs side by side",
     "The panes differ by mode or by bot, on one seed, or are recordings. With nothing\n"
     "named, static, dda and flow meet a bot that turns from novice to expert halfway.\n"
     "With any output, no window opens unless you are playing.",
     "flowstate compare --bot novice --seconds 60 --video out.mp4"},
    {"replay", TAKES_SETTINGS | TAKES_ENDING | TAKES_ONE_RUN | TAKES_VIDEO | TAKES(FOLDER),
     "RECORDING", command_replay, "Play a recording",
     "Space pauses, the arrows skip and change speed, and the timeline can be dragged.\n"
     "With any output, it exports without a window.",
     "flowstate replay my-run.flow --from 30 --to 45 --video clip.gif"},
    {"report", TAKES(OUTPUT) | TAKES(CSV) | TAKES_HELP, "RECORDING...", command_report,
     "Make a web page of charts from recordings",
     "The page is one file that needs nothing else, about one run or a whole class's.\n"
     "--csv gives a table with a row for each run.",
     "flowstate report class/*.flow --output class.html"},
    {"tournament",
     TAKES(MODES) | TAKES(RULES) | TAKES(PRESET) | TAKES(WAVES) | TAKES(LEVEL) | TAKES(SEED) |
         TAKES(SECONDS) | TAKES(CONFIG) | TAKES(SET) | TAKES(CSV) | TAKES(JSON) | TAKES(OUTPUT) |
         TAKES(HOW_MANY) | TAKES(THREADS) | TAKES(TUNE) | TAKES(TRIALS) | TAKES(ENTRIES) |
         TAKES(MODE) | TAKES_HELP,
     NULL, command_tournament, "Score the modes on the same simulated players",
     "It finds the level that suits each of 240 bots, and measures how closely each mode\n"
     "follows that for 180 s. Tuning every mode takes some minutes.",
     "flowstate tournament --modes dda,elo,bayes --output scores.html"},
    {"predict", TAKES_LOG | TAKES(CSV), "LOG.csv", command_predict,
     "Test the player model on any game's log",
     "The log has the columns player, difficulty and cleared. It is printed with one more:\n"
     "the chance of clearing each attempt, from that player's earlier ones. The log loss,\n"
     "baselines and calibration go to standard error, or to the page that --output names.",
     "flowstate predict log.csv --range 0,100 --guess 0.25 > chances.csv"},
    {"fit", TAKES_LOG, "LOG.csv", command_fit, "Fit the player model to any game's log",
     "It prints a settings file for --config, with the scale and the guess rate. The log\n"
     "and the report are as for predict.",
     "flowstate fit log.csv > my-game.ini"},
    {"lesson",
     TAKES(SEED) | TAKES(CONFIG) | TAKES(SET) | TAKES(SIZE) | TAKES(LAYOUT) | TAKES(THEME) |
         TAKES(STEP) | TAKES(CHECK) | TAKES(SCREENSHOT) | TAKES(FOLDER) | TAKES_HELP,
     "[NUMBER | FILE...]", command_lesson, "Learn how difficulty adapts, in short lessons",
     "Each asks for a prediction, shows what happens and explains it. Page Down and Page\n"
     "Up go on and back, and T changes the theme. The last leads to the lab, which\n"
     "--layout is for. With --screenshot no window opens.",
     "flowstate lesson 4 --theme light"},
    {"levels", TAKES_HELP, NULL, NULL, "Make two-player levels fair",
     "In the forage game, two players race to eat five meals on a grid of tiles. A\n"
     "level is a line of text: . grass, F forest, # stone, ~ water, 1 and 2 the starts,\n"
     "and / between rows.",
     "echo '1..F~#/..#.../F...../..~.../#....F/...~.2' | flowstate levels balance -"},
    {"settings", TAKES_GAME | TAKES_SETTINGS | TAKES(LAYOUT) | TAKES(FPS), NULL, command_settings,
     "Print the settings in force",
     "The result is a commented INI file that --config loads. Later wins: defaults,\n"
     "rules, preset, --config, the named options, --set.",
     "flowstate settings --set dda.gain=0.05 > twitchy.ini"},
    {"licences", TAKES_HELP, NULL, command_licences, "Print the licences",
     "They are Flowstate's own, and those of all that is built into this copy.",
     "flowstate licences"},
};

static const char *command_name(int index)
{
    return index < COUNT_OF(commands) ? commands[index].name : NULL;
}

static void print_overview(void)
{
    puts("Flowstate: a shooter that adapts its difficulty to you, and shows you how.\n\n"
         "Usage: flowstate [COMMAND] [OPTIONS]\n\nCommands:");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        printf("  %-12s%s%s\n", commands[i].name, commands[i].purpose,
               i == 0 ? " (the default)" : "");
    }
    puts("\nOptions of play:");
    options_print_help(commands[0].options, stdout);
    puts("\n'flowstate COMMAND --help' says more.");
}

static void print_levels_overview(const CliCommand *levels)
{
    printf("Usage: flowstate levels COMMAND [OPTIONS]\n\n%s.\n%s\n\nCommands:\n", levels->purpose,
           levels->details);
    for (int i = 0; levels_command_name(i) != NULL; i++) {
        printf("  %-12s%s\n", levels_commands[i].name, levels_commands[i].purpose);
    }
    printf("\n'flowstate levels COMMAND --help' says more.\n\nExample:\n  %s\n", levels->example);
}

static void print_help(const CliCommand *command, bool is_of_levels)
{
    printf("Usage: flowstate %s%s [OPTIONS]%s%s\n\n%s.\n%s\n\nOptions:\n",
           is_of_levels ? "levels " : "", command->name, command->operands != NULL ? " " : "",
           command->operands != NULL ? command->operands : "", command->purpose, command->details);
    options_print_help(command->options, stdout);
    printf("\nExample:\n  %s\n", command->example);
}

static const CliCommand *find_command(const CliCommand *table, NameList names, const char *word,
                                      Error *error)
{
    const int index = names_find(names, word);
    if (index >= 0) {
        return &table[index];
    }
    char known[128];
    names_join(names, known, sizeof known);
    error_set(error, "unknown command '%.80s': expected %s", word, known);
    names_suggest(names, word, error);
    return NULL;
}

/* Counts the words that name it. */
static const CliCommand *choose_command(int argc, char **argv, int *words, Error *error)
{
    *words = argc > 1 && argv[1][0] != '-';
    const CliCommand *command =
        *words > 0 ? find_command(commands, command_name, argv[1], error) : commands;
    if (command == NULL || command->perform != NULL || argc == 2 || argv[2][0] == '-') {
        return command;
    }
    return find_command(levels_commands, levels_command_name, argv[++*words], error);
}

static ExitCode dispatch(Options *options, int argc, char **argv, Error *error)
{
    int named = 0;
    const CliCommand *command = choose_command(argc, argv, &named, error);
    if (command == NULL) {
        return EXIT_BAD_INPUT;
    }
    if (!options_parse(options, command->options, argc - named, argv + named, error)) {
        return EXIT_BAD_INPUT;
    }
    if (has(options, OPTION_VERSION)) {
        puts("flowstate " FLOWSTATE_VERSION);
    } else if (command->perform == NULL) {
        print_levels_overview(command);
    } else if (has(options, OPTION_HELP) && named > 0) {
        print_help(command, named > 1);
    } else if (has(options, OPTION_HELP)) {
        print_overview();
    } else if (options->file_count > 0 && command->operands == NULL) {
        error_set(error, "unexpected argument '%.80s'; the command comes first, then only options",
                  options->files[0]);
        return EXIT_BAD_INPUT;
    } else if (!command->perform(options, error)) {
        return error->is_bad_input ? EXIT_BAD_INPUT : EXIT_FAILED;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(error, "cannot write to standard output: %s", strerror(errno));
        return EXIT_FAILED;
    }
    return EXIT_DONE;
}

static void print_error(Error *error)
{
    console_alert(error->message);
    for (const char *line = strtok(error->message, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        fprintf(stderr, "flowstate: %s\n", line);
    }
    if (error->left_out > 0) {
        fprintf(stderr, "flowstate: and %d more\n", error->left_out);
    }
}

int commands_run(int argc, char **argv)
{
    Error error;
    Options options = {0};
    const ExitCode code = dispatch(&options, argc, argv, &error);
    options_close(&options);
    if (code != EXIT_DONE) {
        print_error(&error);
    }
    return (int)code;
}
