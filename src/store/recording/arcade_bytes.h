/* What the arcade has on screen in one tick, as bytes. docs/recordings.md gives the layout. */
#ifndef FLOWSTATE_STORE_RECORDING_ARCADE_BYTES_H
#define FLOWSTATE_STORE_RECORDING_ARCADE_BYTES_H

#include "store/recording/format.h"
#include "store/recording/movers.h"

/* A scene at a multiple of this many ticks, or the first of a file, stands by itself. Any other
 * needs the one before it. */
enum { KEY_SCENE_TICKS = TICKS_PER_SECOND };

enum { MOST_MOVERS = MAX_ARCADE_ENEMIES + MAX_PROJECTILES + MAX_HAZARDS + MAX_PICKUPS };

typedef enum MoverList {
    LIST_ENEMIES,
    LIST_PROJECTILES,
    LIST_HAZARDS,
    LIST_PICKUPS,
    LIST_COUNT
} MoverList;

/* What the scene before has left for the next. All zeros is empty. */
typedef struct SceneMemory {
    int counts[LIST_COUNT];
    Mover items[2 * MOST_MOVERS];
} SceneMemory;

int arcade_pack(const Frame *frame, SceneMemory *memory, uint8_t bytes[MAX_SCENE_BYTES]);

/* Each adds to what scene_unpack has filled. False if the bytes cannot be a scene. */
bool arcade_unpack(const uint8_t *bytes, int size, SceneMemory *memory, Frame *frame, Scene *scene);
bool arcade_unpack_until_4(const uint8_t *bytes, int size, Frame *frame, Scene *scene);

/* The bytes that every format begins with. */
enum { FIRST_STATUS_BYTES = 36 };
bool status_unpack(const uint8_t **cursor, Frame *frame, Status *status);

#endif
