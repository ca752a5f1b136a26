/* The part of Lua's library that a script has. Lua counts no instructions inside its own functions,
 * so each that can take long is charged for its work before it begins. */
#include "common/names.h"
#include "script/parts.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

/* Each function here that stands before one of Lua's has that one as its first upvalue. */
static int call_original(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int charged_by_size(lua_State *lua)
{
    double work = lua_gettop(lua);
    for (int i = lua_gettop(lua); i > 0; i--) {
        work +=
            lua_type(lua, i) == LUA_TSTRING ? (double)lua_rawlen(lua, i) / BYTES_AN_INSTRUCTION : 0;
    }
    machine_charge(lua, work);
    const int results = call_original(lua);
    machine_charge(lua, results);
    return results;
}

static int repeat(lua_State *lua)
{
    machine_charge(lua, (double)luaL_checkinteger(lua, 2) / 4);
    return charged_by_size(lua);
}

const char *push_as_text(lua_State *lua, int index)
{
    const int type = lua_type(lua, index);
    if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index))) {
        return lua_pushliteral(lua, "nan"); /* its sign depends on the processor */
    }
    if (type >= LUA_TTABLE) {
        if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) {
            return lua_pushfstring(lua, "a %s", lua_typename(lua, type));
        }
        lua_pop(lua, 1);
    }
    return luaL_tolstring(lua, index, NULL);
}

static int to_string(lua_State *lua)
{
    luaL_checkany(lua, 1);
    push_as_text(lua, 1);
    return 1;
}

/* It would otherwise show addresses, which differ from run to run. */
static int format(lua_State *lua)
{
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 1, &length);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '%') {
            i += 1 + strspn(text + i + 1, "-+ #.0123456789");
            luaL_argcheck(lua, text[i] != 'p', 1, "a script has no addresses for %p");
        }
    }
    for (int i = lua_gettop(lua); i > 1; i--) {
        if (lua_type(lua, i) >= LUA_TTABLE) {
            push_as_text(lua, i);
            lua_replace(lua, i);
        }
    }
    machine_charge(lua, 20.0 * lua_gettop(lua));
    return charged_by_size(lua);
}

/* These have string.find as their second upvalue. */
static void charge_for_pattern(lua_State *lua, bool may_be_anchored)
{
    machine_charge(lua,
                   pattern_work(lua, lua_tocfunction(lua, lua_upvalueindex(2)), may_be_anchored));
}

static int match(lua_State *lua)
{
    charge_for_pattern(lua, true);
    return charged_by_size(lua);
}

static int find(lua_State *lua)
{
    if (!lua_toboolean(lua, 4)) {
        return match(lua);
    }
    machine_charge(lua, (double)lua_rawlen(lua, 1) * (1 + (double)lua_rawlen(lua, 2) / 64) / 2);
    return call_original(lua);
}

/* Each match reads all of a replacement that is text. */
static int substitute(lua_State *lua)
{
    if (lua_type(lua, 3) == LUA_TSTRING) {
        machine_charge(lua, (double)lua_rawlen(lua, 1) * (double)lua_rawlen(lua, 3) / 4);
    }
    return match(lua);
}

/* After the last match, Lua's own iterator would search again at every call. */
static int next_match(lua_State *lua)
{
    if (lua_isnil(lua, lua_upvalueindex(1))) {
        return 0;
    }
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushnil(lua);
    lua_replace(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_call(lua, 0, LUA_MULTRET);
    if (lua_gettop(lua) > 1) {
        lua_copy(lua, 1, lua_upvalueindex(1));
    }
    return lua_gettop(lua) - 1;
}

static int match_each(lua_State *lua)
{
    charge_for_pattern(lua, false);
    call_original(lua);
    lua_pushcclosure(lua, next_match, 1);
    return 1;
}

/* With __len, a list could give one length to be charged for and another to be used. */
static lua_Integer list_length(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, "__len") == LUA_TNIL, 1,
                  "a script's list may not have __len");
    return (lua_Integer)lua_rawlen(lua, 1);
}

/* For the items from one argument to another, which default to the ends of the list. */
static void charge_for_items(lua_State *lua, int first_argument, int last_argument)
{
    const lua_Integer last = luaL_optinteger(lua, last_argument, list_length(lua));
    machine_charge(lua, (double)last - (double)luaL_optinteger(lua, first_argument, 1));
}

static int shift_items(lua_State *lua, bool has_position)
{
    const double length = (double)list_length(lua);
    machine_charge(lua, has_position ? length - (double)luaL_checkinteger(lua, 2) : 0);
    return call_original(lua);
}

static int insert(lua_State *lua)
{
    return shift_items(lua, lua_gettop(lua) > 2);
}

static int remove_item(lua_State *lua)
{
    return shift_items(lua, !lua_isnoneornil(lua, 2));
}

static int concatenate(lua_State *lua)
{
    charge_for_items(lua, 3, 4);
    return call_original(lua);
}

static int take_range(lua_State *lua)
{
    charge_for_items(lua, 2, 3);
    return call_original(lua);
}

/* When the collector runs differs from system to system, so a script must not be able to tell. */
static int set_metatable(lua_State *lua)
{
    static const char *const refused[] = {"__gc", "__mode"};
    for (int i = 0; i < COUNT_OF(refused) && lua_istable(lua, 2); i++) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL) {
            return luaL_error(lua, "a script's metatable may not have %s", refused[i]);
        }
        lua_pop(lua, 1);
    }
    return call_original(lua);
}

/* With no seed, Lua's own would take one from the clock. */
static int seed_random(lua_State *lua)
{
    if (lua_gettop(lua) == 0) {
        return 0;
    }
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, 0);
    return 0;
}

/* A function of NULL is taken away. The string library is open before any of these is changed. */
static const struct {
    const char *library;
    const char *name;
    lua_CFunction function;
} changes[] = {
    {"_G", "collectgarbage", NULL},
    {"_G", "dofile", NULL},
    {"_G", "load", NULL},
    {"_G", "loadfile", NULL},
    {"_G", "warn", NULL},
    {"_G", "setmetatable", set_metatable},
    {"_G", "tonumber", charged_by_size},
    {"_G", "tostring", to_string},
    {"math", "randomseed", seed_random},
    {"string", "dump", NULL},
    {"string", "pack", NULL},
    {"string", "packsize", NULL},
    {"string", "unpack", NULL},
    {"string", "byte", charged_by_size},
    {"string", "find", find},
    {"string", "format", format},
    {"string", "gmatch", match_each},
    {"string", "gsub", substitute},
    {"string", "match", match},
    {"string", "rep", repeat},
    {"table", "concat", concatenate},
    {"table", "insert", insert},
    {"table", "move", take_range},
    {"table", "remove", remove_item},
    {"table", "unpack", take_range},
    {"utf8", "codepoint", charged_by_size},
    {"utf8", "len", charged_by_size},
    {"utf8", "offset", charged_by_size},
};

static void change_functions(lua_State *lua)
{
    lua_getglobal(lua, "string");
    lua_getfield(lua, -1, "find");
    const int find_index = lua_gettop(lua);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        lua_getglobal(lua, changes[i].library);
        if (changes[i].function != NULL) {
            lua_getfield(lua, -1, changes[i].name);
            lua_pushvalue(lua, find_index);
            lua_pushcclosure(lua, changes[i].function, 2);
        } else {
            lua_pushnil(lua);
        }
        lua_setfield(lua, -2, changes[i].name);
        lua_pop(lua, 1);
    }
}

void open_standard_library(lua_State *lua, uint64_t seed)
{
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},  {"coroutine", luaopen_coroutine}, {"math", luaopen_math},
        {"string", luaopen_string}, {"table", luaopen_table},         {"utf8", luaopen_utf8}};
    for (int i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    }
    change_functions(lua);
    open_ordering(lua);
    open_portable_math(lua);
    lua_getglobal(lua, "math");
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, (lua_Integer)(seed >> 1));
    lua_pushinteger(lua, (lua_Integer)(seed & 1));
    lua_call(lua, 2, 0);
    lua_settop(lua, 0);
}
