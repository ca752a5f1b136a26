/* What the program does for the page's script, and what the browser's host files share. */
#ifndef FLOWSTATE_WEB_WEB_H
#define FLOWSTATE_WEB_WEB_H

#include "app/app.h"
#include "web/page.h"

/* start.c. Give it each of the link's parameters, and then run it. That returns an exit code,
 * unless the app has opened. */
EXPORTED void web_add_parameter(const char *name, const char *value);
EXPORTED bool web_opens_window(void);
EXPORTED int web_run(void);
EXPORTED const char *web_user_folder(void);

/* host.c */
EXPORTED void web_describe_device(bool has_only_touch, int shorter_side);

/* A width of 0 is for a page that is hidden. Returns the seconds until the next frame is needed, or
 * -1 for the display's next. */
EXPORTED double web_frame(int width, int height);
EXPORTED bool web_has_news(void);
EXPORTED void web_note_full_screen(bool is_on);
EXPORTED void web_note_storage_failure(bool is_full);
EXPORTED void web_open_file(const char *path, int index, int count);

/* The link's parameters; empty if only the plain page can be linked to. */
EXPORTED const char *web_link(void);
EXPORTED void web_note_link_copied(void);

/* Nothing can be downloaded once the page is going, so the browser should ask first. */
EXPORTED bool web_would_lose_work(void);

/* The page is going away. */
EXPORTED void web_close(void);

App *web_app(void);
void web_send(const UiEvent *event);

/* input.c. The names are those of the DOM's KeyboardEvent. False if the key is the browser's. */
EXPORTED bool web_key(const char *code, const char *key, bool is_down, bool is_repeat,
                      bool is_shortcut);
EXPORTED void web_note_key_letter(const char *code, int32_t letter);

typedef enum PointerPhase { POINTER_DOWN, POINTER_MOVE, POINTER_UP } PointerPhase;
EXPORTED void web_pointer(PointerPhase phase, bool is_touch, int id, int button, float x, float y);
EXPORTED bool web_wheel(float rows);

/* A bit for each button of the standard gamepad; -1 if there is no pad. */
EXPORTED void web_pad(int pad, int32_t buttons, float left_x, float left_y, float right_x,
                      float right_y);
EXPORTED void web_look_away(bool is_hidden);

/* editor.c. A name is a script's, without its ending. */

/* The script of that name if the user has one; otherwise the one that is running, or their latest.
 */
EXPORTED void web_open_editor(const char *name);
EXPORTED void web_close_editor(void);

/* Keeps it, and runs it if it works. Returns the name that it was kept under. */
EXPORTED const char *web_save_script(const char *name, const char *text);

/* Empty if there is none. */
EXPORTED const char *web_script_error(void);
EXPORTED bool web_runs_script(void);
EXPORTED void web_rank_script(void);
EXPORTED void web_choose_script(void);

void editor_show(const char *file_name, const char *text);

/* It joins the user's own scripts, and opens in the editor. */
void editor_open_dropped(const char *path);

/* reader.c */
EXPORTED void web_use_control(int index);
void reader_update(const App *app);

#endif
