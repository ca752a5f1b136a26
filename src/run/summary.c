#include "run/summary.h"

#include "settings/rule_sets.h"
#include "settings/table.h"

#include <string.h>

enum { MOST_MODES_NAMED = 3 };

static void course_halve(Course *course)
{
    for (size_t i = 0; i < COURSE_POINTS / 2; i++) {
        course->points[i] = course->points[2 * i];
        course->points[i].died |= course->points[2 * i + 1].died;
        course->points[i].health =
            fminf(course->points[i].health, course->points[2 * i + 1].health);
    }
    course->count = COURSE_POINTS / 2;
    course->steps_apart *= 2;
}

static void course_step(Course *course, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    const float health = frame->scene->status.health / (float)frame->settings->rules.player.health;
    if (--course->steps_to_next > 0) {
        float *least = &course->points[course->count - 1].health;
        *least = health < *least ? health : *least;
        return;
    }
    if (course->count == COURSE_POINTS) {
        course_halve(course);
    }
    course->steps_to_next = course->steps_apart;
    course->points[course->count++] =
        (CoursePoint){.level = (float)signals->level,
                      .performance = (float)signals->performance,
                      .low = (float)signals->belief.low,
                      .high = (float)signals->belief.high,
                      .skill = (float)signals->skill_level,
                      .health = health,
                      .wave = frame->scene->status.wave,
                      .attempt = frame->attempt,
                      .mode = signals->mode,
                      .state = signals->flow_state,
                      .measured = signals->evidence != FS_EVIDENCE_NONE};
}

double course_seconds(const Course *course, int point)
{
    return (double)(point * course->steps_apart) / FS_STEPS_PER_SECOND;
}

static void heatmap_count(Heatmap *heatmap, const Rules *rules, Vector at)
{
    const float column = at.x / (float)rules->arena.width * HEAT_COLUMNS;
    const float row = at.y / (float)rules->arena.height * HEAT_ROWS;
    heatmap->cells[(int)clamp(row, 0, HEAT_ROWS - 1)][(int)clamp(column, 0, HEAT_COLUMNS - 1)]++;
}

void heatmap_merge(Heatmap *sum, const Heatmap *more)
{
    for (int row = 0; row < HEAT_ROWS; row++) {
        for (int column = 0; column < HEAT_COLUMNS; column++) {
            sum->cells[row][column] += more->cells[row][column];
        }
    }
}

void heatmap_shades(const Heatmap *heatmap, float shades[HEAT_ROWS][HEAT_COLUMNS])
{
    float most = 1;
    for (int row = 0; row < HEAT_ROWS; row++) {
        for (int column = 0; column < HEAT_COLUMNS; column++) {
            most = fmaxf(most, (float)heatmap->cells[row][column]);
        }
    }
    /* By square root, and from a floor, or one favourite spot would hide everywhere else. */
    for (int row = 0; row < HEAT_ROWS; row++) {
        for (int column = 0; column < HEAT_COLUMNS; column++) {
            const float count = (float)heatmap->cells[row][column];
            shades[row][column] = count > 0 ? 0.12F + 0.88F * sqrtf(count / most) : 0;
        }
    }
}

static void note_present(Summary *summary, const Frame *frame)
{
    const double level = frame->signals->level;
    summary->attempt = frame->attempt;
    summary->bot = frame->bot;
    summary->mode = frame->signals->mode;
    summary->script = frame->settings->script;
    summary->level = level;
    summary->assists |= frame->assists;
    summary->status = frame->scene->status;
    summary->lowest_level = level < summary->lowest_level ? level : summary->lowest_level;
    summary->highest_level = level > summary->highest_level ? level : summary->highest_level;
}

void summary_open(Summary *summary, const Frame *opening)
{
    memset(summary, 0, sizeof *summary);
    summary->seed = opening->seed;
    summary->rule_set = rules_in_force(opening->settings);
    summary->first_attempt = opening->attempt;
    summary->first_tick = summary->pilots_tick = summary->tick = opening->tick;
    summary->first_level = summary->lowest_level = opening->signals->level;
    summary->course.steps_apart = 1;
    pilots_add(&summary->pilots, opening->bot, 0);
    summary->preset = preset_in_force(opening->settings);
    course_step(&summary->course, opening);
    note_present(summary, opening);
}

static void add_outcome(Summary *summary, const Frame *frame, const Event *event)
{
    Figures *figures = &summary->parts[frame->pilot][mode_place(frame->signals->mode)];
    const int bin = (int)(frame->signals->level - 0.5);
    totals_count(&figures->totals, event);
    if (event_is_cleared(event)) {
        figures->kills_at[bin]++;
    } else if (event_is_landed(event)) {
        figures->landed_at[bin]++;
        summary->course.points[summary->course.count - 1].died = true;
        heatmap_count(&summary->deaths, &frame->settings->rules, event->position);
    }
}

static void add_step(Summary *summary, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    figures_add_step(&summary->parts[frame->pilot][mode_place(signals->mode)], signals);
    course_step(&summary->course, frame);
    heatmap_count(&summary->movement, &frame->settings->rules, frame->scene->player.position);
}

static bool changes_preset(const CommandList *commands)
{
    bool changes = false;
    for (int i = 0; i < commands->count; i++) {
        const Command *command = &commands->items[i];
        changes |=
            command->kind == COMMAND_SET && setting_is(command->setting.row, SETTING_OF_PRESET);
    }
    return changes;
}

/* Up to a command, the ticks are still those of the pilot before it. */
static void add_ticks(Summary *summary, const Frame *frame)
{
    const int64_t ticks = frame->tick - summary->pilots_tick;
    const int64_t earlier = frame->commands.count > 0 ? ticks - 1 : 0;
    if (earlier > 0) {
        pilots_add(&summary->pilots, summary->bot, earlier);
    }
    pilots_add(&summary->pilots, frame->bot, ticks - earlier);
    summary->pilots_tick = frame->tick;
}

void summary_add(Summary *summary, const Frame *frame)
{
    summary->tick = frame->tick;
    for (int i = 0; i < frame->events->count; i++) {
        const Event *event = &frame->events->items[i];
        if (event->kind >= EVENT_KILL) {
            add_outcome(summary, frame, event);
        }
    }
    if (frame_is_step(frame)) {
        add_step(summary, frame);
    }
    if (frame_has_news(frame)) {
        add_ticks(summary, frame);
        note_present(summary, frame);
        summary->preset = changes_preset(&frame->commands) ? PRESET_CUSTOM : summary->preset;
    }
}

Pilots summary_pilots(const Summary *summary)
{
    Pilots pilots = summary->pilots;
    pilots_add(&pilots, summary->bot, summary->tick - summary->pilots_tick);
    return pilots;
}

Figures summary_figures(const Summary *summary)
{
    Figures whole = summary_of_pilot(summary, PILOT_PERSON);
    const Figures bots = summary_of_pilot(summary, PILOT_BOT);
    figures_merge(&whole, &bots);
    return whole;
}

Figures summary_in_mode(const Summary *summary, fs_mode mode)
{
    Figures sum = summary->parts[PILOT_PERSON][mode_place(mode)];
    figures_merge(&sum, &summary->parts[PILOT_BOT][mode_place(mode)]);
    return sum;
}

Figures summary_of_pilot(const Summary *summary, Pilot pilot)
{
    Figures sum = {0};
    for (int place = 0; place < MODE_PLACES; place++) {
        figures_merge(&sum, &summary->parts[pilot][place]);
    }
    return sum;
}

double summary_mean_level(const Summary *summary)
{
    const Figures figures = summary_figures(summary);
    return figures.steps > 0 ? figures_mean_level(&figures) : summary->level;
}

double summary_seconds(const Summary *summary)
{
    return (double)(summary->tick - summary->first_tick) / TICKS_PER_SECOND;
}

ModeNames summary_modes(const Summary *summary)
{
    ModeNames names = {""};
    int count = 0;
    for (int place = 0; place < MODE_PLACES; place++) {
        const fs_mode mode = mode_at_place(place);
        const size_t used = strlen(names.text);
        if (summary_in_mode(summary, mode).steps > 0 || mode == summary->mode) {
            snprintf(names.text + used, sizeof names.text - used, "%s%s", used > 0 ? ", " : "",
                     mode_name(mode, summary->script));
            count++;
        }
    }
    if (count > MOST_MODES_NAMED) {
        snprintf(names.text, sizeof names.text, "%d modes", count);
    }
    return names;
}
