#include "store/recording/recorder.h"

#include "platform/clock.h"
#include "platform/files.h"
#include "platform/worker.h"
#include "store/output_file.h"
#include "store/recording/tables.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define COMMIT_INTERVAL_S 1.0

enum { MOST_BACKLOG_BYTES = 1400 * 1024, MOST_ATTEMPTS = 3 };

struct Recorder {
    /* The worker's alone, while there is one. */
    char name[PATH_SIZE];   /* as it was given */
    char target[PATH_SIZE]; /* where the complete recording goes */
    char path[PATH_SIZE];   /* where it grows */
    int claim;              /* on that file; -1 until it has been made */
    int old_claim;          /* on the file that it is to replace; or -1 */
    bool old_is_own;        /* that file is the first part of this recording */
    int spare_count;
    bool has_saved_play;
    Tables tables;
    Backlog writing;
    /* Shared, under the worker's lock. */
    Backlog waiting;
    bool has_play;
    bool is_closing;
    bool failed;
    Error failure;
    /* The caller's alone. */
    Worker *worker; /* NULL if the caller writes */
    double written_at_s;
    bool has_reported;
    SceneMemory scene_memory;
};

/* No name is used twice, since a reader of an earlier file would take our journal for its own. */
static int claim_spare(Recorder *recorder, char path[PATH_SIZE])
{
    int claim = -1;
    do {
        char suffix[32] = ".unfinished";
        if (++recorder->spare_count > 1) {
            snprintf(suffix, sizeof suffix, ".unfinished-%d", recorder->spare_count);
        }
        output_add_suffix(recorder->target, suffix, path);
        claim = file_claim(path, true);
    } while (claim < 0 && errno == EEXIST);
    return claim;
}

/* Goes on in a new file, which begins with all that has been saved. */
static bool move_to_spare(Recorder *recorder, Error *error)
{
    char spare[PATH_SIZE];
    const int claim = claim_spare(recorder, spare);
    if (claim < 0) {
        return error_set(error, "%s", strerror(errno));
    }
    file_copy_permissions(recorder->claim >= 0 ? recorder->claim : recorder->old_claim, claim);
    if (recorder->claim >= 0 && !file_copy(recorder->claim, claim)) {
        error_set(error, "%s", strerror(errno));
        file_remove(spare);
        file_release(claim);
        return false;
    }
    if (file_is_open_as(recorder->target, recorder->claim)) {
        recorder->old_claim = recorder->claim;
        recorder->old_is_own = true;
    } else {
        if (file_is_open_as(recorder->path, recorder->claim)) {
            file_remove(recorder->path);
        }
        file_release(recorder->claim);
    }
    recorder->claim = claim;
    memcpy(recorder->path, spare, sizeof spare);
    return true;
}

/* A file that has been renamed keeps its new name. One that has been deleted is made again. */
static bool follow_file(Recorder *recorder, Error *error)
{
    char found[PATH_SIZE];
    if (file_is_open_as(recorder->path, recorder->claim)) {
        return true;
    }
    tables_close(&recorder->tables);
    if (!file_find(recorder->claim, found)) {
        return move_to_spare(recorder, error);
    }
    memcpy(recorder->path, found, sizeof found);
    memcpy(recorder->target, found, sizeof found);
    file_release(recorder->old_claim);
    recorder->old_claim = -1;
    return true;
}

static bool write_backlog(Recorder *recorder, const Backlog *backlog, Error *error)
{
    for (int attempt = 1; follow_file(recorder, error); attempt++) {
        const Written written = tables_write(&recorder->tables, recorder->path, backlog, error);
        const bool has_moved = !file_is_open_as(recorder->path, recorder->claim);
        if (written == WRITTEN || attempt == MOST_ATTEMPTS ||
            (!has_moved && (written == WRITE_FAILED || !move_to_spare(recorder, error)))) {
            return written == WRITTEN;
        }
    }
    return false;
}

/* Call with the lock held. It lets go of it while it writes. */
static void flush(Recorder *recorder, Worker *worker)
{
    Backlog *backlog = &recorder->waiting;
    const bool has_play = recorder->has_play;
    if (worker != NULL) {
        const Backlog emptied = recorder->writing;
        recorder->writing = recorder->waiting;
        recorder->waiting = emptied;
        backlog = &recorder->writing;
    }
    worker_unlock(worker);
    Error error;
    const bool written = write_backlog(recorder, backlog, &error);
    backlog->size = 0;
    recorder->has_saved_play |= written && has_play;
    worker_lock(worker);
    if (!written) {
        recorder->failed = true;
        error_set(&recorder->failure, "cannot write '%s': %s", recorder->name, error.message);
    }
    if (!written && recorder->has_saved_play) {
        error_append(&recorder->failure, "; '%s' keeps what was saved before that",
                     path_leaf(recorder->old_is_own ? recorder->target : recorder->path));
    }
}

/* When an old file is to be replaced, the new one is not created until something has been played.
 */
static bool has_work(const Recorder *recorder)
{
    return recorder->waiting.size > 0 && (recorder->has_play || recorder->claim >= 0);
}

static void work(Worker *worker, void *context)
{
    Recorder *recorder = context;
    double due_s = 0;
    worker_lock(worker);
    while (!recorder->is_closing && !recorder->failed) {
        const double now_s = clock_steady_s();
        if (has_work(recorder) && now_s >= due_s) {
            due_s = now_s + COMMIT_INTERVAL_S;
            flush(recorder, worker);
        } else {
            worker_wait(worker, has_work(recorder) ? due_s - now_s : (double)INFINITY);
        }
    }
    worker_unlock(worker);
}

static bool claim_name(Recorder *recorder, bool replace, Error *error)
{
    const char *name = recorder->name;
    if (folder_exists(name) || file_is_pipe_or_device(name)) {
        return error_set(error, "cannot write '%s': a recording must be an ordinary file", name);
    }
    if (!output_probe_as(name, (Writing){FILE_RECORDING, replace}, error)) {
        return false;
    }
    if (path_resolve(name, recorder->target) && replace && file_exists(recorder->target)) {
        recorder->old_claim = file_claim(recorder->target, false);
    } else {
        recorder->claim = file_claim(recorder->target, true);
        memcpy(recorder->path, recorder->target, sizeof recorder->path);
    }
    return recorder->claim >= 0 || recorder->old_claim >= 0 ||
           error_set(error, "cannot write '%s': %s", name, strerror(errno));
}

static Recorder *create(const char *name, bool replace, const Frame *opening, Error *error)
{
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    snprintf(recorder->name, sizeof recorder->name, "%s", name);
    recorder->claim = recorder->old_claim = -1;
    recorder->written_at_s = clock_steady_s();
    if (!tables_plan(&recorder->tables, opening) ||
        !backlog_add(&recorder->waiting, &recorder->scene_memory, opening, true)) {
        error_set(error, "out of memory");
    } else if (claim_name(recorder, replace, error)) {
        return recorder;
    }
    recorder_discard(recorder);
    return NULL;
}

Recorder *recorder_open(const char *name, bool replace, const Frame *opening, Error *error)
{
    Recorder *recorder = create(name, replace, opening, error);
    if (recorder != NULL && has_work(recorder)) {
        flush(recorder, NULL);
    }
    return recorder;
}

Recorder *recorder_open_live(const char *name, bool replace, const Frame *opening, Error *error)
{
    Recorder *recorder = create(name, replace, opening, error);
    if (recorder != NULL) {
        recorder->worker = worker_start(work, recorder);
    }
    return recorder;
}

static bool report(Recorder *recorder, Error *error)
{
    if (!recorder->failed || recorder->has_reported) {
        return true;
    }
    *error = recorder->failure;
    recorder->has_reported = true;
    return false;
}

bool recorder_add(Recorder *recorder, const Frame *frame, Error *error)
{
    Worker *worker = recorder->worker;
    worker_lock(worker);
    if (recorder->waiting.size == 0 || !recorder->has_play) {
        worker_wake(worker);
    }
    recorder->has_play = true;
    if (!recorder->failed &&
        !backlog_add(&recorder->waiting, &recorder->scene_memory, frame, frame_has_news(frame))) {
        recorder->failed = !error_set(&recorder->failure, "out of memory for the recording");
    }
    if (worker == NULL && !recorder->failed && frame_is_step(frame) &&
        (recorder->waiting.size > MOST_BACKLOG_BYTES ||
         clock_steady_s() - recorder->written_at_s >= COMMIT_INTERVAL_S)) {
        flush(recorder, NULL);
        recorder->written_at_s = clock_steady_s();
    }
    const bool is_well = report(recorder, error);
    worker_unlock(worker);
    return is_well;
}

static void stop_worker(Recorder *recorder)
{
    if (recorder->worker != NULL) {
        worker_lock(recorder->worker);
        recorder->is_closing = true;
        worker_wake(recorder->worker);
        worker_unlock(recorder->worker);
        worker_join(recorder->worker);
        recorder->worker = NULL;
    }
}

static void destroy(Recorder *recorder)
{
    tables_free(&recorder->tables);
    file_release(recorder->claim);
    file_release(recorder->old_claim);
    backlog_free(&recorder->waiting);
    backlog_free(&recorder->writing);
    free(recorder);
}

/* SQLite would apply a journal that an old file has left to whatever file has that name next. */
static void remove_journal(const char *path)
{
    char journal[PATH_SIZE + 16];
    snprintf(journal, sizeof journal, "%s-journal", path);
    file_remove(journal);
}

static bool take_name(Recorder *recorder, Error *error)
{
    const char *target = recorder->target;
    if (strcmp(recorder->path, target) == 0) {
        return true;
    }
    char other[PATH_SIZE];
    const bool is_displaced =
        file_exists(target) &&
        !(file_is_open_as(target, recorder->old_claim) && file_is_writable(target));
    if (is_displaced) {
        output_free_name(target, other);
        target = other;
    }
    remove_journal(target);
    file_release(recorder->old_claim); /* Windows cannot replace a file that is open */
    recorder->old_claim = -1;
    if (!file_replace(recorder->path, target)) {
        return error_set(error, "cannot write '%s': %s; the recording is in '%s'", recorder->name,
                         strerror(errno), recorder->path);
    }
    return !is_displaced || error_set(error, DISPLACED_MESSAGE, recorder->name, other);
}

static bool finish(Recorder *recorder, bool is_complete, Error *error)
{
    stop_worker(recorder);
    if (!recorder->failed) {
        flush(recorder, NULL);
    }
    tables_close(&recorder->tables);
    const bool is_well = report(recorder, error);
    if (recorder->failed && !recorder->has_saved_play) {
        recorder_discard(recorder);
        return is_well;
    }
    bool is_named = true;
    if (recorder->old_claim < 0 || recorder->old_is_own || (is_complete && !recorder->failed)) {
        is_named = take_name(recorder, error);
    } else if (!recorder->failed) {
        is_named = error_set(error, "'%s' is as it was, and what was recorded is in '%s'",
                             recorder->name, path_leaf(recorder->path));
    }
    destroy(recorder);
    return is_well && is_named;
}

bool recorder_close(Recorder *recorder, Error *error)
{
    return finish(recorder, true, error);
}

void recorder_cut_short(Recorder *recorder, Error *why)
{
    Error more;
    if (!finish(recorder, false, &more)) {
        error_append(why, "; %s", more.message);
    }
}

void recorder_discard(Recorder *recorder)
{
    stop_worker(recorder);
    tables_close(&recorder->tables);
    if (file_is_open_as(recorder->path, recorder->claim)) {
        file_remove(recorder->path);
        remove_journal(recorder->path);
    }
    destroy(recorder);
}
