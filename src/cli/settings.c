#include "cli/commands.h"

bool command_settings(const Options *options, Error *error)
{
    (void)error; /* main checks standard output for every command */
    settings_print(&options->settings, stdout);
    return true;
}
