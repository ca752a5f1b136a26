#include "script/script.h"

#include "platform/utf8.h"
#include "script/machine.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define WORD_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"
#define BLANKS " \t\r\n"
#define LARGEST_CONSTANT 1e9

int script_constant_index(const Script *script, const char *name)
{
    for (int i = 0; i < script->constant_count; i++) {
        if (strcasecmp(script->constants[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

int script_published_index(const Script *script, const char *name)
{
    for (int i = 0; i < script->published_count; i++) {
        if (strcmp(script->published[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

/* `call` is what follows the word "publish". */
static void note_published(Script *script, const char *call)
{
    const char *quote = call + strspn(call, BLANKS "(");
    const size_t length = *quote == '"' || *quote == '\'' ? strspn(quote + 1, WORD_LETTERS) : 0;
    char name[SCRIPT_WORD_SIZE];
    if (length == 0 || length >= sizeof name || quote[length + 1] != *quote) {
        return;
    }
    snprintf(name, sizeof name, "%.*s", (int)length, quote + 1);
    if (script_published_index(script, name) < 0 && script->published_count < MAX_PUBLISHED) {
        memcpy(script->published[script->published_count++], name, sizeof name);
    }
}

/* A CSV's header is written before the script runs, so the names must be known by then. */
void script_find_published(Script *script)
{
    char quote = '\0'; /* that opened the text which is being passed over */
    for (const char *at = script->text; *at != '\0'; at++) {
        if (quote != '\0') {
            const bool is_escape = *at == '\\' && at[1] != '\0';
            if (*at == quote || *at == '\n') {
                quote = '\0';
            }
            at += is_escape;
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (strncmp(at, "--[[", 4) == 0 && strstr(at, "]]") != NULL) {
            at = strstr(at, "]]");
        } else if (strncmp(at, "--", 2) == 0) {
            at += strcspn(at, "\r\n") - 1;
        } else if (strncmp(at, "publish", strlen("publish")) == 0) {
            note_published(script, at + strlen("publish"));
        }
    }
}

bool script_find_constants(Script *script, Error *error)
{
    Machine *machine = machine_create(script, (MachineStart){.declared = script});
    if (machine == NULL) {
        return error_set(error, "out of memory");
    }
    const char *problem = machine_output(machine)->error;
    const bool is_sound = problem[0] == '\0' || error_set(error, "%s", problem);
    machine_destroy(machine);
    return is_sound;
}

const char *constant_problem(const Constant *constant)
{
    const char *name = constant->name;
    const double size = fmax(fabs(constant->least), fabs(constant->most));
    if (name[0] == '\0' || isdigit((unsigned char)name[0]) ||
        name[strspn(name, WORD_LETTERS)] != '\0') {
        return "its name must be like a variable's: letters from a to z, digits and _";
    }
    if (!(constant->most - constant->least >= fmax(1e-9, 1e-6 * size))) {
        return "its least value must be below its greatest";
    }
    if (!(constant->initial >= constant->least && constant->initial <= constant->most)) {
        return "its value must lie from its least to its greatest";
    }
    return size > LARGEST_CONSTANT ? "its range must lie within a thousand million of 0" : NULL;
}

void script_clean_text(char *text, bool keeps_lines)
{
    utf8_repair(text);
    for (unsigned char *at = (unsigned char *)text; *at != '\0'; at++) {
        if (at[0] == 0xC2 && at[1] < 0xA0) { /* U+0080 to U+009F are control characters too */
            at[0] = at[1] = ' ';
        } else if (iscntrl(*at) && !(keeps_lines && *at == '\n')) {
            *at = ' ';
        }
    }
}
