/* Each function of page.h calls the script's method of that name, with the same numbers. */
#include "web/page.h"

#include <emscripten.h>
#include <emscripten/eventloop.h>

// clang-format off
#define CALLS(type, name, parameters, call) EM_JS(type, name, parameters, { return Module.page.call; })

CALLS(void, page_present, (const uint32_t *pixels, int width, int height, int left, int top, int right, int bottom),
      present(pixels, width, height, left, top, right, bottom))
CALLS(void, page_set_full_screen, (bool is_on), setFullScreen(is_on))
CALLS(void, page_download, (const char *path), download(path))
CALLS(void, page_show_last_download, (void), showLastDownload())
CALLS(void, page_show_editor, (const char *name, const char *text), showEditor(name, text))
CALLS(int, page_sound_room, (void), soundRoom())
CALLS(void, page_play_sound, (const void *samples, int count), playSound(samples, count))
CALLS(void, page_begin_screen, (const char *name, const char *words, const char *focused),
      beginScreen(name, words, focused))
CALLS(void, page_add_control, (int index, const char *label, int left, int top, int width, int height),
      addControl(index, label, left, top, width, height))
CALLS(void, page_end_screen, (void), endScreen())
CALLS(void, page_open_video, (int width, int height, double fps), openVideo(width, height, fps))
CALLS(void, page_add_picture, (const uint8_t *yuv420p, size_t size), addPicture(yuv420p, size))
CALLS(void, page_add_sound, (const void *samples, int count), addSound(samples, count))
CALLS(void, page_end_video, (const char *path), endVideo(path))
CALLS(int, page_video_state, (void), videoState())
CALLS(void, page_close_video, (void), closeVideo())
// clang-format on

void page_return_to_browser(void)
{
    emscripten_unwind_to_js_event_loop();
}
