/* A script's failure, in words for whoever wrote it. */
#include "common/autocorrect.h"
#include "common/names.h"
#include "platform/files.h"
#include "script/parts.h"

#include <stdlib.h>
#include <string.h>

int present_line(lua_State *lua)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "l", &frame) && frame.currentline > 0) {
            return frame.currentline;
        }
    }
    return 0;
}

static void copy_line(const char *text, int number, char *line, size_t size)
{
    for (; number > 1 && *text != '\0'; number--) {
        text += strcspn(text, "\r\n");
        text += name_begins_with(text, "\r\n") ? 2 : *text != '\0';
    }
    snprintf(line, size, "%.*s", (int)strcspn(text, "\r\n"), text);
}

/* For habits from other languages, and for what a script does not have. */
static void add_hint(const char *cause, const char *line, Error *error)
{
    static const struct {
        const char *in_cause;
        const char *in_line;
        const char *hint;
    } hints[] = {
        {"near '!'", "!=", "Lua writes != as ~="},
        {"near '&'", "&&", "Lua writes && as and"},
        {"near '|'", "||", "Lua writes || as or"},
        {"near '+'", "+=", "Lua has no +=, so write x = x + 1"},
        {"near '-'", "-=", "Lua has no -=, so write x = x - 1"},
        {"near '//'", "", "a comment begins with --"},
        {"near '#'", "", "a comment begins with --"},
        {"(field 'pow')", "", "write x ^ y"},
        {"(global 'io')", "", "a script has no files"},
        {"(global 'os')", "", "a script has no clock or system, but signals.time is the game's"},
        {"(global 'require')", "", "a script has no modules"},
    };
    for (int i = 0; i < COUNT_OF(hints); i++) {
        if (strstr(cause, hints[i].in_cause) != NULL && strstr(line, hints[i].in_line) != NULL) {
            error_append(error, "; %s", hints[i].hint);
        }
    }
    if (strstr(cause, "near '<\\") != NULL) { /* a byte outside ASCII */
        autocorrect_explain(line, error);
    }
}

void machine_fail(Machine *machine, int line, const char *cause)
{
    ScriptOutput *output = &machine->output;
    if (output->error[0] != '\0') {
        return;
    }
    while (name_begins_with(cause, CHUNK_NAME ":")) {
        char *end = NULL;
        const long number = strtol(cause + sizeof CHUNK_NAME, &end, 10);
        line = number > 0 && number <= MAX_SCRIPT_BYTES ? (int)number : line;
        cause = end + strspn(end, ": ");
    }
    char text[256];
    copy_line(machine->script->text, line, text, sizeof text);
    Error error;
    error_set(&error, line > 0 ? "%.110s:%d" : "%.110s", path_leaf(machine->script->path), line);
    error_append(&error, ": %.200s", cause);
    add_hint(cause, text, &error);
    snprintf(output->error, sizeof output->error, "%.*s", (int)sizeof output->error - 1,
             error.message);
    script_clean_text(output->error, false);
}
