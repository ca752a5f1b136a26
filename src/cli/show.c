#include "cli/show.h"

#include "cli/captures.h"
#include "cli/levels_view.h"
#include "cli/saved.h"
#include "platform/signals.h"
#include "store/recording/playback.h"
#include "ui/paint/palette.h"
#include "ui/screens/lessons.h"
#include "ui/screens/replay.h"

#include <sys/stat.h>

enum { LINGER_TICKS = 5 * TICKS_PER_SECOND, LEAST_TICKS_TO_LINGER = 20 * TICKS_PER_SECOND };

/* The lessons, or a recording that was dropped on the window, shown in place of the screen until it
 * is closed. */
typedef struct Visitor {
    Track *track; /* of a recording */
    Screen *screen;
    bool is_lessons;
} Visitor;

void show_tell(Show *show, const char *message)
{
    error_set(&show->news, "%s", message);
    fprintf(stderr, "flowstate: %s\n", message);
}

static void pass_news_on(Show *show)
{
    if (show->news.message[0] != '\0') {
        window_notify(show->window, show->news.message);
    }
    show->news.message[0] = '\0';
}

static void save_choices(void *context)
{
    Show *show = context;
    Error error;
    if (!saved_store(&show->lobby.choices, &show->saved_keys, &error)) {
        error_locate(&error, "Your choices hold for now, but were not saved");
        show_tell(show, error.message);
        if (show->lobby.next == GAME_NONE) {
            pass_news_on(show);
        }
    }
}

static void load_choices(Show *show)
{
    const Options *options = show->options;
    Choices *choices = &show->lobby.choices;
    show->lobby =
        (Lobby){.save = save_choices, .context = show, .update_scores = saved_update_scores};
    choices_open(choices, &options->settings, options->layers, options->layer_count);
    Error error;
    if (!saved_load(choices, &error)) {
        show_tell(show, error.message);
    }
    show->saved_keys = *bindings_in_use();
    choices_enforce(choices);
    /* A picture that a command asks for is the same for everyone. */
    if (has(options, OPTION_SCREENSHOT)) {
        choices->own.video = options->settings.video;
    }
    palette_use(choices->own.video.palette);
    theme_use(choices->own.video.theme);
}

bool show_open(Show *show, const Options *options, const char *instead, Error *error)
{
    *show = (Show){.options = options};
    struct stat status;
    if (has(options, OPTION_FOLDER) &&
        (stat(options->given[OPTION_FOLDER], &status) != 0 || !S_ISDIR(status.st_mode))) {
        error_set(error, "--folder: there is no folder '%s'", options->given[OPTION_FOLDER]);
        return error_blame_input(error);
    }
    if (!display_open(error)) {
        return error_append(error, "; %s", instead);
    }
    signals_catch_for_window();
    load_choices(show);
    show->window = window_open(&show->lobby.choices.own.video, error);
    if (show->window != NULL) {
        window_set_sound(show->window, &show->lobby.choices.own.sound);
    }
    return show->window != NULL;
}

void show_close(Show *show)
{
    lobby_save(&show->lobby);
    syllabus_clear(&show->syllabus);
    window_close(show->window);
    display_close();
}

static void dismiss(Visitor *visitor)
{
    screen_destroy(visitor->screen);
    track_destroy(visitor->track);
    *visitor = (Visitor){0};
}

static Visitor dropped_recording(const Show *show, Error *error)
{
    Track *track = track_create(
        playback_open(window_dropped_path(show->window), PACE_WATCHED, error), true, error);
    return (Visitor){track,
                     track != NULL
                         ? replay_screen_create(track, &show->lobby.choices.own.video, false, error)
                         : NULL,
                     false};
}

/* The settings of the game in play have no say in them. */
static Visitor lessons(Show *show, Error *error)
{
    if (show->syllabus.count == 0 && !syllabus_add_built_in(&show->syllabus, NULL, 0, error)) {
        syllabus_clear(&show->syllabus);
        return (Visitor){0};
    }
    return (Visitor){
        NULL,
        lessons_screen_create(&show->syllabus, &show->lobby.choices.own.video, show->window, error),
        true};
}

static Visitor visitor_for(Show *show, Request request, Error *error)
{
    if (request == REQUEST_LEVELS) {
        return (Visitor){.screen = levels_screen_for_menu(show, error)};
    }
    return request == REQUEST_OPEN ? dropped_recording(show, error) : lessons(show, error);
}

static void see_off(Show *show, Visitor *visitor)
{
    Error error;
    if (!(visitor->track != NULL
              ? track_check(visitor->track, &error)
              : !visitor->is_lessons ||
                    lessons_screen_result(visitor->screen, &show->lobby.wants_lab, &error))) {
        window_notify(show->window, error.message);
    }
    dismiss(visitor);
}

static void admit(Show *show, Request request, Visitor *visitor)
{
    Error error;
    Visitor next = visitor_for(show, request, &error);
    if (next.screen == NULL) {
        window_notify(show->window, error.message);
        dismiss(&next);
        return;
    }
    window_look_away(show->window);
    window_put(show->window, next.screen);
    dismiss(visitor);
    *visitor = next;
}

bool show_screen(Show *show, Screen *screen, Job *job, Error *error)
{
    if (screen == NULL) {
        return false;
    }
    Visitor visitor = {0};
    window_put(show->window, screen);
    pass_news_on(show);
    Request request = REQUEST_NONE;
    while (!show->closed && request != REQUEST_FAILURE) {
        request = window_run(show->window, error);
        if (request == REQUEST_NONE && visitor.screen == NULL) {
            break;
        }
        if (request == REQUEST_NONE) {
            window_put(show->window, screen);
            see_off(show, &visitor);
        } else if (request == REQUEST_OPEN || request == REQUEST_LESSONS ||
                   request == REQUEST_LEVELS) {
            admit(show, request, &visitor);
        } else if (request == REQUEST_CLOSE) {
            show->closed = true;
        } else if (request != REQUEST_FAILURE) {
            capture(request, show->window, show->options, visitor.screen == NULL ? job : NULL);
        }
    }
    dismiss(&visitor);
    return request != REQUEST_FAILURE;
}

/* With --seconds the program must end by itself, and a mere trial of it should not be kept waiting.
 */
Linger linger_for(const Options *options, int64_t ticks)
{
    if (!has(options, OPTION_SECONDS)) {
        return LINGER_UNTIL_DISMISSED;
    }
    return options->settings.video.paced && ticks >= LEAST_TICKS_TO_LINGER ? LINGER_TICKS : 0;
}
