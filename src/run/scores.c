#include "run/scores.h"

#include "settings/layers.h"
#include "settings/retired.h"

#include <string.h>

/* What the menu offers, and what does not touch the game. */
static bool is_players_choice(const Setting *setting, Preset preset)
{
    return !setting_is(setting, SETTING_OF_PLAY) || setting_is(setting, SETTING_KEEPS_SCORE) ||
           (preset == PRESET_CUSTOM && setting_is(setting, SETTING_OF_PRESET));
}

/* The first thing that differs from the preset's usual game, or NULL. */
static const char *first_departure(const Settings *settings)
{
    const Settings usual = settings_usual(&(Settings){RULES_ARCADE, .preset = settings->preset});
    for (int i = 0; setting_at(i) != NULL; i++) {
        const Setting *setting = setting_at(i);
        if (!is_players_choice(setting, settings->preset) &&
            setting_differs(setting, settings, &usual) &&
            !setting_once_had_default(setting->name, setting_get(setting, settings))) {
            return setting->name;
        }
    }
    return strcmp(settings->waves_text, usual.waves_text) != 0 ? "the waves file" : NULL;
}

ScoreTable scores_of(Preset preset, int mode)
{
    ScoreTable table = {.preset = preset};
    snprintf(table.mode, sizeof table.mode, "%s",
             mode == MIXED_MODES ? "mixed" : fs_mode_name(mode));
    return table;
}

ScoreTable scores_for(const Frame *frame)
{
    const bool is_mixed = (frame->modes_played & (frame->modes_played - 1)) != 0 ||
                          frame->signals->mode == FS_MODE_CUSTOM;
    ScoreTable table =
        scores_of(frame->settings->preset, is_mixed ? MIXED_MODES : (int)frame->signals->mode);
    const char *departure = first_departure(frame->settings);
    if (frame->bot_has_played) {
        snprintf(table.note, sizeof table.note, "A bot played in this game, so it is not listed.");
    } else if (frame->modes_played >> SCRIPT_PLACE != 0) {
        snprintf(table.note, sizeof table.note, "A script steered this game, so it is not listed.");
    } else if (frame->is_experiment) {
        snprintf(table.note, sizeof table.note, "The lab changed this game, so it is not listed.");
    } else if (departure != NULL) {
        snprintf(table.note, sizeof table.note, "This game is not listed, since %s was changed.",
                 departure);
    }
    return table;
}

Score score_of(const Frame *frame)
{
    const Status *status = &frame->scene->status;
    return (Score){.points = frame->totals.score,
                   .wave = status->wave,
                   .has_won = status->period == PERIOD_WON ||
                              status->wave > frame->settings->rules.campaign.wave_count,
                   .assists = frame->assists};
}
