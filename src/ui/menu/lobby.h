/* What outlasts one game in the window. */
#ifndef FLOWSTATE_UI_MENU_LOBBY_H
#define FLOWSTATE_UI_MENU_LOBBY_H

#include "settings/choices.h"
#include "ui/window.h"

typedef struct Lobby {
    Choices choices;
    bool has_unsaved; /* choices, or keys */
    GameKind next;    /* once one is asked for, the play screen is done */
    /* Optional; called when the menu closes on something unsaved. */
    void (*save)(void *context);
    void *context;
} Lobby;

static inline void lobby_save(Lobby *lobby)
{
    if (lobby->has_unsaved && lobby->save != NULL) {
        lobby->save(lobby->context);
    }
    lobby->has_unsaved = false;
}

#endif
