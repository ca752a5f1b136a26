/* The functions that Flowstate gives a script: constant, publish, say and print. */
#include "common/names.h"
#include "script/parts.h"

#include <math.h>
#include <string.h>

enum { LONGEST_PRINTED_LINE = 2000 };

void set_constant(lua_State *lua, const Constant *constant, double value)
{
    if (value == floor(value)) {
        lua_pushinteger(lua, (lua_Integer)value); /* which prints as 65, and not as 65.0 */
    } else {
        lua_pushnumber(lua, value);
    }
    lua_setglobal(lua, constant->name);
}

/* With no range, it may be from a tenth to ten times its value. */
static Constant read_constant(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    const double value = luaL_checknumber(lua, 2);
    const bool has_range = lua_type(lua, 3) == LUA_TNUMBER;
    Constant constant = {.initial = value,
                         .least = value != 0 ? fmin(value / 10, value * 10) : -1,
                         .most = value != 0 ? fmax(value / 10, value * 10) : 1};
    if (has_range) {
        constant.least = lua_tonumber(lua, 3);
        constant.most = luaL_checknumber(lua, 4);
    }
    luaL_argcheck(lua, strlen(name) < sizeof constant.name, 1, "a name may have 23 letters");
    snprintf(constant.name, sizeof constant.name, "%s", name);
    snprintf(constant.help, sizeof constant.help, "%s",
             luaL_optstring(lua, has_range ? 5 : 3, "A constant of the script"));
    script_clean_text(constant.help, false);
    return constant;
}

static void declare(lua_State *lua, Script *script, const Constant *constant)
{
    const char *name = constant->name;
    const bool is_taken = lua_getglobal(lua, name) != LUA_TNIL || strcmp(name, "rate") == 0 ||
                          strcmp(name, "observe") == 0 || script_constant_index(script, name) >= 0;
    const char *problem = is_taken ? "that name is in use already" : constant_problem(constant);
    if (problem != NULL) {
        luaL_error(lua, "the constant '%s': %s", name, problem);
    }
    if (script->constant_count == MAX_CONSTANTS) {
        luaL_error(lua, "a script may have %d constants", MAX_CONSTANTS);
    }
    script->constants[script->constant_count++] = *constant;
}

static int constant(lua_State *lua)
{
    const Machine *machine = machine_of(lua);
    const Constant asked = read_constant(lua);
    if (machine->has_started) {
        return luaL_error(lua, "constant() must stand outside rate() and observe()");
    }
    if (machine->start.declared != NULL) {
        declare(lua, machine->start.declared, &asked);
    }
    const int index = script_constant_index(machine->script, asked.name);
    if (index < 0) {
        return luaL_error(lua, "a script must declare the same constants every time");
    }
    set_constant(lua, &machine->script->constants[index],
                 machine->start.declared != NULL ? asked.initial : machine->start.values[index]);
    return 0;
}

static int publish(lua_State *lua)
{
    Machine *machine = machine_of(lua);
    const int index = script_published_index(machine->script, luaL_checkstring(lua, 1));
    if (index < 0) {
        return luaL_error(lua,
                          "publish() takes up to %d names. Write each in quotes in the call, with "
                          "up to 23 letters from a to z, digits and _",
                          MAX_PUBLISHED);
    }
    const double value = lua_isboolean(lua, 2) ? lua_toboolean(lua, 2) : luaL_checknumber(lua, 2);
    machine->output.published[index] = fabs(value) < MOST_PUBLISHED ? value : (double)NAN;
    return 0;
}

/* Adds the arguments to a text, with spaces between. What does not fit is left off, at the end of a
 * whole character. */
static void add_arguments(lua_State *lua, char *text, size_t size)
{
    size_t used = strlen(text);
    const int count = lua_gettop(lua);
    machine_charge(lua, 10.0 * count);
    for (int i = 1; i <= count; i++) {
        const char *part = push_as_text(lua, i);
        if (i > 1 && used + 1 < size) {
            text[used++] = ' ';
        }
        size_t length = strnlen(part, size - 1 - used);
        while (length > 0 && (part[length] & 0xC0) == 0x80) {
            length--;
        }
        memcpy(text + used, part, length);
        used += length;
        text[used] = '\0';
        lua_pop(lua, 1);
    }
}

static int say(lua_State *lua)
{
    ScriptOutput *output = &machine_of(lua)->output;
    char sentence[sizeof output->sentence] = "";
    add_arguments(lua, sentence, sizeof sentence);
    script_clean_text(sentence, false);
    memcpy(output->sentence, sentence, sizeof sentence);
    return 0;
}

static int print(lua_State *lua)
{
    static const char mark[] = "(the rest of this step's lines are left out)\n";
    Machine *machine = machine_of(lua);
    char line[LONGEST_PRINTED_LINE + 1] = "";
    add_arguments(lua, line, sizeof line);
    script_clean_text(line, true);
    char *text = machine->printing;
    const size_t used = strlen(text);
    machine_charge(lua, (double)(used + strlen(line)) / (4 * BYTES_AN_INSTRUCTION));
    if (!name_ends_with(text, mark)) {
        const bool fits = used + strlen(line) + 1 + sizeof mark <= sizeof machine->printing;
        snprintf(text + used, sizeof machine->printing - used, fits ? "%s\n" : "%s",
                 fits ? line : mark);
    }
    return 0;
}

void open_controller_functions(lua_State *lua)
{
    lua_register(lua, "constant", constant);
    lua_register(lua, "publish", publish);
    lua_register(lua, "say", say);
    lua_register(lua, "print", print);
}
