/* What the arcade looks like, and how a person plays it. */
#include "run/story.h"
#include "ui/arena/enemy_shapes.h"
#include "ui/audit.h"
#include "ui/kit/theme.h"

#define UNHURT ARCADE "assist.invincible = on\n"
#define BUSY UNHURT "bot.name = expert\ndifficulty.mode = static\ndifficulty.level = 9\n"

enum { TURNS = 7 }; /* one more than three flashes have */

typedef struct Pixel {
    int extreme; /* its brightness, at the last peak or trough */
    bool is_rising;
    int turns;
    int turned_at[TURNS];
} Pixel;

/* A flash is a rise and a fall, each by a tenth of full brightness. */
static bool is_flashing(Pixel *pixel, Colour colour, int tick)
{
    const int now =
        (int)(2 * (colour >> 16U & 255U) + 7 * (colour >> 8U & 255U) + (colour & 255U)) / 10;
    const int back = pixel->is_rising ? pixel->extreme - now : now - pixel->extreme;
    if (back > 25) {
        pixel->is_rising = !pixel->is_rising;
        pixel->turned_at[pixel->turns++ % TURNS] = tick;
    }
    pixel->extreme = back > 25 || back < 0 ? now : pixel->extreme;
    return back > 25 && pixel->turns >= TURNS &&
           tick - pixel->turned_at[pixel->turns % TURNS] < TICKS_PER_SECOND;
}

/* Large is a 36th of the screen, turning in the same frame. */
TEST(nothing_large_flashes_more_than_three_times_a_second)
{
    enum { WIDTH = 320, HEIGHT = 180, PIXELS = WIDTH * HEIGHT, TICKS = 25 * TICKS_PER_SECOND };
    const char *const fights[] = {
        UNHURT
        "game.preset = nightmare\nassist.auto_fire = on\nwaves.first = 13\nvideo.layout = arena",
        BUSY "waves.first = 12", BUSY "waves.first = 8\nvideo.theme = light"};
    for (int fight = 0; fight < COUNT_OF(fights); fight++) {
        static Pixel pixels[PIXELS];
        memset(pixels, 0, sizeof pixels);
        launch(fights[fight]);
        tap(KEY_ENTER);
        resize(WIDTH, HEIGHT);
        advance_screen(5 * TICKS_PER_SECOND);
        int most = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            advance_screen(1);
            shoot(1);
            int flashing = 0;
            for (int i = 0; i < PIXELS; i++) {
                flashing +=
                    is_flashing(&pixels[i], canvas_row(&canvas, i / WIDTH)[i % WIDTH], tick);
            }
            most = int_max(most, flashing);
        }
        printf("at most %d of %d pixels flash\n", most, PIXELS);
        assert_between(most, 0, PIXELS / 36.0);
        assert_true(frame()->totals.hurts > 0);
    }
}

static Colour colour_at(Vector point)
{
    const Vector pixel = canvas_to_pixels(&app->top->kit.panes[0].canvas, point);
    return canvas_row(&canvas, (int)pixel.y)[(int)pixel.x];
}

/* The greatest contrast along a line from a danger's centre to just outside it, at the best of
 * four bearings, since others of its pack may lie on the rest. WCAG asks 3 for a shape. */
static double edge_contrast(Vector centre, float radius)
{
    double best = 0;
    Vector way = VECTOR_UP;
    for (int bearing = 0; bearing < 4; bearing++, way = vector_across(way)) {
        double least = INFINITY;
        double most = 0;
        for (int out = 0; out < (int)(2 * radius) + 6; out++) {
            const double light =
                luminance(colour_at(vector_along(centre, way, (float)out / 2))) + 0.05;
            least = fmin(least, light);
            most = fmax(most, light);
        }
        best = fmax(best, most / least);
    }
    return best;
}

/* Returns whether it was one to check: small, wholly in view, and away from the ship. */
static bool check_danger(Vector at, float radius)
{
    const Vector inside = inside_arena(&frame()->settings->rules, at, radius + 5);
    if (radius >= 20 || vector_is_within(at, scene()->player.position, 30) ||
        !vector_is_within(inside, at, 0.1F)) {
        return false;
    }
    assert_between(edge_contrast(at, radius), 3, 21);
    return true;
}

TEST(every_danger_stands_out_in_each_act_theme_and_palette)
{
    int dangers = 0;
    for (int look = 0; look < 12; look++) {
        char text[256];
        snprintf(
            text, sizeof text,
            BUSY
            "waves.first = %d\nvideo.theme = %s\nvideo.palette = %s\nvideo.reduced_motion = on",
            5 + 4 * (look % 3), look / 3 % 2 == 0 ? "dark" : "light",
            look < 6 ? "standard" : "colour-blind");
        launch(text);
        for (int moment = 0; moment < 8; moment++) {
            advance_screen(170);
            shoot(1);
            for (int i = 0; i < scene()->enemy_count; i++) {
                dangers += check_danger(scene()->enemies[i].position, scene()->enemies[i].size / 2);
            }
            for (int i = 0; i < scene()->hazard_count; i++) {
                dangers += check_danger(scene()->hazards[i].position, scene()->hazards[i].radius);
            }
        }
    }
    assert_between(dangers, 1000, INFINITY);
}

/* The floor under the strongest light of any colour, without the outlines to help. */
TEST(no_light_makes_the_floor_look_like_an_enemy)
{
    const Colour lights[] = {COLOUR_ENEMY, COLOUR_NOTICE, COLOUR_DEATH, COLOUR_HEAVY_ENEMY,
                             COLOUR_ARMED_ENEMY};
    launch(ARCADE);
    for (int look = 0; look < THEME_COUNT * PALETTE_COUNT * COUNT_OF(lights); look++) {
        static Floor floor;
        palette_use((Theme)(look % 2), (Palette)(look / 2 % 2));
        Canvas arena = canvas_create(96, 52);
        arena.scale = 0.1F;
        assert_true(floor_prepare(&floor, &arena, frame()));
        paint_light(&floor.lighting.lights, (Vector){480, 256}, 1e4F, lights[look / 4]);
        lighting_lay(&floor.lighting, &arena);
        assert_between(
            contrast(canvas_row(&arena, 26)[48], palette_colour(colour_of_shape(SHAPE_MOTE))), 3,
            21);
        lighting_destroy(&floor.lighting);
        canvas_destroy(&arena);
    }
}

TEST(the_arena_fills_the_window_above_the_strip_and_l_gives_the_whole_hud)
{
    launch(ARCADE "bot.name = casual");
    advance_screen(20 * TICKS_PER_SECOND);
    audit_picture(NULL, false);
    const Area arena = app->top->kit.panes[0].canvas.clip;
    assert_between((arena.right - arena.left) * (arena.bottom - arena.top), 0.94 * 1280 * 720,
                   1280 * 720);
    assert_true(audited("skill") && audited("level") && audited("bayes: ") &&
                !audited("PERFORMANCE"));
    tap(KEY_LETTER('L'));
    audit_picture(NULL, false);
    assert_non_null(audited("PERFORMANCE"));
    tap_times(KEY_LETTER('L'), 4);
    assert_int_equal(app_video(app)->layout, LAYOUT_AUTO);
}

TEST(shift_dashes_and_a_click_takes_a_card_which_is_legible_at_every_text_size)
{
    audit.faults = 0;
    for (int size = 100; size <= 150; size += 50) {
        char text[96];
        snprintf(text, sizeof text, UNHURT "video.text_size = %d", size);
        launch(text);
        tap(KEY_LEFT_SHIFT);
        advance_screen(1);
        assert_true(scene()->status.dash_ticks > 0);
        key(UI_PRESS, KEY_DOWN);
        key(UI_PRESS, KEY_LEFT);
        advance_screen(3 * TICKS_PER_SECOND); /* into the corner, off the cards */
        for (int wave = 1; wave < 12; wave++) {
            run_command(game()->run, (Command){.kind = COMMAND_SKIP_WAVE});
            advance_screen(80);
            audit_picture("the cards", false);
            const Upgrade offer = scene()->status.offers[2];
            const int rank = scene()->status.ranks[offer];
            assert_non_null(audited(upgrade_info(offer)->name));
            click(canvas_to_pixels(&app->top->kit.panes[0].canvas,
                                   card_centre(&frame()->settings->rules, 2)));
            advance_screen(1);
            assert_int_equal(scene()->status.ranks[offer], rank + 1);
        }
    }
    assert_int_equal(audit.faults, 0);
}

TEST(the_results_tell_where_the_level_fell_and_rose_in_the_last_attempt)
{
    launch(UNHURT "difficulty.mode = static");
    tap(KEY_ENTER);
    advance_screen(60);
    session_set_level(game(), 10);
    advance_screen(60);
    tap(KEY_LETTER('R'));
    const double levels[] = {5, 3, 3, 3, 7.5, 7, 7, 7, 7, 7, 7, 7, 7};
    for (int wave = 0; wave < COUNT_OF(levels); wave++) {
        advance_screen(30);
        session_set_level(game(), levels[wave]);
        advance_screen(30);
        run_command(game()->run, (Command){.kind = COMMAND_SKIP_WAVE});
    }
    advance_screen(TICKS_TO_RESULTS + 5);
    audit.faults = 0;
    audit_picture("the results", false);
    assert_non_null(audited("The game eased off in wave 2, from level 5.0 to 3.0."));
    assert_non_null(audited("The game pushed in wave 5, from level 3.0 to 7.5."));
    assert_non_null(audited("You lost no health."));
    assert_int_equal(audit.faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(nothing_large_flashes_more_than_three_times_a_second, close_app),
        cmocka_unit_test_teardown(every_danger_stands_out_in_each_act_theme_and_palette, close_app),
        cmocka_unit_test_teardown(no_light_makes_the_floor_look_like_an_enemy, close_app),
        cmocka_unit_test_teardown(
            the_arena_fills_the_window_above_the_strip_and_l_gives_the_whole_hud, close_app),
        cmocka_unit_test_teardown(
            shift_dashes_and_a_click_takes_a_card_which_is_legible_at_every_text_size, close_app),
        cmocka_unit_test_teardown(
            the_results_tell_where_the_level_fell_and_rose_in_the_last_attempt, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
