/* Which key and which pad's button does each action. Letters and digits go by position, so that
 * WASD is one cluster on every layout. */
#ifndef FLOWSTATE_UI_KIT_BINDINGS_H
#define FLOWSTATE_UI_KIT_BINDINGS_H

#include "common/error.h"
#include "flowstate/difficulty.h"
#include "ui/system/keyboard.h"

#include <stdio.h>

enum { BOUND_DEVICES = 2 }; /* the keyboard and the pad */

typedef enum PadOption {
    PAD_MOVE_DEAD_ZONE,
    PAD_AIM_DEAD_ZONE,
    PAD_SWAP_STICKS,
    PAD_OPTION_COUNT
} PadOption;

/* Dead zones are in percent of a stick's throw. */
enum { LEAST_DEAD_ZONE = 1, MOST_DEAD_ZONE = 90 };

typedef struct Bindings {
    int codes[BOUND_DEVICES][ACTION_FIRST_MODE]; /* a Key or a PadButton; 0 for none */
    int pad_options[PAD_OPTION_COUNT];
} Bindings;

Bindings bindings_usual(void);

/* Gives letters to the actions that are usually on Tab and the function keys. */
void bindings_leave_browser_its_keys(void);

/* There is one keyboard, so every screen shares these. */
Bindings *bindings_in_use(void);

Action bindings_action(const Bindings *bindings, Device device, int code);

/* An action that had the key or button gets this one's old one. False, with no change, if the other
 * action cannot spare it. */
bool bindings_change(Bindings *bindings, Device device, Action action, int code);

static inline bool action_can_be_bound(Device device, Action action)
{
    return action != ACTION_NONE &&
           action < (device == DEVICE_PAD ? ACTION_FIRST_MODE : ACTION_CONFIRM);
}

/* Makes in `saved` the changes that lead from `before` to `after`. */
void bindings_merge(Bindings *saved, const Bindings *before, const Bindings *after);

/* As the sections [keys] and [pad] of a settings file. */
bool bindings_assign(Bindings *bindings, Device device, const char *name, const char *value,
                     Error *error);
void bindings_print(const Bindings *bindings, FILE *stream);

/* "Call the ally" */
const char *action_title(Action action);

/* What is printed on the action's key, or on its button for DEVICE_PAD. It is empty if there is
 * none. */
KeyLabel action_label(Device device, Action action);
KeyLabel key_label(Action action);
Key key_of(Action action);

/* The four movement keys together: "WASD", or "ZQSD" on a French keyboard. */
KeyLabel movement_label(void);

/* The action that chooses a mode: its digit's, or else the picker's. */
static inline Action action_for_mode(fs_mode mode)
{
    return (int)mode < MODES_WITH_KEYS ? ACTION_FIRST_MODE + (Action)mode : ACTION_PICK_MODE;
}

#endif
