/* What has been painted: the latest form of each level, and the steps that can be undone. */
#ifndef FLOWSTATE_UI_LEVELS_EDITS_H
#define FLOWSTATE_UI_LEVELS_EDITS_H

#include "forage/level.h"

enum { UNDO_DEPTH = 128 };

typedef struct LevelEdit {
    int index; /* of the level that it was painted on */
    Level level;
    bool is_saved;
} LevelEdit;

/* All zeros is empty. Free `latest` at the end. */
typedef struct LevelEdits {
    LevelEdit *latest;
    int count;
    size_t room;
    LevelEdit earlier[UNDO_DEPTH]; /* a ring */
    int next_earlier;
    int earlier_count;
} LevelEdits;

/* NULL if that level has not been painted on. */
LevelEdit *edits_find(const LevelEdits *edits, int index);
void edits_keep(LevelEdits *edits, LevelEdit edit);

void edits_note_for_undo(LevelEdits *edits, int index, const Level *level);

/* NULL if there is nothing to undo. */
const LevelEdit *edits_undo(LevelEdits *edits);

bool edits_have_unsaved(const LevelEdits *edits);

/* A file of the levels that have not been saved, which then count as saved. Free it; NULL if there
 * are none. */
char *edits_take_unsaved(LevelEdits *edits);

#endif
