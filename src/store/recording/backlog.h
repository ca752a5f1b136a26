/* Frames that are waiting in memory to be written to a recording. */
#ifndef FLOWSTATE_STORE_RECORDING_BACKLOG_H
#define FLOWSTATE_STORE_RECORDING_BACKLOG_H

#include "store/recording/arcade_bytes.h"

typedef struct StoredCommand {
    CommandKind kind;
    char value[124];      /* empty if its kind has none */
    const Script *script; /* that it sets, or NULL */
} StoredCommand;

/* A view of one frame in a backlog. */
typedef struct StoredFrame {
    int64_t tick;
    const Row *row;                    /* NULL in a tick with no news */
    const ScriptOutput *script_output; /* that too, and outside a script's mode */
    const Event *events;
    const StoredCommand *commands;
    const uint8_t *scene;
    const uint8_t *arcade;
    int event_count;
    int command_count;
    int scene_size;
    int arcade_size; /* 0 outside the arcade */
} StoredFrame;

/* All zeros is empty. Setting its size to 0 empties it, and keeps its memory. */
typedef struct Backlog {
    uint8_t *bytes;
    size_t size;
    size_t room;
} Backlog;

/* Frames must come in order, with the same `memory`. False if there is no room. */
bool backlog_add(Backlog *backlog, SceneMemory *memory, const Frame *frame, bool with_signals);

/* The frame at an offset, which begins at 0 and is moved on to the next. */
StoredFrame backlog_next(const Backlog *backlog, size_t *offset);

void backlog_free(Backlog *backlog);

#endif
