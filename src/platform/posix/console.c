#include "platform/console.h"

#include <unistd.h>

// NOLINTNEXTLINE(readability-non-const-parameter): Windows changes them
void console_open(int *argc, char ***argv)
{
    (void)argc, (void)argv;
}

bool console_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

void console_alert(const char *message)
{
    (void)message;
}
