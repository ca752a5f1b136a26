#include "cli/commands.h"
#include "common/names.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

typedef enum ExitCode { EXIT_DONE, EXIT_FAILED, EXIT_BAD_INPUT } ExitCode;

typedef struct CliCommand {
    const char *name;
    unsigned option_groups;
    bool (*perform)(const Options *options, Error *error);
    const char *purpose;
    const char *details;
    const char *example;
} CliCommand;

/* The first is the default. */
static const CliCommand commands[] = {
    {"play", OPTIONS_SETTINGS | OPTIONS_RUN, command_play, "Open the window and play",
     "WASD or the arrows move, Space or a click fires, 1/2/3 switch mode, and H shows\n"
     "every key. With --bot, a simulated player gives a demonstration.",
     "flowstate play --mode flow --csv my-run.csv"},
    {"sim", OPTIONS_SETTINGS | OPTIONS_RUN, command_sim,
     "Let a bot play at full speed, with no window",
     "The casual bot plays for 60 s unless told otherwise. It is the same run as the\n"
     "window shows for that bot and seed.",
     "flowstate sim --bot novice --seconds 240 --seed 1 --screenshot end.png"},
    {"settings", OPTIONS_SETTINGS, command_settings, "Print the settings in force",
     "The result is a commented INI file that --config loads. Later wins: defaults,\n"
     "rules, --config, the named options, --set.",
     "flowstate settings --set dda.gain=0.05 > twitchy.ini"},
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
        printf("  %-10s%s%s\n", commands[i].name, commands[i].purpose,
               i == 0 ? " (the default)" : "");
    }
    puts("\nOptions:");
    options_print_help(commands[0].option_groups, stdout);
    puts("\n'flowstate COMMAND --help' says more.");
}

static void print_help(const CliCommand *command)
{
    printf("Usage: flowstate %s [OPTIONS]\n\n%s.\n%s\n\nOptions:\n", command->name,
           command->purpose, command->details);
    options_print_help(command->option_groups, stdout);
    printf("\nExample:\n  %s\n", command->example);
}

static ExitCode dispatch(int argc, char **argv, Error *error)
{
    const bool named = argc > 1 && argv[1][0] != '-';
    const int index = named ? names_find(command_name, argv[1]) : 0;
    if (index < 0) {
        char known[128];
        names_join(command_name, known, sizeof known);
        error_set(error, "unknown command '%.80s': expected %s", argv[1], known);
        names_suggest(command_name, argv[1], error);
        return EXIT_BAD_INPUT;
    }
    const CliCommand *command = &commands[index];
    Options options;
    if (!options_parse(&options, command->option_groups, argc - named, argv + named, error)) {
        return EXIT_BAD_INPUT;
    }
    if (options.wants_version) {
        puts("flowstate " FLOWSTATE_VERSION);
    } else if (options.wants_help && named) {
        print_help(command);
    } else if (options.wants_help) {
        print_overview();
    } else if (!command->perform(&options, error)) {
        return EXIT_FAILED;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(error, "cannot write to standard output: %s", strerror(errno));
        return EXIT_FAILED;
    }
    return EXIT_DONE;
}

int main(int argc, char **argv)
{
    /* Past a limit on file size a write should fail, so that it is reported and cleared up. */
    signal(SIGXFSZ, SIG_IGN);
    Error error;
    const ExitCode code = dispatch(argc, argv, &error);
    if (code != EXIT_DONE) {
        fprintf(stderr, "flowstate: %s\n", error.message);
    }
    return (int)code;
}
