#include "ui/menu/rows.h"

// clang-format off
#define ROW(label, kind, of, help) {label, help, &row_##kind, .index = (of)}
#define SETTING(label, kind, name, by, after, help) \
    {label, help, &row_##kind, .setting = (name), .step = (by), .unit = (after)}
#define WORDS(label, kind, name, help) SETTING(label, kind, name, 1, NULL, help)
#define FACTOR(label, name, help) SETTING(label, factor, name, 0.1, "×", help)

static const MenuRow main_rows[] = {
    ROW("Resume", resume, 0, "Back to the game."),
    ROW("New game", page, PAGE_NEW_GAME, "The arcade, the classic rules, the tutorial or the training ground."),
    ROW("Restart", action, ACTION_RESTART, "This game from its start, with the same enemies."),
    ROW("Skip wave", skip_wave, 0, "Go straight on to the next one."),
    ROW("Adaptation", page, PAGE_ADAPTATION, "Choose how the game follows you, or stop it."),
    ROW("Assists", page, PAGE_ASSISTS, "Play it your way. Switch any of them at any time."),
    ROW("Let a bot play", action, ACTION_BOT, "Hand the controls to a simulated player, or take them back."),
    ROW("Display and sound", page, PAGE_DISPLAY, "Text size, colours, motion, layout, the full screen and volumes."),
    ROW("Keys", page, PAGE_KEYS, "Put any action on another key."),
    ROW("Pad", page, PAGE_PAD, "Put any action on another button, and set the dead zones."),
    ROW("Capture", page, PAGE_CAPTURE, "Record the run, save its last minute or take a screenshot."),
    ROW("Lab", action, ACTION_PANEL, "Turn the knobs as it runs, and see what would follow."),
    ROW("Lessons", lessons, 0, "Learn how difficulty adapts. This game waits meanwhile."),
    ROW("Help", action, ACTION_HELP, "The controls, and how to read the panels."),
    ROW("Quit", action, ACTION_QUIT, "End the run and show its summary."),
};

static const MenuRow new_game_rows[] = {
    ROW("Arcade", page, PAGE_ARCADE, "Swarms, bosses and upgrades: a whole game in about ten minutes."),
    ROW("Classic", game, GAME_CLASSIC, "One kind of enemy and no end: the plainest view of the loop."),
    ROW("Tutorial", game, GAME_TUTORIAL, "Learn by doing, in under a minute. The arcade follows."),
    ROW("Training ground", page, PAGE_TRAINING, "Any enemy at any level, and no dying."),
    ROW("High scores", page, PAGE_SCORES, "The best arcade games, for each preset and mode."),
    ROW("Two-player levels", levels, 0, "See a level made fair, paint your own, and play it. This game waits."),
};

static const MenuRow arcade_rows[] = {
    ROW("Start", game, GAME_ARCADE, "Begin a new arcade game with the preset below."),
    WORDS("Preset", preset, "game.preset", NULL),
    FACTOR("Enemy speed", "preset.enemy_speed", "How fast enemies move."),
    FACTOR("Enemy health", "preset.enemy_hp", "How many shots they take."),
    FACTOR("Enemy damage", "preset.enemy_damage", "How much a hit hurts you."),
    FACTOR("Your damage", "preset.player_damage", "How hard your shots hit."),
    FACTOR("Pickups", "preset.resources", "How often health packs and power-ups drop."),
    FACTOR("Spawn rate", "preset.spawn_rate", "How often enemies come."),
    FACTOR("Complexity", "preset.complexity", "How intricate formations and attacks are."),
    ROW("Tutorial", game, GAME_TUTORIAL, "Learn by doing, in under a minute. The arcade follows."),
    ROW("Training ground", page, PAGE_TRAINING, "Any enemy at any level, and no dying."),
    ROW("High scores", page, PAGE_SCORES, "The best arcade games, for each preset and mode."),
};

static const MenuRow offer_rows[] = {
    ROW("Show me how to play", game, GAME_TUTORIAL, "It takes under a minute, and leads into the first wave."),
    ROW("Go straight in", game, GAME_ARCADE, "The tutorial stays in the menu, under New game."),
};

static const MenuRow training_rows[] = {
    ROW("Start", game, GAME_TRAINING, "Once you are there, the rows below act at once."),
    WORDS("Enemy", training_kind, "waves.training_kind", "A mix of every kind but the bosses."),
    SETTING("Level", training_level, "difficulty.level", 1, "", "It stays where you put it."),
};

static const MenuRow adaptation_rows[] = {
    ROW("On", adaptation, ADAPTATION_ON, "The level follows how you play."),
    ROW("Off", adaptation, ADAPTATION_OFF, "The level stays at the preset's own."),
    ROW("Frozen", adaptation, ADAPTATION_FROZEN, "The level stays where it is now."),
    ROW("Bounded", adaptation, ADAPTATION_BOUNDED, "The level follows you, between the two below."),
    SETTING("Lowest level", bound, "difficulty.min_level", 1, "", "The game never gets easier than this."),
    SETTING("Highest level", bound, "difficulty.max_level", 1, "", "The game never gets harder than this."),
    ROW("Mode", page, PAGE_MODES, "The method that sets the level."),
};

static const MenuRow mode_rows[] = {{.type = &row_mode, .copies = MODE_PLACES - 1}};

static const MenuRow assist_rows[] = {
    WORDS("Aim assist", assist, "assist.aim", "Turns each shot a little toward the enemy nearest its line."),
    WORDS("Auto fire", assist, "assist.auto_fire", "Fires for you whenever there is an enemy."),
    SETTING("Game speed", assist, "assist.game_speed", 10, "%", "Slows everything, for more time to think."),
    WORDS("Softer hits", assist, "assist.damage_reduction", "In the arcade, enemies do 30% less damage."),
    WORDS("More pickups", assist, "assist.resource_boost", "In the arcade, pickups drop half as often again."),
    WORDS("Invincible", assist, "assist.invincible", "In the arcade, hits cost no health."),
    WORDS("Ally", assist, "assist.ally", "In the arcade, call a wingman with its key or a shoulder button."),
};

static const MenuRow display_rows[] = {
    SETTING("Text size", display, "video.text_size", 10, "%", "Of this menu and the arcade's words."),
    WORDS("Colours", display, "video.palette", "Colour-blind uses blue and orange, and never red against green."),
    WORDS("Reduced motion", display, "video.reduced_motion", NULL),
    WORDS("Layout", display, "video.layout", "Every panel, six lines, the arena alone, large figures or a strip."),
    WORDS("Show keys", display, "video.show_keys", NULL),
    WORDS("Full screen", display, "video.fullscreen", "Fill the display."),
    SETTING("Volume", display, "sound.volume", 10, "%", "Of all sound."),
    SETTING("Gunfire volume", display, "sound.shots", 10, "%", "Of your own shots, beside the other sounds."),
    SETTING("Music volume", display, "sound.music", 10, "%", "Of the arcade's music, beside the other sounds."),
    WORDS("Theme", display, "video.theme", "Light suits a washed-out projector."),
};

static const MenuRow key_rows[] = {
    {.help = "Choose it, then press the key that you want.", &row_key, ACTION_UP, ACTION_PREVIOUS - ACTION_UP},
    ROW("Reset all keys", reset_bindings, DEVICE_KEYBOARD, "Put every action back on its usual key."),
};

static const MenuRow pad_rows[] = {
    ROW("Dead zone, moving", pad_option, PAD_MOVE_DEAD_ZONE, "Raise it if you drift while the stick is at rest."),
    ROW("Dead zone, firing", pad_option, PAD_AIM_DEAD_ZONE, "Raise it if you fire while the stick is at rest."),
    ROW("Swap the sticks", pad_option, PAD_SWAP_STICKS, "The right stick moves, and the left one fires."),
    {.help = "Choose it, then press the button that you want.", &row_button, ACTION_UP, ACTION_BACK - ACTION_UP},
    ROW("Reset the pad", reset_bindings, DEVICE_PAD, "Put every button and both sticks back as they were."),
};

static const MenuRow option_rows[] = {
    ROW("Display and sound", page, PAGE_DISPLAY, "Text size, colours, motion, layout, the full screen and volumes."),
    ROW("Assists", page, PAGE_ASSISTS, "Play it your way. Switch any of them at any time."),
    ROW("Keys", page, PAGE_KEYS, "Put any action on another key."),
    ROW("Pad", page, PAGE_PAD, "Put any action on another button, and set the dead zones."),
};

static const MenuRow capture_rows[] = {
    ROW("Start recording", action, ACTION_RECORD, "A recording can be replayed, charted or made into a video."),
    ROW("Save the last minute", action, ACTION_LAST_MINUTE, "As a recording, whether or not you were making one."),
    ROW("Screenshot", action, ACTION_SCREENSHOT, "Of the game, without this menu."),
};

static const MenuRow score_rows[] = {
    ROW("Next preset", next_preset, 0, "Each preset has its own scores."),
    ROW("Next mode", next_mode, 0, "So has each mode. A game in which it was changed is under \"mixed\"."),
};

static const MenuRow results_rows[] = {
    ROW("Play again", game, GAME_AGAIN, "A new game with the same settings."),
    ROW("Keep playing", keep_playing, 0, "The waves go on for as long as you last."),
    ROW("Menu", page, PAGE_MAIN, "Another preset, assists, and all the rest."),
};

#define ROWS(table) .rows = (table), .count = COUNT_OF(table)

static const Page pages[PAGE_COUNT] = {
    [PAGE_MAIN] = {"Menu", ROWS(main_rows)},
    [PAGE_NEW_GAME] = {"New game", ROWS(new_game_rows)},
    [PAGE_ARCADE] = {"Arcade", ROWS(arcade_rows)},
    [PAGE_OFFER] = {"New to the arcade?", ROWS(offer_rows)},
    [PAGE_TRAINING] = {"Training ground", ROWS(training_rows)},
    [PAGE_ADAPTATION] = {"Adaptation", ROWS(adaptation_rows)},
    [PAGE_MODES] = {"Mode", ROWS(mode_rows)},
    [PAGE_ASSISTS] = {"Assists", ROWS(assist_rows)},
    [PAGE_DISPLAY] = {"Display and sound", ROWS(display_rows)},
    [PAGE_KEYS] = {"Keys", ROWS(key_rows)},
    [PAGE_PAD] = {"Pad", ROWS(pad_rows)},
    [PAGE_OPTIONS] = {"Options", ROWS(option_rows)},
    [PAGE_CAPTURE] = {"Capture", ROWS(capture_rows)},
    [PAGE_SCORES] = {"High scores", ROWS(score_rows), .draw = scores_panel_draw},
    [PAGE_RESULTS] = {"Results", ROWS(results_rows), .draw = results_panel_draw},
};
// clang-format on

const Page *page_at(PageId page)
{
    return &pages[page];
}
