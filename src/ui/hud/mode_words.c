#include "ui/hud/mode_words.h"

#include "ui/kit/control.h"

#include <stdarg.h>

PRINTF_LIKE(3)
static ModeReading *add_reading(Readings *readings, const char *label, const char *format, ...)
{
    ModeReading *reading = &readings->items[readings->count++];
    snprintf(reading->label, sizeof reading->label, "%.23s", label);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reading->value, sizeof reading->value, format, arguments);
    va_end(arguments);
    reading->share = -1;
    return reading;
}

static void add_own_signal(Readings *readings, const fs_own_signal_info *own, double value)
{
    const bool is_seconds = name_ends_with(own->name, "_s");
    const Words words = name_words(own->name);
    const char *label = words.text;
    if (own->word != NULL) {
        add_reading(readings, label, "%s", own->word((int)value));
    } else if (own->least == 0 && own->most == 1) {
        add_reading(readings, label, "%.0f%%", 100 * value)->share = (float)value;
    } else {
        /* Adding 0 turns what would print as -0.00 into 0.00. */
        const double scale = pow(10, own->decimals);
        add_reading(readings, label, "%.*f%s", own->decimals, round(value * scale) / scale + 0,
                    is_seconds ? " s" : "");
    }
}

static void add_published(Readings *readings, const Frame *frame)
{
    const Script *script = frame->settings->script;
    for (int i = 0; i < script->published_count; i++) {
        const double value = frame->script_output->published[i];
        const double size = fabs(value);
        add_reading(readings, name_words(script->published[i]).text,
                    isnan(value)                           ? "-"
                    : size >= 1e6                          ? "%.0e"
                    : size >= 100 || value == floor(value) ? "%.0f"
                    : size >= 1                            ? "%.2f"
                                                           : "%.3f",
                    size < 5e-4 ? 0 : value);
    }
}

Readings mode_readings(const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    Readings readings = {0};
    if (frame->script_output != NULL) {
        add_published(&readings, frame);
    }
    if (signals->belief.estimate > 0) {
        add_reading(&readings, "likely", "%.1f to %.1f", signals->belief.low, signals->belief.high);
    }
    for (int i = 0; fs_own_signal(signals->mode, i) != NULL; i++) {
        add_own_signal(&readings, fs_own_signal(signals->mode, i), signals->own[i]);
    }
    if (readings.count == 0) {
        if (signals->mode == FS_MODE_FLOW) {
            add_reading(&readings, "off a ratio of 1 by", "%+.2f", signals->ratio - 1);
        } else if (frame->script_output == NULL || frame_has_performance_target(frame)) {
            add_reading(&readings, "off target by", "%+.1f",
                        signals->performance - signals->target);
        }
        add_reading(&readings, "levels a minute", "%+.1f", 60 * signals->rate + 0);
    }
    return readings;
}

TargetText target_text(const Frame *frame)
{
    TargetText target = {"none"};
    if (frame_has_performance_target(frame)) {
        snprintf(target.text, sizeof target.text, "%.0f", frame->signals->target);
    } else if (fs_mode_basis(frame->signals->mode) == FS_BASIS_OUTCOMES) {
        snprintf(target.text, sizeof target.text, "%.0f%% kills",
                 100 * frame->settings->difficulty.target_clear);
    }
    return target;
}
