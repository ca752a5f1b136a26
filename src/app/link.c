#include "app/link.h"

#include "app/session.h"
#include "settings/layers.h"

#include <inttypes.h>
#include <stdarg.h>

void link_add(TextBuffer *link, const char *name, const char *format, ...)
{
    char value[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    text_add(link, "%s%s=", link->length > 0 ? "&" : "", name);
    for (const char *letter = value; *letter != '\0'; letter++) {
        text_add(link, *letter == '+' || *letter == ' ' ? "%%%02X" : "%c", *letter);
    }
}

/* NULL if the setting has no option of its own. */
static const char *option_for(const Setting *setting)
{
    static const char *const pairs[][2] = {{"game.rules", "rules"},
                                           {"game.preset", "preset"},
                                           {"difficulty.mode", "mode"},
                                           {"difficulty.level", "level"},
                                           {"bot.name", "bot"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (strcmp(setting->name, pairs[i][0]) == 0) {
            return pairs[i][1];
        }
    }
    return NULL;
}

void link_add_settings(TextBuffer *link, const Settings *settings, bool with_mode)
{
    const Settings usual = settings_usual(settings);
    for (int i = 0; setting_at(i) != NULL; i++) {
        const Setting *setting = setting_at(i);
        const bool is_named =
            setting_is(setting, SAVED_MODE)
                ? with_mode
                : setting_is(setting, SETTING_BASE) || (setting_is(setting, SETTING_OF_PLAY) &&
                                                        setting_differs(setting, settings, &usual));
        if (is_named && option_for(setting) != NULL) {
            link_add(link, option_for(setting), "%s", setting_text(setting, settings).text);
        } else if (is_named) {
            link_add(link, "set", "%s=%s", setting->name, setting_text(setting, settings).text);
        }
    }
}

bool link_to_game(const Screen *screen, TextBuffer *link)
{
    const Settings settings = session_settings(screen->session);
    link_add_settings(link, &settings, true);
    link_add(link, "seed", "%" PRIu64, session_frame(screen->session)->seed);
    return true;
}

bool app_link(const App *app, TextBuffer *link)
{
    const Screen *screen = stack_top(app);
    while (screen != NULL && screen->type->is_overlay && screen->type->link == NULL) {
        screen = screen->below;
    }
    return screen != NULL && screen->type->link != NULL && screen->type->link(screen, link);
}
