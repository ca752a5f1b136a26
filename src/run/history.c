#include "run/history.h"

#include "platform/utf8.h"

void edit_add(Edit *edit, const CommandList *commands)
{
    for (int i = 0; i < commands->count; i++) {
        const Command *command = &commands->items[i];
        if (command->kind == COMMAND_SET || command->kind == COMMAND_SET_LEVEL ||
            command->kind == COMMAND_HAND_OVER) {
            edit->count += edit->count == 0 || !commands_share_subject(&edit->last, command);
            edit->last = *command;
        }
    }
}

static void add_lines(History *history, const Frame *frame)
{
    for (const char *rest = frame_printed(frame); *rest != '\0';) {
        PrintedLine *line = &history->lines[history->line_count++ % HISTORY_LINES];
        const size_t length = strcspn(rest, "\n");
        snprintf(line->text, sizeof line->text, "%.*s", (int)length, rest);
        line->text[utf8_valid_length(line->text, strlen(line->text))] = '\0';
        line->tick = frame->tick;
        rest += length + (rest[length] != '\0');
    }
}

void history_add(History *history, const Frame *frame)
{
    if (history->attempt != frame->attempt) {
        history->attempt = frame->attempt;
        history->sample_count = history->event_count = history->fired_tick = history->glow_tick = 0;
        history->deaths_sampled = frame->totals.landed;
        history->edit.count = 0;
        history->line_count = history->place_count = 0;
    }
    add_lines(history, frame);
    history->places[history->place_count++ % HISTORY_PLACES] = frame->scene->player.position;
    edit_add(&history->edit, &frame->commands);
    if (frame_has_news(frame)) {
        history->news_tick = frame->tick;
    }
    if (frame->input.trigger != TRIGGER_RELEASED) {
        history->fired_tick = frame->tick;
        history->fired_aimed = frame->input.aimed;
    }
    for (int i = 0; i < frame->events->count; i++) {
        history->events[history->event_count++ % HISTORY_EVENTS] =
            (PastEvent){frame->events->items[i], frame->tick};
        if (event_is_landed(&frame->events->items[i]) &&
            frame->tick - history->glow_tick > TICKS_PER_SECOND / 3) {
            history->glow_tick = frame->tick;
        }
    }
    if (frame_is_step(frame)) {
        const fs_signals *signals = frame->signals;
        history->samples[history->sample_count++ % HISTORY_SAMPLES] =
            (Sample){.level = (float)signals->level,
                     .performance = (float)signals->performance,
                     .target = (float)signals->target,
                     .skill = (float)signals->skill,
                     .challenge = (float)signals->challenge,
                     .low = (float)signals->belief.low,
                     .high = (float)signals->belief.high,
                     .mode = signals->mode,
                     .mode_name = frame_mode_name(frame),
                     .has_target = frame_has_performance_target(frame),
                     .died = frame->totals.landed > history->deaths_sampled,
                     .edit = history->edit};
        history->edit.count = 0;
        history->deaths_sampled = frame->totals.landed;
    }
}

const Sample *history_sample(const History *history, int age)
{
    const bool kept = age < HISTORY_SAMPLES && age < history->sample_count;
    return kept ? &history->samples[(history->sample_count - 1 - age) % HISTORY_SAMPLES] : NULL;
}

const PastEvent *history_event(const History *history, int age)
{
    const bool kept = age < HISTORY_EVENTS && age < history->event_count;
    return kept ? &history->events[(history->event_count - 1 - age) % HISTORY_EVENTS] : NULL;
}

const Vector *history_place(const History *history, int age)
{
    const bool kept = age < HISTORY_PLACES && age < history->place_count;
    return kept ? &history->places[(history->place_count - 1 - age) % HISTORY_PLACES] : NULL;
}

const PrintedLine *history_line(const History *history, int age)
{
    const bool kept = age < HISTORY_LINES && age < history->line_count;
    return kept ? &history->lines[(history->line_count - 1 - age) % HISTORY_LINES] : NULL;
}
