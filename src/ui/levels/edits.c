#include "ui/levels/edits.h"

#include "common/room.h"

#include <stdio.h>

LevelEdit *edits_find(const LevelEdits *edits, int index)
{
    for (int i = 0; i < edits->count; i++) {
        if (edits->latest[i].index == index) {
            return &edits->latest[i];
        }
    }
    return NULL;
}

void edits_keep(LevelEdits *edits, LevelEdit edit)
{
    LevelEdit *place = edits_find(edits, edit.index);
    if (place == NULL) {
        LevelEdit *all =
            with_room(edits->latest, &edits->room, (size_t)(edits->count + 1) * sizeof *all);
        if (all == NULL) {
            return;
        }
        edits->latest = all;
        place = &all[edits->count++];
    }
    *place = edit;
}

void edits_note_for_undo(LevelEdits *edits, int index, const Level *level)
{
    edits->earlier[edits->next_earlier] = (LevelEdit){index, *level, false};
    edits->next_earlier = (edits->next_earlier + 1) % UNDO_DEPTH;
    edits->earlier_count += edits->earlier_count < UNDO_DEPTH;
}

const LevelEdit *edits_undo(LevelEdits *edits)
{
    if (edits->earlier_count == 0) {
        return NULL;
    }
    edits->earlier_count--;
    edits->next_earlier = (edits->next_earlier + UNDO_DEPTH - 1) % UNDO_DEPTH;
    return &edits->earlier[edits->next_earlier];
}

char *edits_take_unsaved(LevelEdits *edits)
{
    const size_t size = (size_t)edits->count * (sizeof(LevelText) + 32) + 1;
    char *text = malloc(size);
    size_t used = 0;
    for (int i = 0; text != NULL && i < edits->count; i++) {
        LevelEdit *edit = &edits->latest[i];
        if (!edit->is_saved) {
            used += (size_t)snprintf(text + used, size - used, "%s ; painted on level %d\n",
                                     level_text(&edit->level).text, edit->index + 1);
        }
        edit->is_saved = true;
    }
    if (used == 0) {
        free(text);
        return NULL;
    }
    return text;
}

bool edits_have_unsaved(const LevelEdits *edits)
{
    bool has_unsaved = false;
    for (int i = 0; i < edits->count; i++) {
        has_unsaved |= !edits->latest[i].is_saved;
    }
    return has_unsaved;
}
