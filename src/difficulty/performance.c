#include "performance.h"

#include "limit.h"

/* A share with nothing to count is a half. */
static double share(double part, double whole)
{
    return whole > 0 ? at_most(part / whole, 1) : 0.5;
}

static double count(const WindowCounts *tally, fs_event_kind kind)
{
    return (double)tally->events[kind];
}

static double outcomes(const WindowCounts *tally)
{
    return count(tally, FS_EVENT_THREAT_CLEARED) + count(tally, FS_EVENT_THREAT_LANDED);
}

static double hit_share(const fs_difficulty_config *config, const Ledger *ledger,
                        const WindowCounts *window)
{
    if (config->performance.lifetime_accuracy) {
        return share(count(&ledger->total, FS_EVENT_SHOT_HIT),
                     count(&ledger->total, FS_EVENT_SHOT_FIRED));
    }
    const double hits = count(window, FS_EVENT_SHOT_HIT);
    return share(hits, hits + count(window, FS_EVENT_SHOT_MISSED));
}

static void classic_terms(const fs_difficulty_config *config, const WindowCounts *window,
                          double accuracy, double terms[FS_MAX_TERMS])
{
    const double kills = count(window, FS_EVENT_THREAT_CLEARED);
    const double deaths = count(window, FS_EVENT_THREAT_LANDED);
    /* Few enemies come at a low level, so raw counts would make good play there score badly. */
    const double scale = config->performance.raw_counts
                             ? 1
                             : config->performance.outcomes / at_least(kills + deaths, 1);
    /* Without the guard, a player who holds the trigger and kills everything would stay under the
     * target. */
    const bool forgiven = config->performance.accuracy_guard && accuracy < 50 && deaths == 0;
    terms[0] = config->performance.base;
    terms[1] = forgiven ? 0 : config->performance.accuracy_weight * (accuracy - 50);
    terms[2] = config->performance.kill_weight * kills * scale;
    terms[3] = 0 - config->performance.death_weight * deaths * scale;
    terms[4] = 0;
}

static void weighted_terms(const fs_difficulty_config *config, const WindowCounts *window,
                           double hits, double terms[FS_MAX_TERMS])
{
    const double kills = count(window, FS_EVENT_THREAT_CLEARED);
    const double deaths = count(window, FS_EVENT_THREAT_LANDED);
    const double minutes = (double)window->steps / (60.0 * FS_STEPS_PER_SECOND);
    const double dying = share(deaths, minutes * config->weighted.worst_deaths_per_minute);
    const double pace = share(kills, minutes * config->weighted.best_kills_per_minute);
    const double slowness = share((double)window->reaction_us / 1e6,
                                  (double)window->reactions * config->weighted.worst_reaction_s);
    terms[0] = config->weighted.cleared_weight * share(kills, kills + deaths);
    terms[1] = config->weighted.accuracy_weight * hits;
    terms[2] = config->weighted.survival_weight * (1 - dying);
    terms[3] = config->weighted.pace_weight * pace;
    terms[4] = config->weighted.reaction_weight * (1 - slowness);
}

double fs_performance_confidence(const fs_difficulty_config *config, const fs_signals *signals)
{
    return share((double)(signals->window_cleared + signals->window_landed),
                 config->performance.outcomes);
}

void fs_performance_measure(const fs_difficulty_config *config, const Ledger *ledger,
                            fs_signals *signals)
{
    WindowCounts window = fs_ledger_window(ledger, config->performance.window_s);
    signals->accuracy = 100 * hit_share(config, ledger, &window);
    signals->window_cleared = window.events[FS_EVENT_THREAT_CLEARED];
    signals->window_landed = window.events[FS_EVENT_THREAT_LANDED];
    signals->confidence = fs_performance_confidence(config, signals);

    const bool weighted = config->performance.formula == FS_FORMULA_WEIGHTED;
    if (weighted) {
        window = fs_ledger_window(ledger, config->weighted.window_s);
    }
    /* Shares need at least one outcome; raw counts do not. */
    if (outcomes(&window) > 0 || (config->performance.raw_counts && !weighted)) {
        signals->evidence = FS_EVIDENCE_LIVE;
    } else if (signals->evidence == FS_EVIDENCE_NONE) {
        window =
            (WindowCounts){0}; /* the formula's value for nothing at all is the starting value */
    } else {
        signals->evidence = FS_EVIDENCE_HELD;
        return;
    }

    const bool live = signals->evidence == FS_EVIDENCE_LIVE;
    if (weighted) {
        weighted_terms(config, &window, live ? hit_share(config, ledger, &window) : 0.5,
                       signals->terms);
    } else {
        classic_terms(config, &window, live ? signals->accuracy : 50, signals->terms);
    }
    double sum = 0;
    for (int term = 0; term < FS_MAX_TERMS; term++) {
        sum += signals->terms[term];
    }
    signals->performance = at_most(at_least(sum, 0), 100);
}
