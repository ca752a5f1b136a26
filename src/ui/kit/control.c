#include "ui/kit/control.h"

#include "settings/stops.h"
#include "ui/kit/theme.h"

#include <string.h>

/* Widths, in letters. */
enum { ONE_LINE_LETTERS = 56, LABEL_LETTERS = 27, VALUE_LETTERS = 10, CHOICE_LETTERS = 19 };

Words setting_words(const Setting *setting)
{
    return name_words(setting_is(setting, SETTING_NAMED_IN_FULL) ? setting->name
                                                                 : setting_key(setting));
}

Words name_words(const char *name)
{
    Words words;
    snprintf(words.text, sizeof words.text, "%.*s",
             (int)strlen(name) - (name_ends_with(name, "_s") ? 2 : 0), name);
    for (char *mark = words.text; (mark = strpbrk(mark, "_.")) != NULL;) {
        *mark = ' ';
    }
    return words;
}

Words value_words(const Setting *setting, double value)
{
    Words words;
    if (setting_choice_count(setting) > 0 || isnan(value)) {
        snprintf(words.text, sizeof words.text, "%.39s", setting_value_text(setting, value).text);
    } else {
        snprintf(words.text, sizeof words.text, "%.*g%s", fabs(value) < 999 ? 3 : 8, value,
                 name_ends_with(setting->name, "_s") ? " s" : "");
    }
    return words;
}

/* To the nearest step, as it would be typed: 0.3, and not three times 0.1. */
static double nearest_step(const Control *control, double value)
{
    const double stepped = round(round(value / control->step) * control->step * 1000) / 1000;
    return fmin(fmax(stepped, control->least), control->most);
}

double control_stepped(const Control *control, int way)
{
    if (control->kind != CONTROL_SLIDER) {
        const double count = control->kind == CONTROL_CHOICE ? control->most + 1 : 2;
        return fmod(control->value + way + count, count);
    }
    if (control->setting == NULL) {
        return nearest_step(control, control->value + way * control->step);
    }
    const Stops stops = stops_of(control->setting);
    return isnan(control->value) ? stops.values[0] : stops_next(&stops, control->value, way);
}

float slider_share(const Control *control, double value)
{
    if (isnan(value)) {
        return 0;
    }
    if (control->setting == NULL) {
        return clamp((float)((value - control->least) / fmax(control->most - control->least, 1e-9)),
                     0, 1);
    }
    const Stops stops = stops_of(control->setting);
    return (float)stops_share(&stops, value);
}

double slider_value_at(const Control *control, float x)
{
    const Box track = slider_track(control);
    const double share = (double)clamp((x - track.x) / track.width, 0, 1);
    const double value = control->least + share * (control->most - control->least);
    if (control->setting == NULL) {
        return control->look == LOOK_CUSTOM ? value : nearest_step(control, value);
    }
    const Stops stops = stops_of(control->setting);
    return stops_nearest(&stops, share);
}

float slider_height(float width)
{
    return width < ONE_LINE_LETTERS * CELL_SMALL ? 31 : 24;
}

bool slider_is_stacked(const Control *control)
{
    return control->kind == CONTROL_SLIDER && control->box.width < ONE_LINE_LETTERS * control->cell;
}

Box slider_track(const Control *control)
{
    const Box box = control->box;
    const float cell = control->cell;
    if (control->look == LOOK_CUSTOM) {
        return box;
    }
    if (slider_is_stacked(control)) {
        return (Box){box.x + cell + 2, box.y + box.height - 10, box.width - 2 * cell - 4, 4};
    }
    return (Box){box.x + LABEL_LETTERS * cell, box_centre(box).y - cell / 4,
                 box.width - (LABEL_LETTERS + VALUE_LETTERS + 1) * cell, cell / 2};
}

Box choice_box(const Control *control)
{
    const Box box = control->box;
    const float width =
        control->cell *
        (float)(box.width < ONE_LINE_LETTERS * CELL_LARGE ? CHOICE_LETTERS : LABEL_LETTERS + 4);
    return (Box){box.x + box.width - control->cell - width, box.y, width, box.height};
}

Box grid_square_at(Box grid, int columns, int square)
{
    const float side = grid.width / (float)columns;
    const int row = square / columns;
    return (Box){grid.x + side * (float)(square % columns), grid.y + side * (float)row, side, side};
}
