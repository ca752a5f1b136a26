#include "export/ffmpeg.h"

#include "platform/files.h"

#include <errno.h>
#include <string.h>

enum { MOST_ARGUMENTS = 64, MOST_PATHS = 3 };

#ifdef _WIN32
#define HOW_TO_GET "install it with 'winget install ffmpeg', or put ffmpeg.exe beside flowstate.exe"
#else
#define HOW_TO_GET "install it (on Debian: apt-get install ffmpeg)"
#endif

bool temporary_open(TemporaryFile *file, Error *error)
{
    file->stream = file_create_temporary(file->path);
    return file->stream != NULL || error_set(error, "no temporary file: %s", strerror(errno));
}

void temporary_close(TemporaryFile *file)
{
    if (file->stream != NULL) {
        fclose(file->stream);
        file_remove(file->path);
        file->stream = NULL;
    }
}

bool ffmpeg_start(Ffmpeg *ffmpeg, const char *options, const char *const *paths, int input,
                  Error *error)
{
    char line[1024];
    snprintf(line, sizeof line, "ffmpeg -nostdin -loglevel error -xerror -y %s", options);
    char *arguments[MOST_ARGUMENTS + 1] = {line};
    int count = 1;
    for (char *space = line; count < MOST_ARGUMENTS && (space = strchr(space, ' ')) != NULL;) {
        *space++ = '\0';
        arguments[count++] = space;
    }
    /* ffmpeg would take a colon in a bare path for the name of a protocol. */
    char addresses[MOST_PATHS][PATH_SIZE + 8];
    for (int i = 0, used = 0; i < count && used < MOST_PATHS; i++) {
        if (strcmp(arguments[i], "FILE") == 0) {
            snprintf(addresses[used], sizeof addresses[used], "file:%s", paths[used]);
            arguments[i] = addresses[used++];
        }
    }
    if (!temporary_open(&ffmpeg->complaints, error)) {
        return false;
    }
    if (process_start(&ffmpeg->process, arguments, input, fileno(ffmpeg->complaints.stream))) {
        return true;
    }
    const int result = errno;
    ffmpeg_stop(ffmpeg);
    return result == ENOENT
               ? error_set(error,
                           "video needs the program ffmpeg, which was not found; " HOW_TO_GET)
               : error_set(error, "cannot start ffmpeg: %s", strerror(result));
}

bool ffmpeg_wait(Ffmpeg *ffmpeg, Error *error)
{
    ProcessEnd end;
    if (!process_wait(&ffmpeg->process, &end)) {
        error_set(error, "stopped waiting for ffmpeg: %s", strerror(errno));
        ffmpeg_stop(ffmpeg);
        return false;
    }
    char said[400];
    rewind(ffmpeg->complaints.stream);
    if (fgets(said, sizeof said, ffmpeg->complaints.stream) == NULL) {
        said[0] = '\0';
    }
    said[strcspn(said, "\r\n")] = '\0';
    ffmpeg_stop(ffmpeg);
    if (end.signal_name != NULL) {
        return error_set(error, "ffmpeg was ended by signal %d (%s)", end.code, end.signal_name);
    }
    /* Some versions exit with 0 after failing to close the file, so a complaint counts too. */
    const bool complained = strstr(said, "rror") != NULL;
    return (end.code == 0 && !complained) || error_set(error, "ffmpeg failed with exit code %d%s%s",
                                                       end.code, said[0] != '\0' ? ": " : "", said);
}

void ffmpeg_stop(Ffmpeg *ffmpeg)
{
    process_kill(&ffmpeg->process);
    temporary_close(&ffmpeg->complaints);
}
