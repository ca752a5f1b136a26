#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/levels_batch.h"
#include "cli/levels_model.h"
#include "cli/window.h"
#include "ui/levels/editor.h"

static bool start(App *app, void *context, Error *error)
{
    return level_editor_open(app, context, error);
}

static bool view(const Options *options, EditorOptions *manner, Error *error)
{
    const Launch launch = launch_of(options);
    if (!wants_film(options)) {
        manner->frames =
            has(options, OPTION_SECONDS) ? ticks_in(options->seconds) : LINGER_UNTIL_DISMISSED;
        return run_in_window(&launch, "--screenshot and --video need none", start, manner, error);
    }
    manner->frames =
        ticks_in(options_seconds(options, has(options, OPTION_VIDEO) ? SECONDS_A_LEVEL : 0));
    App *app = app_create_headless(&options->settings, error);
    const bool is_done = app != NULL && start(app, manner, error) &&
                         film_headless(app, NULL, manner->frames, options, error);
    return app_destroy(app, error) && is_done;
}

bool command_levels_view(const Options *options, Error *error)
{
    LevelList levels = {0};
    Model model = {0};
    EditorOptions manner = {.levels = options->file_count > 0 ? &levels : NULL};
    bool done = levels_read_request(options, &manner.request, error) &&
                levels_read_name(options, OPTION_METHOD, method_name, &manner.method, error) &&
                levels_open_any_model(manner.method, &manner.request, &model, error) &&
                (manner.levels == NULL || levels_read_file(options, &levels, error));
    if (done) {
        manner.request.seed = options_seed(options);
        done = view(options, &manner, error);
    }
    level_list_close(&levels);
    model_close(&model);
    return done;
}
