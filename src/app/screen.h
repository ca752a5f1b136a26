/* A screen is one entry on the app's stack. It lays out its controls, draws, and takes what the kit
 * does not. */
#ifndef FLOWSTATE_APP_SCREEN_H
#define FLOWSTATE_APP_SCREEN_H

#include "common/text_buffer.h"
#include "ui/kit/kit.h"

struct App;
struct Session;

typedef struct Screen Screen;

typedef struct Activity {
    bool is_moving;        /* if not, nothing will change until an event comes or a job moves on */
    bool is_done;          /* the app then closes it */
    bool has_unsaved_work; /* which it will save as it closes */
    bool takes_scripts;    /* at present */
    double speed;          /* of its ticks; 0 is the usual */
    const Track *heard;    /* whose events make its sound; NULL for none */
} Activity;

/* Only the first two functions are needed. */
typedef struct ScreenType {
    const char *name;
    size_t size;     /* of a struct that begins with a Screen */
    bool is_overlay; /* it lies over the nearest screen below that is not one */
    bool is_kept;    /* closing only puts it aside, and it opens again as it was left */
    bool is_modal;   /* no other screen can be opened over it */

    void (*lay_out)(Screen *screen, Kit *kit);
    /* All but the arenas and the controls, which the kit draws over it. */
    void (*draw)(const Screen *screen, const Kit *kit);
    /* What lies over the arenas. It is drawn in every frame, on the page clipped to what has
     * changed. */
    void (*draw_over)(const Screen *screen, const Canvas *page);

    /* A control of its own was used. */
    void (*use)(Screen *screen, ControlUse use);
    /* An event that neither the kit nor the app took, or the action of a control. */
    void (*handle)(Screen *screen, const UiEvent *event);

    Activity (*activity)(const Screen *screen);
    void (*advance)(Screen *screen); /* by one tick, while it is moving */
    void (*refresh)(Screen *screen); /* once a frame, while it is on top */

    /* A new version of the script that the user is writing, if its activity takes them. */
    void (*take_script)(Screen *screen, const Script *script);

    /* Adds the parameters of a link that opens it as it is. False if there can be none. */
    bool (*link)(const Screen *screen, TextBuffer *link);
    /* Its words, a paragraph to a line, for a screen reader. The controls speak for themselves. */
    void (*describe)(const Screen *screen, TextBuffer *words);

    void (*leave)(Screen *screen); /* it is off the stack, and may open another screen */
    void (*destroy)(Screen *screen);
} ScreenType;

struct Screen {
    const ScreenType *type;
    struct App *app;
    Screen *below;
    struct Session *session; /* of the game that it shows, if any; it closes when that ends */
    bool is_stale;           /* more than its arenas must be drawn again */
    bool is_kept;
    bool is_closed;
    bool is_listening; /* it wants every press as it is, as when a key is being chosen */

    /* Optional: for whoever opened it, called after its `leave`. */
    void (*on_close)(Screen *screen, void *context);
    void *context;
    Kit kit;
};

/* The app takes it off the stack once the present event or tick has been dealt with. */
static inline void screen_close(Screen *screen)
{
    screen->is_closed = true;
}

static inline Activity screen_activity(const Screen *screen)
{
    return screen->type->activity != NULL ? screen->type->activity(screen) : (Activity){0};
}

/* The `handle` of a screen that has no keys but those for going back. */
void screen_close_on_way_out(Screen *screen, const UiEvent *event);

/* Tells it to stop any game that a person is playing on it. */
void screen_look_away(Screen *screen);

/* The program's first screen makes it fail. Any other only tells the user. */
void screen_fail(Screen *screen, const Error *error);

/* The person's input for the next tick of one of its arenas. */
Input screen_input(Screen *screen, int pane);

/* For how many ticks a closing card stays. */
typedef int64_t Linger;
#define LINGER_UNTIL_DISMISSED INT64_MAX

static inline Activity activity_while_lingering(Linger ticks_left)
{
    return (Activity){.is_moving = ticks_left != LINGER_UNTIL_DISMISSED,
                      .is_done = ticks_left <= 0};
}

#endif
