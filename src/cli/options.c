#include "cli/options.h"

#include "common/autocorrect.h"
#include "common/names.h"
#include "platform/files.h"
#include "run/run.h"
#include "settings/ini_file.h"
#include "settings/layers.h"
#include "settings/number.h"
#include "settings/retired.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* The largest whole number that every reader of JSON keeps exactly. */
#define MAX_SEED 9007199254740991.0

enum { FIRST_OPTION_CODE = 256, MOST_LAYERS_AN_OPTION = 2 };
enum { MAX_THREADS = 256, MAX_TRIALS = 100000 };

typedef struct Parser {
    Options *options;
    const char **file_names;
    int file_count;
    int text_count;
    bool has_read_all;
    Error unread;
} Parser;

static void add_layer(Parser *parser, LayerKind kind, const char *source, const char *name,
                      const char *text)
{
    Options *options = parser->options;
    options->layers[options->layer_count++] = (Layer){kind, source, name, text};
}

static char *trimmed(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        text[--length] = '\0';
    }
    return text + strspn(text, " ");
}

/* Cuts the argument at the first of the marks and returns what follows; NULL if it has none. */
static char *split(char *argument, const char *marks)
{
    char *mark = strpbrk(argument, marks);
    if (mark == NULL) {
        return NULL;
    }
    *mark = '\0';
    return trimmed(mark + 1);
}

static bool take_set(Parser *parser, char *argument, Error *error)
{
    const char *value = split(argument, "=");
    if (value == NULL) {
        return error_set(
            error, "--set: expected section.key=value, as in dda.gain=0.05, not '%.80s'", argument);
    }
    const char *name = trimmed(argument);
    add_layer(parser, LAYER_SET, "set", name, value);
    if (setting_is_retired(name)) {
        fprintf(stderr, "flowstate: the setting %s is retired, and has no effect\n", name);
    }
    const Setting *setting = setting_named(name);
    if (setting != NULL && !setting_is(setting, SETTING_OF_VIEW)) {
        parser->options->game_option = "set";
    }
    return true;
}

static bool take_size(Parser *parser, char *argument, Error *error)
{
    const char *height = split(argument, "xX");
    if (height == NULL) {
        error_set(error, "--size: expected WIDTHxHEIGHT, as in 1280x720, not '%.80s'", argument);
        autocorrect_explain(argument, error);
        return false;
    }
    add_layer(parser, LAYER_OPTION, "size", "video.width", trimmed(argument));
    add_layer(parser, LAYER_OPTION, "size", "video.height", height);
    return true;
}

/* A semicolon may part the two, for those who write decimal commas. */
static bool take_range(Parser *parser, char *argument, Error *error)
{
    const char *marks = strchr(argument, ';') != NULL ? ";" : ",";
    if (strpbrk(argument, marks) == NULL ||
        strpbrk(argument, marks) != strrchr(argument, marks[0])) {
        return error_set(error, "--range: expected LOW,HIGH, as in 0.5,20 or '0,5;20', not '%.80s'",
                         argument);
    }
    add_layer(parser, LAYER_OPTION, "range", "log.high", split(argument, marks));
    add_layer(parser, LAYER_OPTION, "range", "log.low", trimmed(argument));
    return true;
}

/* A file that cannot be read does not stop the parser, so that every such file is named. */
static void take_file(Parser *parser, LayerKind kind, const char *path, Error *error)
{
    Error failure;
    char *text = text_file_read(path, kind == LAYER_WAVES ? "waves" : "settings", &failure);
    if (text == NULL) {
        error_gather(error, &parser->has_read_all, &failure);
        return;
    }
    parser->file_names[parser->file_count++] = path;
    parser->options->file_texts[parser->text_count++] = text;
    add_layer(parser, kind, path, NULL, text);
}

static bool take_number(const Option *option, const char *argument, Range range, double *number,
                        Error *error)
{
    return number_read(argument, range, number, error) || error_locate(error, "--%s", option->name);
}

static bool take(Parser *parser, OptionId id, char *argument, Error *error)
{
    Options *options = parser->options;
    const Option *option = &option_table[id];
    const Range times = {0, MAX_RUN_SECONDS, false};
    options->given[id] = option->argument != NULL ? argument : "";
    if (((TAKES_GAME | TAKES(SEED) | TAKES(MODES) | TAKES(BOTS) | TAKES(GUIDED) | TAKES(BLIND)) >>
             id &
         1) != 0) {
        options->game_option = option->name;
    }
    if (option->setting != NULL) {
        add_layer(parser, LAYER_OPTION, option->name, option->setting,
                  option->argument != NULL ? argument : "on");
    }
    double seed = 0;
    switch (id) {
    case OPTION_BOT: /* it outranks a file, and so must undo a file's bot.skill too */
        add_layer(parser, LAYER_OPTION, option->name, "bot.skill", "auto");
        return true;
    case OPTION_SIZE:
        return take_size(parser, argument, error);
    case OPTION_RANGE:
        return take_range(parser, argument, error);
    case OPTION_CONFIG:
    case OPTION_WAVES:
        take_file(parser, id == OPTION_WAVES ? LAYER_WAVES : LAYER_FILE, argument, &parser->unread);
        return true;
    case OPTION_MODEL:
    case OPTION_RESUME:
        parser->file_names[parser->file_count++] = argument;
        return true;
    case OPTION_SET:
        return take_set(parser, argument, error);
    case OPTION_SEED:
        if (!take_number(option, argument, (Range){0, MAX_SEED, true}, &seed, error)) {
            return false;
        }
        options->seed = (uint64_t)seed;
        return true;
    case OPTION_SECONDS:
        return take_number(option, argument, times, &options->seconds, error);
    case OPTION_FROM:
        return take_number(option, argument, times, &options->from, error);
    case OPTION_TO:
        return take_number(option, argument, times, &options->to, error);
    case OPTION_THREADS:
        return take_number(option, argument, (Range){1, MAX_THREADS, true}, &options->threads,
                           error);
    case OPTION_TRIALS:
        return take_number(option, argument, (Range){1, MAX_TRIALS, true}, &options->trials, error);
    default:
        return true;
    }
}

static bool refuse_option(int code, char **argv, Error *error)
{
    if (optopt >= FIRST_OPTION_CODE) {
        const Option *option = &option_table[optopt - FIRST_OPTION_CODE];
        return code == ':' ? error_set(error, "--%s needs a value: --%s %s", option->name,
                                       option->name, option->argument)
                           : error_set(error, "--%s takes no value", option->name);
    }
    if (optopt != 0) {
        return error_set(
            error, "unknown option '-%c'; options start with --, and --help lists them", optopt);
    }
    char *word = argv[optind - 1];
    split(word, "=");
    error_set(error, "unknown option '%.80s' (--help lists them)", word);
    const char *nearest = autocorrect_explain(word, error)
                              ? NULL
                              : names_nearest(option_name, word + strspn(word, "-"));
    return nearest != NULL && error_append(error, "; did you mean '--%s'?", nearest);
}

static bool scan(Parser *parser, OptionSet taken, int argc, char **argv, Error *error)
{
    struct option known[OPTION_COUNT + 1] = {{0}};
    for (int id = 0; id < OPTION_COUNT; id++) {
        const int takes = option_table[id].argument != NULL ? required_argument : no_argument;
        known[id] = (struct option){option_table[id].name, takes, NULL, FIRST_OPTION_CODE + id};
    }
    for (int code = 0; (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            return refuse_option(code, argv, error);
        }
        const OptionId id = code == 'h' ? OPTION_HELP : (OptionId)(code - FIRST_OPTION_CODE);
        if ((taken >> id & 1) == 0) {
            return error_set(error, "this command does not take --%s; --help lists what it takes",
                             option_table[id].name);
        }
        if (!take(parser, id, optarg, error)) {
            return false;
        }
    }
    parser->options->files = argv + optind;
    parser->options->file_count = argc - optind;
    return true;
}

/* An option that was pasted from a slide may begin with a long dash, and so pass for a file. */
static bool check_operands(const Options *options, Error *error)
{
    for (int i = 0; i < options->file_count; i++) {
        const char *word = options->files[i];
        char first[4];
        snprintf(first, sizeof first, "%.3s", word);
        error_set(error, "unknown option '%.80s'", word);
        if (!file_exists(word) && autocorrect_explain(first, error)) {
            return false;
        }
    }
    return true;
}

static bool parse(Parser *parser, OptionSet taken, int argc, char **argv, Error *error)
{
    Options *options = parser->options;
    if (options->layers == NULL || options->file_texts == NULL || parser->file_names == NULL) {
        return error_set(error, "out of memory");
    }
    if (!scan(parser, taken, argc, argv, error)) {
        return false;
    }
    if (has(options, OPTION_HELP) || has(options, OPTION_VERSION)) {
        return true;
    }
    /* The settings files are inputs, and so are the command's own files. */
    memcpy(parser->file_names + parser->file_count, options->files,
           (size_t)options->file_count * sizeof(char *));
    Error failure;
    if (!settings_settle(&options->settings, options->layers, options->layer_count, &failure)) {
        error_gather(&parser->unread, &parser->has_read_all, &failure);
    }
    if (options->settings.script != NULL) {
        parser->file_names[parser->file_count + options->file_count] =
            options->settings.script->path;
    }
    *error = parser->unread;
    return parser->has_read_all && check_operands(options, error) &&
           (!has(options, OPTION_WAVES) || options->settings.rules.waves.enabled ||
            error_set(error, "--waves is for --rules arcade")) &&
           options_check_outputs(options, parser->file_names,
                                 parser->file_count + options->file_count +
                                     (options->settings.script != NULL),
                                 error);
}

bool options_parse(Options *options, OptionSet taken, int argc, char **argv, Error *error)
{
    *options = (Options){.layers = calloc((size_t)argc * MOST_LAYERS_AN_OPTION, sizeof(Layer)),
                         .file_texts = calloc((size_t)argc + 1, sizeof(char *))};
    Parser parser = {.options = options,
                     .has_read_all = true,
                     .file_names = calloc((size_t)argc + 1, sizeof(char *))};
    const bool parsed = parse(&parser, taken, argc, argv, error);
    free(parser.file_names);
    return parsed;
}

void options_close(Options *options)
{
    for (char **text = options->file_texts; text != NULL && *text != NULL; text++) {
        free(*text);
    }
    free(options->file_texts);
    free(options->layers);
}
