/* The window's loop, on a display and a clock that the test plays. The definitions of SDL's
 * functions here take the place of the library's own. */
#include "ui/driver.h"
#include "ui/system/desktop.h"

#include <SDL.h>

#define CLOCK_HZ 1e9

typedef struct World {
    double now_s;
    double refresh_hz; /* 0: presenting does not wait */
    int stall_frame;
    int press_every; /* frames */
    bool awaits_tick;
    int late_presses;
    int pixels_a_point;
    int frames;
    int ticks;
    int ticks_this_frame;
    int most_ticks_a_frame;
    double last_moment;
    double largest_stride; /* between the moments that frames show, in ticks */
    double least_stride;
    SDL_Point click;
} World;

static World world;

Uint64 SDL_GetPerformanceCounter(void)
{
    return (Uint64)(world.now_s * CLOCK_HZ);
}

Uint64 SDL_GetPerformanceFrequency(void)
{
    return (Uint64)CLOCK_HZ;
}

void SDL_Delay(Uint32 ms)
{
    world.now_s += ms / 1000.0;
}

int SDL_GetCurrentDisplayMode(int displayIndex, SDL_DisplayMode *mode)
{
    (void)displayIndex;
    mode->refresh_rate = (int)world.refresh_hz;
    return 0;
}

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    (void)renderer;
    world.now_s += world.refresh_hz > 0 ? 1 / world.refresh_hz : 0;
    world.now_s += ++world.frames == world.stall_frame ? 3600 : 0;
    if (world.press_every > 0 && world.frames % world.press_every == 0) {
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_D}});
    }
}

void SDL_GetWindowSize(SDL_Window *window, int *w, int *h)
{
    (void)window;
    *w = 640 / world.pixels_a_point;
    *h = 360 / world.pixels_a_point;
}

static Activity activity(const Screen *screen)
{
    (void)screen;
    return (Activity){.is_moving = true, .is_done = world.ticks >= 120};
}

static void handle(Screen *screen, const UiEvent *event)
{
    (void)screen;
    world.awaits_tick |= event->kind == UI_PRESS;
    if (event->kind == UI_POINTER_DOWN) {
        world.click = (SDL_Point){(int)event->pixel.x, (int)event->pixel.y};
    }
}

static void advance(Screen *screen)
{
    (void)screen;
    world.awaits_tick = false;
    world.ticks++;
    world.ticks_this_frame++;
}

static void lay_out(Screen *screen, Kit *kit)
{
    (void)screen, (void)kit;
}

static void draw(const Screen *screen, const Kit *kit)
{
    (void)screen, (void)kit;
}

static void note_frame(const Screen *screen, const Canvas *page)
{
    (void)page;
    const double moment = world.ticks + (double)screen->kit.blend;
    if (world.frames > 1) {
        world.largest_stride = fmax(world.largest_stride, moment - world.last_moment);
        world.least_stride = fmin(world.least_stride, moment - world.last_moment);
    }
    world.late_presses += world.awaits_tick;
    world.last_moment = moment;
    world.most_ticks_a_frame = int_max(world.most_ticks_a_frame, world.ticks_this_frame);
    world.ticks_this_frame = 0;
}

/* Shows two seconds of game time, and on a HiDPI display, a click at the point (100, 50). */
static void show(World given, bool paced)
{
    static const ScreenType type = {"test",
                                    sizeof(Screen),
                                    .lay_out = lay_out,
                                    .draw = draw,
                                    .draw_over = note_frame,
                                    .handle = handle,
                                    .activity = activity,
                                    .advance = advance};
    Settings settings = settings_from("video.width = 640\nvideo.height = 360");
    Error error;
    settings.video.paced = paced;
    world = given;
    world.pixels_a_point = int_max(1, given.pixels_a_point);
    world.least_stride = INFINITY;
    empty_folder();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Desktop *desktop = desktop_open(&(Launch){.settings = &settings}, usual_routes, "", &error);
    assert_non_null(desktop);
    if (given.pixels_a_point > 0) {
        SDL_PushEvent(&(SDL_Event){
            .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 100, .y = 50}});
    }
    app_open(desktop_app(desktop), &type);
    while (desktop_step(desktop)) {
    }
    assert_true(desktop_close(desktop, &error));
}

TEST(every_display_gets_the_same_speed_and_even_motion)
{
    const double rates[] = {30, 60, 144, 240};
    for (int i = 0; i < 4; i++) {
        show((World){.refresh_hz = rates[i]}, true);
        assert_near(world.now_s, 2, 3.5 / rates[i]);
        assert_near(world.least_stride, 60 / rates[i], 0.001);
        assert_near(world.largest_stride, 60 / rates[i], 0.001);
    }
}

TEST(a_press_is_played_before_the_next_frame_and_the_game_keeps_its_speed)
{
    const double rates[] = {60, 75, 144, 240};
    for (int i = 0; i < 4; i++) {
        show((World){.refresh_hz = rates[i], .press_every = 7}, true);
        assert_int_equal(world.late_presses, 0);
        assert_near(world.now_s, 2, 0.05);
        assert_between(world.least_stride, 0, 1.001);
    }
}

TEST(a_driver_that_does_not_wait_gets_the_same_speed_without_spinning)
{
    show((World){0}, true);
    assert_near(world.now_s, 2, 0.05);
    assert_between(world.frames, 120, 150);
}

TEST(a_sleep_of_an_hour_brings_no_burst_of_ticks)
{
    show((World){.refresh_hz = 60, .stall_frame = 10}, true);
    assert_between(world.most_ticks_a_frame, 1, 6);
    assert_near(world.now_s, 3602, 0.15);
}

TEST(unpaced_is_one_frame_a_tick_with_no_waiting)
{
    show((World){0}, false);
    assert_int_equal(world.frames, 120);
    assert_near(world.now_s, 0, 0);
}

TEST(a_click_on_a_hidpi_display_arrives_in_pixels)
{
    show((World){.pixels_a_point = 2}, false);
    assert_int_equal(world.click.x, 200);
    assert_int_equal(world.click.y, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_gets_the_same_speed_and_even_motion),
        cmocka_unit_test(a_press_is_played_before_the_next_frame_and_the_game_keeps_its_speed),
        cmocka_unit_test(a_driver_that_does_not_wait_gets_the_same_speed_without_spinning),
        cmocka_unit_test(a_sleep_of_an_hour_brings_no_burst_of_ticks),
        cmocka_unit_test(unpaced_is_one_frame_a_tick_with_no_waiting),
        cmocka_unit_test(a_click_on_a_hidpi_display_arrives_in_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
