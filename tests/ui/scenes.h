/* A way to open each screen, in each state that has other controls. */
#ifndef FLOWSTATE_TESTS_UI_SCENES_H
#define FLOWSTATE_TESTS_UI_SCENES_H

#include "store/recordings.h"
#include "ui/compare/compare.h"
#include "ui/driver.h"
#include "ui/lesson/lessons.h"
#include "ui/menu/menu.h"

/* The steps are labels to click on, and keys in brackets. */
typedef struct NamedScene {
    const char *screen;
    const char *settings;
    const char *steps[6];
} NamedScene;

#define HOME "[Home]"

static const NamedScene scenes[] = {
    {"play", "", {NULL}},
    {"play", "video.layout = presenter", {"[W]", "[P]"}},
    {"play", "video.layout = arena\ngame.rules = as-printed", {"[W]", "[P]"}},
    {"help", "", {"[H]"}},
    {"menu", ARCADE, {"[Escape]"}},
    {"lab", "", {"[Tab]", "[P]"}},
    {"lab", "bot.name = casual\ndifficulty.mode = bayes\nvideo.layout = presenter", {"[Tab]"}},
    {"lab", "", {"[Tab]", "[P]", "performance"}},
    {"lab", "", {"[Tab]", "[P]", "axes"}},
    {"lab", "", {"[Tab]", "[P]", "bot"}},
    {"lab", "difficulty.mode = example:pid.lua", {"[Tab]", "[P]"}},
    {"scripts", "", {HOME, "Write a controller"}},
    {"summary", "bot.name = casual", {"[W]", "[P]", "[Q]"}},
    {"saved", "bot.name = casual", {"[W]", "[P]", "[Q]", "Save a report"}},
    {"home", "", {HOME}},
    {"lessons", "", {HOME, "Learn"}},
    {"lessons", "", {HOME, "Learn", "[1]"}},
    {"lessons", "", {HOME, "Learn", "[1]", "Next"}},
    {"lessons", "", {HOME, "Learn", "[1]", "Next", "Next"}},
    {"compare setup", "", {HOME, "Compare"}},
    {"compare", "", {HOME, "Compare", "Watch"}},
    {"round", "", {HOME, "Compare", "<Who plays", "[Left]", "Play"}},
    {"tournament setup", "", {HOME, "Tournament"}},
    {"standings", "", {HOME, "Tournament", "<Simulated players", "<Length of each run", "Run"}},
    {"recordings", "", {HOME, "Recordings", "run-0"}},
    {"recordings", "", {HOME, "Recordings", "run-0", "run-1"}},
    {"replay", "", {HOME, "Recordings", "run-0", "Replay"}},
    {"levels", "", {HOME, "Levels"}},
    {"duel", "", {HOME, "Levels", "Play an agent"}},
};

static inline void record_two(void)
{
    for (int i = 0; i < 2; i++) {
        char path[PATH_SIZE + 16];
        const Settings settings = settings_from(i == 0 ? "" : "game.rules = arcade");
        snprintf(path, sizeof path, "%srun-%d.flow", folder, i);
        record(path, &settings, 1, 20);
    }
}

/* A label after < is a row to turn left: a choice once, and a slider to its end. */
static inline void take_step(const char *step)
{
    char name[32];
    if (step[0] == '[') {
        snprintf(name, sizeof name, "%.*s", (int)strlen(step) - 2, step + 1);
        tap(names_find(keyboard_name, name));
    } else if (step[0] == '<') {
        turn(step + 1, control(step + 1)->kind == CONTROL_SLIDER ? -20 : -1);
    } else {
        click_on(step);
    }
    settle();
    advance_screen(1);
}

static inline void open_scene(const NamedScene *named)
{
    launch(named->settings);
    record_two();
    for (int i = 0; i < COUNT_OF(named->steps) && named->steps[i] != NULL; i++) {
        take_step(named->steps[i]);
    }
    assert_string_equal(top_name(), named->screen);
}

static inline void launch_endless_comparison(void)
{
    static ComparisonPlan plan = {.count = 2,
                                  .seconds = 1e7,
                                  .modes = {{.id = FS_MODE_DDA}, {.id = FS_MODE_FLOW}},
                                  .person = -1};
    launch_app("");
    plan.settings = *app->launch.settings;
    plan.bots[0] = plan.bots[1] = plan.settings.bot;
    compare_start(app, &plan, (CompareOptions){.linger = LINGER_UNTIL_DISMISSED});
    settle();
}

#endif
