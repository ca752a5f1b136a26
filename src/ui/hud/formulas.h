/* Formulas with their live numbers in them. */
#ifndef FLOWSTATE_UI_HUD_FORMULAS_H
#define FLOWSTATE_UI_HUD_FORMULAS_H

#include "run/frame.h"
#include "ui/kit/canvas.h"

#define FORMULA_HEIGHT 40.0F

/* Each is a line of words over a line of numbers. */
void performance_formula_draw(const Canvas *canvas, Box box, const Frame *frame);
void controller_formula_draw(const Canvas *canvas, Box box, const Frame *frame);

#endif
