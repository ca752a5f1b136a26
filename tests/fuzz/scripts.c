/* The input is a script. Whatever it does, the run goes on, and a copy of the run agrees with it.
 */
#include "settings/scripts.h"
#include "fuzz/fuzzing.h"

static void check_copy_agrees(const Settings *settings)
{
    Run *run = run_create(settings, 1, 10, PILOT_BOT, &(Error){0});
    while (run_tick(run, (Input){0})->tick < 100) {
    }
    Run *copy = run_clone(run);
    while (run_tick(run, (Input){0})->tick < 200) {
        REQUIRE(run_tick(copy, (Input){0})->signals->level == run_frame(run)->signals->level);
    }
    run_destroy(run);
    run_destroy(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT
{
    char *text = text_of(bytes, size);
    Error error;
    const Script *script = script_from_text("input.lua", text, &error);
    if (script != NULL) {
        Settings settings = settings_defaults();
        settings_choose_mode(&settings, (Mode){FS_MODE_CUSTOM, script});
        check_copy_agrees(&settings);
        play_briefly(&settings, 5);
    } else {
        REQUIRE(name_begins_with(error.message, "input.lua:"));
    }
    scripts_forget();
    free(text);
    return 0;
}
