#include "export/standings.h"

#include "export/csv.h"
#include "export/json.h"
#include "platform/utf8.h"
#include "run/figures.h"
#include "settings/rule_sets.h"

#include <inttypes.h>
#include <string.h>

enum { NAME_WIDTH = 16, CELL_WIDTH = 13 };

Heading heading_of(Measure measure)
{
    static const Heading headings[MEASURE_COUNT] = {
        [MEASURE_ERROR] = {"error", "the mean distance from the bot's ideal level", 1, 3},
        [MEASURE_SETTLE] = {"settle", "seconds until it first comes within 0.5 of that", 1, 1},
        [MEASURE_RECOVER] = {"recover", "the same, after another bot takes the seat", 1, 1},
        [MEASURE_TRAVEL] = {"travel", "levels moved in a minute", 1, 2},
        [MEASURE_CLEARED] = {"cleared", "the percentage of enemies killed", 100, 1},
        [MEASURE_DEATH_RUN] = {"death run", "the most deaths in a row", 1, 1},
        [MEASURE_DIRECT_ERROR] = {"direct", "the error on bots that aim at once, as in tuning", 1,
                                  3},
        [MEASURE_POINTER_ERROR] = {"pointer",
                                   "the error on bots with a pointer, which no mode is tuned on", 1,
                                   3},
    };
    return headings[measure].title != NULL ? headings[measure]
                                           : (Heading){measure_name(measure), "", 100, 1};
}

Phrase interval_text(Interval interval, Measure measure)
{
    const Heading heading = heading_of(measure);
    Phrase phrase = {"-"};
    if (!isnan(interval.mean)) {
        snprintf(phrase.text, sizeof phrase.text, "%.*f ± %.*f", heading.decimals,
                 interval.mean * heading.scale, heading.decimals, interval.margin * heading.scale);
    }
    return phrase;
}

Phrase rank_text(const Standing *standing)
{
    Phrase phrase = {"-"};
    if (standing->rank > 0) {
        snprintf(phrase.text, sizeof phrase.text, "%s%d", standing->is_tied ? "=" : "",
                 standing->rank);
    }
    return phrase;
}

Phrase remark_text(const Standing *standing)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s",
             standing->rank > 0 ? diagnosis_text(standing->diagnosis).text
                                : standing->entry->problem);
    return phrase;
}

Phrase terms_text(const Tournament *tournament)
{
    const Terms *terms = &tournament->terms;
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text,
             "%d simulated players, %.10g s each from level %.3g, %s rules, seed %" PRIu64,
             terms->count, terms->seconds, terms->settings->difficulty.level,
             rule_set_name((int)rules_in_force(terms->settings)), terms->seed);
    return phrase;
}

Phrase verdict_text(const Tournament *tournament, Measure measure)
{
    const Verdict verdict = tournament_verdict(tournament, measure);
    Phrase phrase = {""};
    if (verdict.rival == NULL) {
        return phrase;
    }
    const Interval ratio = verdict.ratio;
    snprintf(phrase.text, sizeof phrase.text,
             "%s, the best rival, %s, has %.2f ± %.2f times the error of %s%s.",
             measure == MEASURE_ERROR ? "On all the bots" : "On the bots with a pointer",
             verdict.rival->entry->name, ratio.mean, ratio.margin, verdict.winner->entry->name,
             ratio.mean - ratio.margin > 1 ? "" : ", which is too close to call");
    return phrase;
}

/* As wide as the longest name needs. */
static void write_name(FILE *stream, const Tournament *tournament, const char *name)
{
    int width = NAME_WIDTH;
    for (int i = 0; i < tournament->entry_count; i++) {
        const int length = utf8_length(tournament->entries[i].name);
        width = length > width ? length : width;
    }
    fprintf(stream, "%s%*s", name, width - utf8_length(name), "");
}

static void write_ranking(FILE *stream, const Tournament *tournament)
{
    fputs("\nrank  ", stream);
    write_name(stream, tournament, "mode");
    fprintf(stream, "  %*s  weakness\n", CELL_WIDTH, heading_of(MEASURE_ERROR).title);
    for (int i = 0; i < tournament->entry_count; i++) {
        const Standing *standing = &tournament->standings[i];
        const bool has_score = standing->rank > 0;
        fprintf(stream, "%4s  ", rank_text(standing).text);
        write_name(stream, tournament, standing->entry->name);
        fprintf(stream, "  %*s  %s\n", CELL_WIDTH + has_score,
                has_score ? interval_text(standing->measures[MEASURE_ERROR], MEASURE_ERROR).text
                          : "no score",
                remark_text(standing).text);
    }
    fprintf(stream, "%s\n", TIE_MEANING);
}

static void write_table(FILE *stream, const Tournament *tournament, Measure first, Measure end)
{
    fputc('\n', stream);
    write_name(stream, tournament, "mode");
    for (Measure measure = first; measure < end; measure++) {
        fprintf(stream, "  %*s", CELL_WIDTH, heading_of(measure).title);
    }
    fputc('\n', stream);
    for (int i = 0; i < tournament->scored_count; i++) {
        const Standing *standing = &tournament->standings[i];
        write_name(stream, tournament, standing->entry->name);
        for (Measure measure = first; measure < end; measure++) {
            const Phrase cell = interval_text(standing->measures[measure], measure);
            /* The sign is two bytes in one column. */
            fprintf(stream, "  %*s", CELL_WIDTH + (strstr(cell.text, "±") != NULL), cell.text);
        }
        fputc('\n', stream);
    }
}

void standings_write_plain(FILE *stream, const Tournament *tournament)
{
    fprintf(stream, "%s.\nEach figure is a mean with its 95%% interval.\n",
            terms_text(tournament).text);
    fputs("\nPercentage of the time in each flow state, " FROM_PLAY ":\n", stream);
    write_table(stream, tournament, MEASURE_FIRST_STATE, MEASURE_DIRECT_ERROR);
    fputs("\nThe error on each family of bots:\n", stream);
    write_table(stream, tournament, MEASURE_DIRECT_ERROR, MEASURE_COUNT);
    fputs("\nHow well each follows the player:\n", stream);
    write_table(stream, tournament, 0, MEASURE_FIRST_STATE);
    fputc('\n', stream);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (!measure_is_state(measure)) {
            fprintf(stream, "%-11s%s\n", heading_of(measure).title, heading_of(measure).meaning);
        }
    }
    write_ranking(stream, tournament);
    const Phrase verdict = verdict_text(tournament, MEASURE_ERROR);
    if (verdict.text[0] != '\0') {
        fprintf(stream, "\n%s\n%s\n", verdict.text,
                verdict_text(tournament, MEASURE_POINTER_ERROR).text);
    }
}

void standings_write_csv(FILE *stream, const Tournament *tournament)
{
    fputs("mode,constants", stream);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const char *name = measure_name(measure);
        fprintf(stream, ",%s,%s_low,%s_high", name, name, name);
    }
    fputs(",rank,tied,weakness,problem\n", stream);
    for (int i = 0; i < tournament->entry_count; i++) {
        const Standing *standing = &tournament->standings[i];
        csv_write_text(stream, entry_mode_name(standing->entry));
        fprintf(stream, ",%s", standing->entry->is_tuned ? "tuned" : "given");
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            const Interval interval = standing->measures[measure];
            fprintf(stream, standing->rank == 0 || isnan(interval.mean) ? ",,," : ",%.4f,%.4f,%.4f",
                    interval.mean, interval.mean - interval.margin,
                    interval.mean + interval.margin);
        }
        fprintf(stream, standing->rank > 0 ? ",%d,%s,%s," : ",,,,", standing->rank,
                standing->is_tied ? "yes" : "no", weakness_name(standing->diagnosis.weakness));
        csv_write_text(stream, standing->entry->problem);
        fputc('\n', stream);
    }
}

static json_t *json_of_interval(Interval interval)
{
    return isnan(interval.mean) ? json_null()
                                : json_pack("{sf sf sf}", "mean", interval.mean, "low",
                                            interval.mean - interval.margin, "high",
                                            interval.mean + interval.margin);
}

static json_t *json_of_lead(const Tournament *tournament, Measure measure)
{
    const Verdict verdict = tournament_verdict(tournament, measure);
    return verdict.rival != NULL ? json_of_interval(verdict.ratio) : json_null();
}

static json_t *json_of_standing(const Standing *standing)
{
    json_t *object = json_pack("{ss ss}", "mode", entry_mode_name(standing->entry), "constants",
                               standing->entry->is_tuned ? "tuned" : "given");
    const bool has_score = standing->rank > 0;
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        json_object_set_new(object, measure_name(measure),
                            has_score ? json_of_interval(standing->measures[measure])
                                      : json_null());
    }
    json_object_set_new(object, "rank", has_score ? json_integer(standing->rank) : json_null());
    json_object_set_new(object, "tied", json_boolean(standing->is_tied));
    json_object_set_new(object, "weakness",
                        has_score ? json_string(weakness_name(standing->diagnosis.weakness))
                                  : json_null());
    json_object_set_new(object, "problem",
                        has_score ? json_null() : json_string(standing->entry->problem));
    return object;
}

/* With the settings that make `sim` play the same bot. */
static json_t *json_of_contestant(const Contestant *contestant)
{
    const Settings defaults = settings_defaults();
    Settings settings = defaults;
    settings.bot = contestant->bot;
    json_t *changed = json_object();
    for (int i = 0; setting_at(i) != NULL; i++) {
        const NumberText value = setting_text(setting_at(i), &settings);
        if (strcmp(value.text, setting_text(setting_at(i), &defaults).text) != 0) {
            json_object_set_new(changed, setting_name(i), json_string(value.text));
        }
    }
    /* clang-format off */
    return json_pack("{sI ss sf sf so}",
        "seed", (json_int_t)contestant->seed,
        "change", change_name(contestant->change),
        "ideal_level", contestant->ideal[0],
        "ideal_level_after", contestant_ideal_at(contestant, INFINITY),
        "settings", changed);
    /* clang-format on */
}

bool standings_write_json(FILE *stream, const Tournament *tournament, Error *error)
{
    const Terms *terms = &tournament->terms;
    json_t *standings = json_array();
    for (int i = 0; i < tournament->entry_count; i++) {
        json_array_append_new(standings, json_of_standing(&tournament->standings[i]));
    }
    json_t *bots = json_array();
    for (int i = 0; i < terms->count; i++) {
        json_array_append_new(bots, json_of_contestant(&tournament->contestants[i]));
    }
    /* clang-format off */
    return json_print(stream, json_pack("{sI sf ss so so so so}",
        "seed", (json_int_t)terms->seed,
        "seconds", terms->seconds,
        "rules", rule_set_name((int)rules_in_force(terms->settings)),
        "standings", standings,
        "lead", json_of_lead(tournament, MEASURE_ERROR),
        "pointer_lead", json_of_lead(tournament, MEASURE_POINTER_ERROR),
        "bots", bots), error);
    /* clang-format on */
}
