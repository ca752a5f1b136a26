#include "sound/listener.h"

/* A jump of more ticks than this is a seek. It is more than the fastest replay plays in one frame.
 */
enum { LONGEST_STRIDE_TICKS = TICKS_PER_SECOND };

Listener listener_at(const Track *track)
{
    return track != NULL ? (Listener){track, track_frame(track)->tick, track_frame(track)->attempt}
                         : (Listener){0};
}

/* Each step of the combo sounds a step higher on a pentatonic scale. */
static float combo_semitones(const Frame *frame)
{
    static const float scale[] = {0, 2, 4, 7, 9, 12};
    const int32_t combo = combo_of(&frame->settings->rules, &frame->scene->status);
    return scale[(int)clamp((float)combo - 2, 0, 5)];
}

/* Its chance comes from the seed and the tick, so a replay sounds as its run did. */
static Cue cue_for(const PastEvent *past, const Frame *frame)
{
    const EventKind kind = past->event.kind;
    const uint64_t moment = (uint64_t)past->tick * EVENT_KIND_COUNT + kind;
    return (Cue){.kind = kind,
                 .side = 2 * past->event.position.x / (float)frame->settings->rules.arena.width - 1,
                 .semitones_up = kind == EVENT_COMBO ? combo_semitones(frame) : 0,
                 .random = random_stream(frame->seed + moment, STREAM_COSMETICS)};
}

/* From what is on screen, so that a replay has the same music. */
static Mood mood_of(const Track *track)
{
    const Frame *frame = track_frame(track);
    const Rules *rules = &frame->settings->rules;
    const Status *status = &frame->scene->status;
    if (!rules->waves.enabled || game_has_ended(status) || track_is_over(track)) {
        return (Mood){0};
    }
    Mood mood = {true, setting_of_act(rules, status), 0};
    const Enemy *boss = scene_boss(frame->scene, rules);
    if (boss != NULL) {
        mood.song = BOSS_SONG;
        mood.intensity = 0.72F + 0.14F * (float)boss->phase;
    } else if (status->period != PERIOD_REST) {
        mood.intensity =
            status->surge_ticks > 0 ? 1 : fminf(1, 0.4F + (float)frame->scene->enemy_count / 130);
    }
    return mood;
}

static int events_after(const History *history, int64_t tick)
{
    int count = 0;
    while (history_event(history, count) != NULL && history_event(history, count)->tick > tick) {
        count++;
    }
    return count;
}

void listener_catch_up(Listener *listener, const Track *track, Mixer *mixer)
{
    const Listener before = *listener;
    *listener = listener_at(track);
    if (track == NULL || track != before.track) {
        music_stop(&mixer->music);
        return;
    }
    const int64_t stride = listener->tick - before.tick;
    const bool has_leapt = stride < 0 || stride > LONGEST_STRIDE_TICKS;
    if (has_leapt || listener->attempt != before.attempt) {
        mixer_hush(mixer);
    }
    mixer->music.mood = mood_of(track);
    const int count = has_leapt ? 0 : events_after(&track->history, before.tick);
    for (int age = count - 1; age >= 0; age--) {
        mixer_play(mixer, cue_for(history_event(&track->history, age), track_frame(track)));
    }
}
