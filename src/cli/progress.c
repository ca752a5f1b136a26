#include "cli/progress.h"

#include "platform/console.h"

#include <stdio.h>

enum { BAR_WIDTH = 30 };

static int parts_done(const Progress *progress, int parts)
{
    return (int)((double)progress->done * parts / (double)progress->total);
}

Progress progress_start(int64_t total)
{
    const bool on_terminal = console_is_terminal();
    return (Progress){.total = total, .on_terminal = on_terminal, .shown = on_terminal ? -1 : 0};
}

bool progress_add(Progress *progress, int64_t more)
{
    const int before = progress->shown;
    progress->done += more;
    progress->shown = parts_done(progress, progress->on_terminal ? 100 : 4);
    return progress->shown != before;
}

void progress_show(const Progress *progress, const char *note)
{
    fprintf(stderr, "[%-*.*s] %3d%%  %s%c", BAR_WIDTH, parts_done(progress, BAR_WIDTH),
            "##############################", parts_done(progress, 100), note,
            progress->on_terminal ? '\r' : '\n');
}

void progress_end(const Progress *progress)
{
    fputs(progress->on_terminal ? "\n" : "", stderr);
}
