#include "cli/commands.h"
#include "platform/console.h"
#include "platform/signals.h"

int main(int argc, char **argv)
{
    console_open(&argc, &argv);
    signals_survive_size_limit();
    return commands_run(argc, argv);
}
