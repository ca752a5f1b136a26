#include "ui/system/keyboard.h"

#include "ui/kit/text.h"

#include <SDL.h>
#include <ctype.h>
#include <stdio.h>

/* In a settings file ; and # begin a comment, so those keys go by a word. */
const char *keyboard_name(int key)
{
    static const char *const words[KEY_COUNT] = {[SDL_SCANCODE_SEMICOLON] = "Semicolon",
                                                 [SDL_SCANCODE_NONUSHASH] = "Hash",
                                                 [SDL_SCANCODE_NONUSBACKSLASH] = "Angle",
                                                 [SDL_SCANCODE_KP_HASH] = "Keypad Hash"};
    if (key >= KEY_COUNT) {
        return NULL;
    }
    return words[key] != NULL ? words[key] : SDL_GetScancodeName((SDL_Scancode)key);
}

static int32_t told_letters[KEY_COUNT];

void keyboard_note_letter(Key key, int32_t code_point)
{
    told_letters[key] = code_point;
}

KeyLabel keyboard_label(Key key)
{
    static const char *const short_names[KEY_COUNT] = {[KEY_ESCAPE] = "Esc",
                                                       [KEY_ENTER] = "Enter",
                                                       [KEY_PAGE_UP] = "PgUp",
                                                       [KEY_PAGE_DOWN] = "PgDn"};
    /* With no display there is no layout, and a dead key has no letter: both give 0. */
    const SDL_Keycode letter =
        told_letters[key] != 0 ? told_letters[key] : SDL_GetKeyFromScancode((SDL_Scancode)key);
    KeyLabel label = {""};
    if (letter > ' ' && font_has_letter((uint32_t)letter)) {
        const bool is_ascii = letter < 0x80;
        label.text[0] = (char)(is_ascii ? toupper(letter) : 0xC0 | letter >> 6);
        label.text[1] = (char)(is_ascii ? 0 : 0x80 | (letter & 0x3F));
    } else {
        snprintf(label.text, sizeof label.text, "%s",
                 short_names[key] != NULL ? short_names[key]
                                          : SDL_GetScancodeName((SDL_Scancode)key));
    }
    return label;
}
