/* What has been painted: the latest form of each level, and the steps that can be undone. */
#ifndef FLOWSTATE_UI_LEVELS_SKETCHBOOK_H
#define FLOWSTATE_UI_LEVELS_SKETCHBOOK_H

#include "forage/level.h"

enum { UNDO_DEPTH = 128 };

typedef struct Sketch {
    int index; /* of the level that it was painted on */
    Level level;
    bool is_saved;
} Sketch;

/* All zeros is empty. Free `latest` at the end. */
typedef struct Sketchbook {
    Sketch *latest;
    int count;
    size_t room;
    Sketch earlier[UNDO_DEPTH]; /* a ring */
    int next_earlier;
    int earlier_count;
} Sketchbook;

/* NULL if that level has not been painted on. */
Sketch *sketchbook_find(const Sketchbook *book, int index);
void sketchbook_keep(Sketchbook *book, Sketch sketch);

void sketchbook_note_for_undo(Sketchbook *book, int index, const Level *level);

/* NULL if there is nothing to undo. */
const Sketch *sketchbook_undo(Sketchbook *book);

/* A file of the levels that have not been saved, which then count as saved. Free it; NULL if there
 * are none. */
char *sketchbook_take_unsaved(Sketchbook *book);

#endif
