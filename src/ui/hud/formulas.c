#include "ui/hud/formulas.h"

#include "ui/hud/mode_words.h"
#include "ui/kit/theme.h"

static void paint_formula(const Canvas *canvas, Box box, const char *words, const char *numbers,
                          Colour colour)
{
    const bool fits = (float)text_length(numbers) * CELL_BODY <= box.width;
    paint_text_cut(canvas, (Vector){box.x, box.y + 9}, box.width,
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), words);
    paint_text_cut(canvas, (Vector){box.x, box.y + 28}, box.width,
                   style_bold(fits ? CELL_BODY : CELL_SMALL, colour, ALIGN_LEFT), numbers);
}

/* What a weight was multiplied by to give its term. */
static double factor_of(double term, double weight)
{
    return weight > 0 ? fabs(term) / weight : 0;
}

static void write_classic(char *text, size_t size, const Frame *frame)
{
    const fs_difficulty_config *config = &frame->settings->difficulty;
    const fs_signals *signals = frame->signals;
    const double *terms = signals->terms;
    const double accuracy = signals->evidence == FS_EVIDENCE_NONE ? 50 : signals->accuracy;
    char aim[32] = "0"; /* where the guard forgives it */
    if (terms[1] != 0 || accuracy >= 50) {
        snprintf(aim, sizeof aim, "%.3g×(%.0f-50)", config->performance.accuracy_weight, accuracy);
    }
    snprintf(text, size, "%.3g + %s + %.3g×%.1f - %.3g×%.1f", terms[0], aim,
             config->performance.kill_weight, factor_of(terms[2], config->performance.kill_weight),
             config->performance.death_weight,
             factor_of(terms[3], config->performance.death_weight));
}

static void write_weighted(char *text, size_t size, const Frame *frame)
{
    const fs_difficulty_config *config = &frame->settings->difficulty;
    const double weights[FS_MAX_TERMS] = {
        config->weighted.cleared_weight, config->weighted.accuracy_weight,
        config->weighted.survival_weight, config->weighted.pace_weight,
        config->weighted.reaction_weight};
    for (int i = 0; i < FS_MAX_TERMS; i++) {
        const size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%.3g×%.2f", i > 0 ? "+" : "", weights[i],
                 factor_of(frame->signals->terms[i], weights[i]));
    }
}

void performance_formula_draw(const Canvas *canvas, Box box, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    const bool is_classic = frame->settings->difficulty.performance.formula == FS_FORMULA_CLASSIC;
    char sum[128] = "";
    if (signals->evidence == FS_EVIDENCE_HELD) {
        snprintf(sum, sizeof sum, "nothing new, so the last reading");
    } else if (is_classic) {
        write_classic(sum, sizeof sum, frame);
    } else {
        write_weighted(sum, sizeof sum, frame);
    }
    const bool is_clamped = signals->performance == 0 || signals->performance == 100;
    char numbers[160];
    snprintf(numbers, sizeof numbers, "%s %s %.1f", sum, is_clamped ? "→" : "=",
             signals->performance);
    paint_formula(canvas, box,
                  is_classic ? box.width >= 370 ? "performance: base + accuracy + kills - deaths"
                                                : "base + accuracy + kills - deaths"
                             : "cleared + accuracy + survival + pace + reaction",
                  numbers, COLOUR_PLAYER);
}

void controller_formula_draw(const Canvas *canvas, Box box, const Frame *frame)
{
    const fs_explanation explanation = frame_explain(frame);
    const Readings readings = mode_readings(frame);
    const bool is_script = frame->script_output != NULL;
    char words[400];
    char numbers[400];
    if (is_script && frame_script_error(frame) == NULL &&
        frame->script_output->sentence[0] != '\0') {
        snprintf(words, sizeof words, "%s", frame->script_output->sentence);
    } else {
        snprintf(words, sizeof words, "%s: %s", frame_mode_name(frame),
                 mode_purpose(frame->signals->mode));
    }
    snprintf(numbers, sizeof numbers, "%s", explanation.rule);
    for (int i = 0; is_script && i < frame->settings->script->published_count; i++) {
        snprintf(numbers + strlen(numbers), sizeof numbers - strlen(numbers), "  %s %s",
                 readings.items[i].label, readings.items[i].value);
    }
    paint_formula(canvas, box, words, numbers, COLOUR_ENEMY);
}
