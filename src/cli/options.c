#include "cli/option_table.h"
#include "common/names.h"
#include "export/output_file.h"
#include "run/run.h"
#include "settings/ini_file.h"
#include "settings/layers.h"
#include "settings/number.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* The largest whole number that every reader of JSON keeps exactly. */
#define MAX_SEED 9007199254740991.0

enum { FIRST_OPTION_CODE = 256, MOST_LAYERS_AN_OPTION = 2 };

typedef struct Parser {
    Options *options;
    Layer *layers;
    int layer_count;
    char **file_texts;
    int file_count;
} Parser;

static const char *option_name(int index)
{
    return index < OPTION_COUNT ? option_table[index].name : NULL;
}

static void add_layer(Parser *parser, LayerKind kind, const char *source, const char *name,
                      const char *text)
{
    parser->layers[parser->layer_count++] = (Layer){kind, source, name, text};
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
    add_layer(parser, LAYER_SET, "set", trimmed(argument), value);
    return true;
}

static bool take_size(Parser *parser, char *argument, Error *error)
{
    const char *height = split(argument, "xX");
    if (height == NULL) {
        return error_set(error, "--size: expected WIDTHxHEIGHT, as in 1280x720, not '%.80s'",
                         argument);
    }
    add_layer(parser, LAYER_OPTION, "size", "video.width", trimmed(argument));
    add_layer(parser, LAYER_OPTION, "size", "video.height", height);
    return true;
}

static bool take_config(Parser *parser, const char *path, Error *error)
{
    char *text = ini_file_read(path, error);
    if (text == NULL) {
        return false;
    }
    parser->file_texts[parser->file_count++] = text;
    add_layer(parser, LAYER_FILE, path, NULL, text);
    return true;
}

static bool take_seed(Options *options, const char *argument, Error *error)
{
    double seed = 0;
    options->has_seed = number_read(argument, (Range){0, MAX_SEED, true}, &seed, error);
    options->seed = (uint64_t)seed;
    return options->has_seed || error_locate(error, "--seed");
}

static bool take(Parser *parser, OptionId id, char *argument, Error *error)
{
    Options *options = parser->options;
    const Option *option = &option_table[id];
    if (option->setting != NULL) {
        add_layer(parser, LAYER_OPTION, option->name, option->setting, argument);
    }
    switch (id) {
    case OPTION_BOT: /* it outranks a file, and so must undo a file's bot.skill too */
        add_layer(parser, LAYER_OPTION, option->name, "bot.skill", "auto");
        return true;
    case OPTION_SIZE:
        return take_size(parser, argument, error);
    case OPTION_CONFIG:
        return take_config(parser, argument, error);
    case OPTION_SET:
        return take_set(parser, argument, error);
    case OPTION_SEED:
        return take_seed(options, argument, error);
    case OPTION_SECONDS:
        options->has_seconds = true;
        return number_read(argument, (Range){0, MAX_RUN_SECONDS, false}, &options->seconds,
                           error) ||
               error_locate(error, "--seconds");
    case OPTION_CSV:
    case OPTION_SCREENSHOT:
        *(id == OPTION_CSV ? &options->csv : &options->screenshot) = argument;
        /* In `--csv --json` the name was forgotten; no one wants a file called "--json". */
        return (argument[0] != '\0' && strncmp(argument, "--", 2) != 0) ||
               error_set(error, "--%s needs a file name, not '%.80s'", option->name, argument);
    default:
        options->json |= id == OPTION_JSON;
        options->wants_help |= id == OPTION_HELP;
        options->wants_version |= id == OPTION_VERSION;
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
    const char *nearest = names_nearest(option_name, word + strspn(word, "-"));
    return nearest != NULL && error_append(error, "; did you mean '--%s'?", nearest);
}

static bool scan(Parser *parser, unsigned groups, int argc, char **argv, Error *error)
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
        if ((option_table[id].group & groups) == 0) {
            return error_set(error, "this command does not take --%s; --help lists what it takes",
                             option_table[id].name);
        }
        if (!take(parser, id, optarg, error)) {
            return false;
        }
    }
    return optind == argc ||
           error_set(error,
                     "unexpected argument '%.80s'; the command comes first, then only options",
                     argv[optind]);
}

static bool is_dash(const char *name)
{
    return name != NULL && strcmp(name, "-") == 0;
}

static bool clash(const char *output, const char *other)
{
    return output != NULL && other != NULL && output_would_replace(output, other);
}

static bool check_outputs(const Parser *parser, Error *error)
{
    const Options *options = parser->options;
    if (is_dash(options->csv) + is_dash(options->screenshot) + options->json > 1) {
        return error_set(error, "only one of --csv -, --screenshot - and --json can have standard "
                                "output; give the other a file");
    }
    if (clash(options->csv, options->screenshot)) {
        return error_set(error, "--csv and --screenshot both name '%s'", options->csv);
    }
    for (const Layer *layer = parser->layers; layer < parser->layers + parser->layer_count;
         layer++) {
        if (layer->kind == LAYER_FILE &&
            (clash(options->csv, layer->source) || clash(options->screenshot, layer->source))) {
            return error_set(error, "an output would replace the settings file '%s'",
                             layer->source);
        }
    }
    return true;
}

static bool parse(Parser *parser, unsigned groups, int argc, char **argv, Error *error)
{
    Options *options = parser->options;
    if (parser->layers == NULL || parser->file_texts == NULL) {
        return error_set(error, "out of memory");
    }
    if (!scan(parser, groups, argc, argv, error)) {
        return false;
    }
    return options->wants_help || options->wants_version ||
           (settings_settle(&options->settings, parser->layers, parser->layer_count, error) &&
            check_outputs(parser, error));
}

bool options_parse(Options *options, unsigned groups, int argc, char **argv, Error *error)
{
    *options = (Options){0};
    Parser parser = {.options = options,
                     .layers = calloc((size_t)argc * MOST_LAYERS_AN_OPTION, sizeof(Layer)),
                     .file_texts = calloc((size_t)argc, sizeof(char *))};
    const bool parsed = parse(&parser, groups, argc, argv, error);
    for (int i = 0; i < parser.file_count; i++) {
        free(parser.file_texts[i]);
    }
    free(parser.file_texts);
    free(parser.layers);
    return parsed;
}
