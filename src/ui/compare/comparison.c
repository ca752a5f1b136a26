#include "ui/compare/comparison.h"

#include "export/summary_text.h"
#include "run/run.h"
#include "store/recording/playback.h"

#include <stdlib.h>

void choose_changing_bot(BotConfig *bot, double seconds)
{
    BotConfig expert = *bot;
    expert.name = BOT_EXPERT;
    bot->name = BOT_NOVICE;
    if (isnan(bot->skill_after)) {
        bot->skill_after = bot_skill_at(&expert, 0);
        bot->change_at_s = seconds / 2;
    }
}

static Source *open_source(const ComparisonPlan *plan, int pane, Error *error)
{
    if (plan->paths[pane][0] != '\0') {
        return playback_open(plan->paths[pane], PACE_WATCHED, error);
    }
    Settings settings = plan->settings;
    settings_choose_mode(&settings, plan->modes[pane]);
    settings.bot = plan->bots[pane];
    return run_source(run_create(&settings, plan->seed, plan->seconds,
                                 pane == plan->person ? PILOT_PERSON : PILOT_BOT, error));
}

Comparison *comparison_create(const ComparisonPlan *plan, Error *error)
{
    Comparison *comparison = calloc(1, sizeof *comparison);
    if (comparison == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    comparison->plan = *plan;
    comparison->count = plan->count;
    bool are_all_open = true;
    for (int i = 0; i < plan->count; i++) {
        Error failure;
        Track *track = track_create(open_source(plan, i, &failure), true, &failure);
        comparison->panes[i] = (Pane){.track = track, .is_played = i == plan->person};
        if (track == NULL) {
            error_gather(error, &are_all_open, &failure);
            continue;
        }
        const int64_t first = track->source->first_tick;
        const int64_t ticks = (int64_t)fmin((double)(track->last_tick - first),
                                            (double)ticks_in(fmin(plan->seconds, MAX_RUN_SECONDS)));
        track->last_tick = first + ticks;
        comparison->ticks = ticks > comparison->ticks ? ticks : comparison->ticks;
    }
    if (!are_all_open) {
        comparison_destroy(comparison);
        return NULL;
    }
    return comparison;
}

void comparison_destroy(Comparison *comparison)
{
    for (int i = 0; comparison != NULL && i < comparison->count; i++) {
        track_destroy(comparison->panes[i].track);
    }
    free(comparison);
}

bool comparison_prepare(Comparison *comparison, Error *error)
{
    Pane *pane = &comparison->panes[comparison->panes_ready];
    Track *track = pane->track;
    Source *source = track->source;
    const bool is_live = source->seek == NULL;
    if (!is_live && !(comparison->is_reading && source_is_at_end(source))) {
        const bool has_begun = comparison->is_reading;
        comparison->is_reading = true;
        return (has_begun ? source->extend_summary
                          : source->begin_summary)(source, &comparison->whole, error);
    }
    pane->modes = summary_modes(is_live ? &track->summary : &comparison->whole);
    pane->pilots = summary_pilots(is_live ? &track->summary : &comparison->whole);
    if (!is_live) {
        track_seek(track, source->first_tick);
    } else if (!pane->is_played) {
        const Frame *frame = track_frame(track);
        pilots_add(&pane->pilots, frame->bot, 1);
        pilots_add(
            &pane->pilots,
            bot_name_at(&frame->settings->bot, (double)(track->last_tick - 1) / TICKS_PER_SECOND),
            1);
    }
    comparison->is_reading = false;
    if (++comparison->panes_ready == comparison->count) {
        comparison_describe(comparison);
    }
    return track_check(track, error);
}

void comparison_advance(Comparison *comparison, Input person)
{
    for (Pane *pane = comparison->panes; pane < comparison->panes + comparison->count; pane++) {
        if (!track_is_over(pane->track)) {
            track_advance(pane->track, person);
        }
    }
    comparison->tick++;
}

bool comparison_check(const Comparison *comparison, Error *error)
{
    for (const Pane *pane = comparison->panes; pane < comparison->panes + comparison->count;
         pane++) {
        if (pane->track->failed) {
            return error != NULL && track_check(pane->track, error);
        }
    }
    return true;
}

bool comparison_print_json(const Comparison *comparison, Error *error)
{
    const Summary *summaries[MAX_PANES];
    for (int i = 0; i < comparison->count; i++) {
        summaries[i] = &comparison->panes[i].track->summary;
    }
    return summary_write_json(stdout, summaries, comparison->count, error);
}
