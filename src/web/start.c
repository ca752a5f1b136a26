/* A page starts as a command line does, from its link. */
#include "cli/commands.h"
#include "cli/link_arguments.h"
#include "ui/kit/bindings.h"
#include "web/web.h"

static LinkArguments link;
static Error refusal; /* of the first bad parameter; empty if there was none */

void web_add_parameter(const char *name, const char *value)
{
    if (refusal.message[0] == '\0') {
        link_arguments_add(&link, name, value, &refusal);
    }
}

bool web_opens_window(void)
{
    return link_opens_window(&link);
}

int web_run(void)
{
    if (refusal.message[0] != '\0') {
        fprintf(stderr, "flowstate: %s\n", refusal.message);
        return 2;
    }
    bindings_leave_browser_its_keys();
    return commands_run(link_arguments_finish(&link), link.argv);
}

const char *web_user_folder(void)
{
    static char folder[PATH_SIZE];
    user_folder(folder);
    return folder;
}
