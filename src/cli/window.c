#include "cli/window.h"

#include "platform/files.h"
#include "ui/home/home.h"
#include "ui/system/host.h"

Launch launch_of(const Options *options)
{
    return (Launch){.settings = &options->settings,
                    .layers = options->layers,
                    .layer_count = options->layer_count,
                    .has_waves_file = has(options, OPTION_WAVES),
                    .ignores_saved_display = has(options, OPTION_SCREENSHOT),
                    .folder = options->given[OPTION_FOLDER],
                    .has_seed = has(options, OPTION_SEED),
                    .seed = options->seed};
}

bool run_in_window(const Launch *launch, const char *instead,
                   bool (*start)(App *app, void *context, Error *error), void *context,
                   Error *error)
{
    if (launch->folder != NULL && !folder_exists(launch->folder)) {
        error_set(error, "--folder: there is no folder '%s'", launch->folder);
        return error_blame_input(error);
    }
    return host_run(launch, usual_routes, instead, start, context, error);
}
