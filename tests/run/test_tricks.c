/* Ways to beat the arcade without playing it. Each has an expert's aim, and picks as a bot does. */
#include "run/arcade_games.h"

#define EXPERT ARCADE "bot.name = expert"

static Input steered(Input input, const Frame *frame, Vector goal)
{
    if (!frame->scene->status.is_choosing) {
        const Vector gap = vector_subtract(goal, frame->scene->player.position);
        input.stick = vector_scale(gap, 1 / fmaxf(5, vector_length(gap)));
        input.move_x = input.move_y = 0;
        input.dashes = false;
    }
    return input;
}

/* At one of nine places: the corners, the middles of the edges, and the centre. */
static Input stand(Input input, const Frame *frame, int place)
{
    const int row = place / 3;
    return steered(input, frame, (Vector){12 + 468 * (float)(place % 3), 12 + 244 * (float)row});
}

/* Small, middling and wide, each at three speeds. The widest runs along the walls. */
static Input circle(Input input, const Frame *frame, int variant)
{
    static const Vector radii[] = {{60, 60}, {200, 200}, {520, 290}};
    const Vector radius = radii[variant / 3];
    const float speed = 280 - 80 * (float)(variant % 3);
    const float angle = (float)frame_seconds(frame) * 2 * speed / (radius.x + radius.y);
    return steered(input, frame,
                   (Vector){480 + radius.x * cosf(angle), 256 + radius.y * sinf(angle)});
}

static Input circle_and_dash(Input input, const Frame *frame, int variant)
{
    input = circle(input, frame, variant);
    input.dashes = !frame->scene->status.is_choosing && frame->tick % 10 < 5;
    return input;
}

static Input hold_keys(Input input, const Frame *frame, int keys)
{
    (void)input;
    (void)frame;
    return (Input){.move_x = (int8_t)(keys % 3 - 1),
                   .move_y = (int8_t)(keys / 3 - 1),
                   .trigger = TRIGGER_HELD};
}

static Input hold_keys_and_dash(Input input, const Frame *frame, int keys)
{
    input = hold_keys(input, frame, keys);
    input.dashes = true;
    return input;
}

TEST(no_standing_place_corner_circle_or_held_key_beats_the_game)
{
    const Trick tricks[] = {stand, circle, circle_and_dash, hold_keys, hold_keys_and_dash};
    double won = 0;
    for (int trick = 0; trick < COUNT_OF(tricks); trick++) {
        for (int variant = 0; variant < 9; variant++) {
            const Result result =
                play_games((Games){EXPERT, 3, .trick = tricks[trick], .variant = variant});
            printf("%.0f%%/%.0f%c", 100 * result.won, result.seconds, variant < 8 ? ' ' : '\n');
            won += result.won;
        }
    }
    assert_near(won, 0, 0);
}

/* Stops firing for a while, once at the start or in every minute, or whenever the level is high. */
static Input throw_fights(Input input, const Frame *frame, int way)
{
    const double seconds = frame_seconds(frame);
    const bool throws[] = {(seconds < 45), fmod(seconds, 60) < 10, frame->signals->level > 6};
    input.trigger = throws[way] ? TRIGGER_RELEASED : input.trigger;
    return input;
}

TEST(throwing_fights_scores_less)
{
    const double proper = play(EXPERT, 4).score;
    for (int way = 0; way < 3; way++) {
        const double thrown =
            play_games((Games){EXPERT, 4, .trick = throw_fights, .variant = way}).score;
        printf("thrown: score %.0f\n", thrown);
        assert_between(thrown, 0, proper);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_standing_place_corner_circle_or_held_key_beats_the_game),
        cmocka_unit_test(throwing_fights_scores_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
