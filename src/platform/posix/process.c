#define _GNU_SOURCE /* NOLINT: for F_SETPIPE_SZ, where there is one */

#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

bool process_start(Process *process, char **arguments, int input, int errors)
{
    const int files[] = {input, -1, errors};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; number < 3; number++) {
        if (files[number] >= 0) {
            posix_spawn_file_actions_adddup2(&actions, files[number], number);
        } else {
            posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0);
        }
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int result = posix_spawnp(&id, arguments[0], &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    process->id = result == 0 ? id : 0;
    if (result == 0) {
        setpriority(PRIO_PROCESS, (id_t)id, getpriority(PRIO_PROCESS, 0) + 10);
    }
    errno = result;
    return result == 0;
}

bool process_wait(Process *process, ProcessEnd *end)
{
    int status = 0;
    if (waitpid((pid_t)process->id, &status, 0) < 0) {
        return false;
    }
    process->id = 0;
    *end = WIFSIGNALED(status) ? (ProcessEnd){WTERMSIG(status), strsignal(WTERMSIG(status))}
                               : (ProcessEnd){WEXITSTATUS(status), NULL};
    return true;
}

void process_kill(Process *process)
{
    if (process->id > 0) {
        kill(-(pid_t)process->id, SIGKILL);
        while (waitpid((pid_t)process->id, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    process->id = 0;
}

FILE *process_open_feed(int *other_end)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return NULL;
    }
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
#ifdef F_SETPIPE_SZ
    fcntl(ends[1], F_SETPIPE_SZ, 1 << 20); /* so that we can work on while it reads */
#endif
    FILE *feed = fdopen(ends[1], "wb");
    if (feed == NULL) {
        close(ends[0]);
        close(ends[1]);
    }
    *other_end = ends[0];
    return feed;
}

bool process_is_running(const Process *process)
{
    siginfo_t info = {0};
    return process->id > 0 &&
           waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid == 0;
}
