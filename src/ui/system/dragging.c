#include "ui/system/dragging.h"

#ifdef _WIN32

#include <SDL.h>
#include <SDL_syswm.h>

enum { TIMER_ID = 0xF10, FRAME_MS = 15 };

static void (*draw_frame)(void *context);
static void *draw_context;

static void CALLBACK on_timer(HWND window, UINT message, UINT_PTR id, DWORD time)
{
    (void)window, (void)message, (void)id, (void)time;
    if (draw_frame != NULL) {
        draw_frame(draw_context);
    }
}

static int watch(void *context, SDL_Event *event)
{
    (void)context;
    const SDL_SysWMmsg *message = event->type == SDL_SYSWMEVENT ? event->syswm.msg : NULL;
    if (message != NULL && message->msg.win.msg == WM_ENTERSIZEMOVE) {
        SetTimer(message->msg.win.hwnd, TIMER_ID, FRAME_MS, on_timer);
    } else if (message != NULL && message->msg.win.msg == WM_EXITSIZEMOVE) {
        KillTimer(message->msg.win.hwnd, TIMER_ID);
    }
    return 0;
}

void dragging_watch(void (*draw)(void *context), void *context)
{
    draw_frame = draw;
    draw_context = context;
    SDL_EventState(SDL_SYSWMEVENT, draw != NULL ? SDL_ENABLE : SDL_DISABLE);
    (draw != NULL ? SDL_AddEventWatch : SDL_DelEventWatch)(watch, NULL);
}

#else

void dragging_watch(void (*draw)(void *context), void *context)
{
    (void)draw, (void)context;
}

#endif
