/* What the lab's files share. */
#ifndef FLOWSTATE_UI_LAB_PARTS_H
#define FLOWSTATE_UI_LAB_PARTS_H

#include "app/forecaster.h"
#include "app/session.h"

enum { LAB_FORECAST_SECONDS = 180, LAB_FORECAST_BOTS = 3 };

typedef enum LabPage { LAB_CONTROLLER, LAB_PERFORMANCE, LAB_AXES, LAB_BOT, LAB_PAGE_COUNT } LabPage;

typedef enum LabControl {
    LAB_SETTING,
    LAB_MODE,
    LAB_LEVEL,
    LAB_FREEZE,
    LAB_TAB,
    LAB_RESET,
    LAB_SAVE
} LabControl;

typedef struct Lab {
    Screen screen;
    LabPage page;
    double speed;
    Error refusal; /* of the last change, in place of the help; empty if there was none */
    int refused_control;

    Forecaster forecaster;
    int64_t asked_revision;
    int64_t asked_tick;
    double asked_level;

    /* Where things stand. */
    bool is_slide;
    float tools_left;
    int first_knob; /* among the controls */
    Box arena;
    Box readings; /* of no height where there is no room for them */
    Box panel;
    Box help;
    Box formulas;
    Box forecast_box;
} Lab;

static inline const Frame *lab_frame(const Lab *lab)
{
    return session_frame(lab->screen.session);
}

void lab_lay_out(Screen *screen, Kit *kit);
void lab_draw(const Screen *screen, const Kit *kit);
void lab_draw_over(const Screen *screen, const Canvas *page);

/* Those of the page on show. */
void lab_add_knobs(const Lab *lab, Kit *kit);

/* Asks for a new forecast if one is due. */
void forecast_chart_refresh(Screen *screen);

/* The last minute, and the forecast that follows on from it. */
void forecast_chart_draw(const Canvas *canvas, const Lab *lab);

#endif
