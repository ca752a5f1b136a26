#include "ui/levels/edits.h"

#include "common/room.h"

#include <stdio.h>

LevelEdit *edits_find(const LevelEdits *book, int index)
{
    for (int i = 0; i < book->count; i++) {
        if (book->latest[i].index == index) {
            return &book->latest[i];
        }
    }
    return NULL;
}

void edits_keep(LevelEdits *book, LevelEdit edit)
{
    LevelEdit *place = edits_find(book, edit.index);
    if (place == NULL) {
        LevelEdit *all =
            with_room(book->latest, &book->room, (size_t)(book->count + 1) * sizeof *all);
        if (all == NULL) {
            return;
        }
        book->latest = all;
        place = &all[book->count++];
    }
    *place = edit;
}

void edits_note_for_undo(LevelEdits *book, int index, const Level *level)
{
    book->earlier[book->next_earlier] = (LevelEdit){index, *level, false};
    book->next_earlier = (book->next_earlier + 1) % UNDO_DEPTH;
    book->earlier_count += book->earlier_count < UNDO_DEPTH;
}

const LevelEdit *edits_undo(LevelEdits *book)
{
    if (book->earlier_count == 0) {
        return NULL;
    }
    book->earlier_count--;
    book->next_earlier = (book->next_earlier + UNDO_DEPTH - 1) % UNDO_DEPTH;
    return &book->earlier[book->next_earlier];
}

char *edits_take_unsaved(LevelEdits *book)
{
    const size_t size = (size_t)book->count * (sizeof(LevelText) + 32) + 1;
    char *text = malloc(size);
    size_t used = 0;
    for (int i = 0; text != NULL && i < book->count; i++) {
        LevelEdit *edit = &book->latest[i];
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
