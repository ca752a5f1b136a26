#include "ui/levels/sketchbook.h"

#include "common/room.h"

#include <stdio.h>

Sketch *sketchbook_find(const Sketchbook *book, int index)
{
    for (int i = 0; i < book->count; i++) {
        if (book->latest[i].index == index) {
            return &book->latest[i];
        }
    }
    return NULL;
}

void sketchbook_keep(Sketchbook *book, Sketch sketch)
{
    Sketch *place = sketchbook_find(book, sketch.index);
    if (place == NULL) {
        Sketch *all = with_room(book->latest, &book->room, (size_t)(book->count + 1) * sizeof *all);
        if (all == NULL) {
            return;
        }
        book->latest = all;
        place = &all[book->count++];
    }
    *place = sketch;
}

void sketchbook_note_for_undo(Sketchbook *book, int index, const Level *level)
{
    book->earlier[book->next_earlier] = (Sketch){index, *level, false};
    book->next_earlier = (book->next_earlier + 1) % UNDO_DEPTH;
    book->earlier_count += book->earlier_count < UNDO_DEPTH;
}

const Sketch *sketchbook_undo(Sketchbook *book)
{
    if (book->earlier_count == 0) {
        return NULL;
    }
    book->earlier_count--;
    book->next_earlier = (book->next_earlier + UNDO_DEPTH - 1) % UNDO_DEPTH;
    return &book->earlier[book->next_earlier];
}

char *sketchbook_take_unsaved(Sketchbook *book)
{
    const size_t size = (size_t)book->count * (sizeof(LevelText) + 32) + 1;
    char *text = malloc(size);
    size_t used = 0;
    for (int i = 0; text != NULL && i < book->count; i++) {
        Sketch *sketch = &book->latest[i];
        if (!sketch->is_saved) {
            used += (size_t)snprintf(text + used, size - used, "%s ; painted on level %d\n",
                                     level_text(&sketch->level).text, sketch->index + 1);
        }
        sketch->is_saved = true;
    }
    if (used == 0) {
        free(text);
        return NULL;
    }
    return text;
}
