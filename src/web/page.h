/* What the page's script does for the program. page/program.ts has the other side. */
#ifndef FLOWSTATE_WEB_PAGE_H
#define FLOWSTATE_WEB_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a function that the script calls. */
#define EXPORTED __attribute__((used, visibility("default")))

/* Goes straight back to the script. The callers' variables stay as they are, for good. */
_Noreturn void page_return_to_browser(void);

/* A picture in the order red, green, blue, alpha, of which that part has changed. */
void page_present(const uint32_t *pixels, int width, int height, int left, int top, int right,
                  int bottom);
void page_set_full_screen(bool is_on);

void page_download(const char *path);
void page_show_last_download(void);

void page_show_editor(const char *name, const char *text);

/* How many samples the sound device wants now; -1 while it may not play. */
int page_sound_room(void);
void page_play_sound(const void *samples, int count);

/* For a screen reader: a screen, then each of its controls, then the end. */
void page_begin_screen(const char *name, const char *words, const char *focused);
void page_add_control(int index, const char *label, int left, int top, int width, int height);
void page_end_screen(void);

typedef enum EncoderState {
    ENCODER_READY,
    ENCODER_BUSY,
    ENCODER_DONE,
    ENCODER_MISSING,
    ENCODER_FAILED
} EncoderState;

/* There is one video at a time. */
void page_open_video(int width, int height, double fps);
void page_add_picture(const uint8_t *yuv420p, size_t size);
void page_add_sound(const void *samples, int count);
void page_end_video(const char *path);
int page_video_state(void);
void page_close_video(void);

#endif
