/* What the system calls each key. */
#ifndef FLOWSTATE_UI_SYSTEM_KEYBOARD_H
#define FLOWSTATE_UI_SYSTEM_KEYBOARD_H

#include "ui/kit/event.h"

typedef struct KeyLabel {
    char text[32];
} KeyLabel;

/* As on a US keyboard, for the saved file. "" for a key with no name, and NULL after the last. */
const char *keyboard_name(int key);

/* A browser tells the layout one key at a time. */
void keyboard_note_letter(Key key, int32_t code_point);

/* What is printed on the key, on the layout in use. Where our font lacks that letter, it is the US
 * one. */
KeyLabel keyboard_label(Key key);

#endif
