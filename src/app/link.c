#include "app/link.h"

#include "app/session.h"
#include "settings/layers.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>

void link_escape(TextBuffer *link, const char *text)
{
    for (const unsigned char *byte = (const unsigned char *)text; *byte != '\0'; byte++) {
        const bool is_plain = *byte < 0x80 && (isalnum(*byte) || strchr("-._=,", *byte) != NULL);
        text_add(link, is_plain ? "%c" : *byte == ' ' ? "+" : "%%%02X", *byte);
    }
}

void link_add(TextBuffer *link, const char *name, const char *format, ...)
{
    char value[LEAF_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    text_add(link, "%s%s=", link->length > 0 ? "&" : "", name);
    link_escape(link, value);
}

const char *link_mode_name(Mode mode)
{
    return mode.script != NULL ? path_leaf(mode.script->path) : fs_mode_name((int)mode.id);
}

/* What follows a # is never sent to a server, which might refuse a long address. */
void link_add_script(TextBuffer *link, const Script *script)
{
    text_add(link, strchr(link->text, '#') == NULL ? "#" : "&");
    for (const char *letter = path_leaf(script->path); *letter != '\0'; letter++) {
        link_escape(link, *letter != '=' ? (const char[]){*letter, '\0'} : "");
        text_add(link, "%s", *letter == '=' ? "%3D" : "");
    }
    text_add(link, "=");
    link_escape(link, script->text);
}

/* NULL if the setting has no option of its own. */
static const char *option_for(const Setting *setting)
{
    static const char *const pairs[][2] = {{"game.rules", "rules"},
                                           {"game.preset", "preset"},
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
        if (is_named && setting_is(setting, SAVED_MODE)) {
            link_add(link, "mode", "%s",
                     link_mode_name((Mode){settings->difficulty.mode, script_in_force(settings)}));
        } else if (is_named && option_for(setting) != NULL) {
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
    const Script *script = script_in_force(&settings);
    for (int i = 0; script != NULL && i < script->constant_count; i++) {
        const Setting *constant = script_setting(script, i);
        if (setting_get(constant, &settings) != constant->initial) {
            link_add(link, "set", "%s=%s", constant->name, setting_text(constant, &settings).text);
        }
    }
    if (script != NULL) {
        link_add_script(link, script);
    }
    return true;
}

bool app_link(const App *app, TextBuffer *link)
{
    const Screen *screen = stack_top(app);
    while (screen != NULL && screen->type->is_overlay && screen->type->link == NULL) {
        screen = screen->below;
    }
    return screen != NULL && screen->type->link != NULL && screen->type->link(screen, link) &&
           link->length + 1 < sizeof link->text;
}
