/* What the recorder and the player of recordings agree on. docs/recordings.md is the reference. */
#ifndef FLOWSTATE_STORE_RECORDING_FORMAT_H
#define FLOWSTATE_STORE_RECORDING_FORMAT_H

#include "run/columns.h"

#include <sqlite3.h>

enum {
    RECORDING_APPLICATION_ID = 0x466C6F77, /* "Flow" */
    RECORDING_VERSION = 5,
    FIRST_VERSION_WITH_SCRIPTS = 4,
    FIRST_VERSION_WITH_CROWDS = 5,
    SCENE_HEADER_BYTES = 23,
    ENTITY_BYTES = 8,
    MAX_SCENE_BYTES = SCENE_HEADER_BYTES + ENTITY_BYTES * (MAX_ENEMIES + MAX_PROJECTILES),
};

const char *event_word(int kind);
const char *command_word(int kind);

/* Opens an existing file, whatever its name looks like to SQLite. Close the result even on failure.
 */
int database_open(const char *path, sqlite3 **database);

/* The first column of a query's first row, given one parameter or none. False if there is none. */
bool database_ask(sqlite3 *database, const char *sql, int64_t parameter, int64_t *answer);

/* A column's text; never NULL. */
const char *column_text(sqlite3_stmt *statement, int column);

/* Why the last call failed, in the system's words where it has any. */
const char *database_trouble(sqlite3 *database);

/* Packs the frame's input and scene, and returns the number of bytes. Of the arcade's scene it
 * packs only the player. */
int scene_pack(const Frame *frame, uint8_t bytes[MAX_SCENE_BYTES]);

/* Fills a scene whose arrays have room for the most entities. `before` is the scene of the tick
 * before, if it is known. False if the bytes cannot be a scene. */
bool scene_unpack(const uint8_t *bytes, int size, const Frame *frame, const Scene *before,
                  Scene *scene, Input *input);

#endif
