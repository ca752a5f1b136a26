#include "export/ffmpeg.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

static void connect_files(posix_spawn_file_actions_t *actions, FfmpegFiles files, int complaints)
{
    const int descriptors[] = {files.input, files.output, complaints, files.extra};
    for (int number = 0; number < 4; number++) {
        if (descriptors[number] >= 0) {
            posix_spawn_file_actions_adddup2(actions, descriptors[number], number);
        } else {
            posix_spawn_file_actions_addopen(actions, number, "/dev/null", O_RDWR, 0);
        }
    }
}

static int spawn(Ffmpeg *ffmpeg, char **arguments, FfmpegFiles files)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    connect_files(&actions, files, fileno(ffmpeg->complaints));
    /* In a group of its own, Ctrl-C comes to us alone, and we decide what becomes of the file. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int result =
        posix_spawnp(&ffmpeg->process, arguments[0], &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return result;
}

bool ffmpeg_start(Ffmpeg *ffmpeg, const char *options, const char *last, FfmpegFiles files,
                  Error *error)
{
    char line[1024];
    char last_argument[PATH_MAX + 16];
    snprintf(line, sizeof line, "ffmpeg -nostdin -loglevel error -xerror -y %s", options);
    snprintf(last_argument, sizeof last_argument, "%s", last != NULL ? last : "");
    char *arguments[FFMPEG_MOST_ARGUMENTS + 2] = {line};
    int count = 1;
    for (char *space = line;
         count < FFMPEG_MOST_ARGUMENTS && (space = strchr(space, ' ')) != NULL;) {
        *space++ = '\0';
        arguments[count++] = space;
    }
    arguments[count] = last != NULL ? last_argument : NULL;

    *ffmpeg = (Ffmpeg){.complaints = tmpfile()};
    const int result = ffmpeg->complaints != NULL ? spawn(ffmpeg, arguments, files) : errno;
    if (result == 0) {
        return true;
    }
    ffmpeg->process = 0;
    ffmpeg_stop(ffmpeg);
    return result == ENOENT
               ? error_set(error, "video needs the program ffmpeg, which was not found; install it "
                                  "(on Debian: apt-get install ffmpeg)")
               : error_set(error, "cannot start ffmpeg: %s", strerror(result));
}

bool ffmpeg_wait(Ffmpeg *ffmpeg, Error *error)
{
    int status = 0;
    if (waitpid(ffmpeg->process, &status, 0) < 0) {
        error_set(error, "stopped waiting for ffmpeg: %s", strerror(errno));
        ffmpeg_stop(ffmpeg);
        return false;
    }
    ffmpeg->process = 0;
    char said[400];
    rewind(ffmpeg->complaints);
    if (fgets(said, sizeof said, ffmpeg->complaints) == NULL) {
        said[0] = '\0';
    }
    said[strcspn(said, "\n")] = '\0';
    ffmpeg_stop(ffmpeg);
    if (WIFSIGNALED(status)) {
        return error_set(error, "ffmpeg was ended by signal %d (%s)", WTERMSIG(status),
                         strsignal(WTERMSIG(status)));
    }
    /* Some versions exit with 0 after failing to close the file, so a complaint counts too. */
    const bool complained = strstr(said, "rror") != NULL;
    return (WEXITSTATUS(status) == 0 && !complained) ||
           error_set(error, "ffmpeg failed with exit code %d%s%s", WEXITSTATUS(status),
                     said[0] != '\0' ? ": " : "", said);
}

void ffmpeg_stop(Ffmpeg *ffmpeg)
{
    if (ffmpeg->process > 0) {
        kill(-ffmpeg->process, SIGKILL);
        while (waitpid(ffmpeg->process, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    if (ffmpeg->complaints != NULL) {
        fclose(ffmpeg->complaints);
    }
    *ffmpeg = (Ffmpeg){0};
}
