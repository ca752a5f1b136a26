/* pairs, next and table.sort. Lua's own depend on addresses and the clock, so they can give another
 * order in each run. Keys here go false, true, numbers, strings, and then by age. */
#include "script/parts.h"

/* Compares the two values on top of the stack. */
typedef bool (*ComesBefore)(lua_State *lua);

static bool key_comes_before(lua_State *lua)
{
    const int type = lua_type(lua, -2);
    if (type != lua_type(lua, -1)) {
        return type < lua_type(lua, -1);
    }
    if (type == LUA_TBOOLEAN) {
        return lua_toboolean(lua, -2) < lua_toboolean(lua, -1);
    }
    if (type == LUA_TNUMBER || type == LUA_TSTRING) {
        return lua_compare(lua, -2, -1, LUA_OPLT);
    }
    if (object_number(lua, -2) != object_number(lua, -1)) {
        return object_number(lua, -2) < object_number(lua, -1);
    }
    return (uintptr_t)lua_topointer(lua, -2) < (uintptr_t)lua_topointer(lua, -1); /* Lua's own */
}

/* The script's function for that, if it gave one, is at index 2. */
static bool item_comes_before(lua_State *lua)
{
    if (lua_isnil(lua, 2)) {
        return lua_compare(lua, -2, -1, LUA_OPLT);
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -3);
    lua_pushvalue(lua, -3);
    lua_call(lua, 2, 1);
    const bool is_before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return is_before;
}

/* Merges two sorted stretches of the list at index 1, by way of the table at index 3. */
static void merge(lua_State *lua, lua_Integer first, lua_Integer middle, lua_Integer end,
                  ComesBefore comes_before)
{
    for (lua_Integer i = first; i < middle; i++) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, i - first + 1);
    }
    lua_Integer right = middle;
    for (lua_Integer left = first, to = first; left < middle; to++) {
        if (right < end) {
            lua_geti(lua, 1, right);
        }
        lua_rawgeti(lua, 3, left - first + 1);
        if (right < end && comes_before(lua)) {
            lua_pop(lua, 1);
            right++;
        } else {
            left++;
        }
        lua_seti(lua, 1, to);
        lua_settop(lua, 3);
    }
}

/* Of the list at index 1. Equal items keep their order. */
static void sort_list(lua_State *lua, lua_Integer count, ComesBefore comes_before)
{
    lua_settop(lua, 2);
    lua_newtable(lua);
    for (lua_Integer width = 1; width < count; width *= 2) {
        machine_charge(lua, 2 * (double)count);
        for (lua_Integer first = 1; first + width <= count; first += 2 * width) {
            const lua_Integer end = first + 2 * width;
            merge(lua, first, first + width, end <= count ? end : count + 1, comes_before);
        }
    }
}

static int sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    sort_list(lua, luaL_len(lua, 1), item_comes_before);
    return 0;
}

/* Its upvalues are the keys, the table, and how many keys it has given. */
static int next_pair(lua_State *lua)
{
    lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));
    do { /* past any key that has been removed meanwhile */
        lua_settop(lua, 0);
        lua_pushinteger(lua, ++given);
        lua_replace(lua, lua_upvalueindex(3));
        if (lua_rawgeti(lua, lua_upvalueindex(1), given) == LUA_TNIL) {
            return 1;
        }
        lua_pushvalue(lua, 1);
    } while (lua_rawget(lua, lua_upvalueindex(2)) == LUA_TNIL);
    return 2;
}

int ordered_pairs(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_insert(lua, 1);
    lua_Integer count = 0;
    const lua_Unsigned length = lua_rawlen(lua, 2);
    bool is_list = true;
    for (lua_pushnil(lua); lua_next(lua, 2);) {
        lua_copy(lua, -2, -1);
        count++;
        is_list &= lua_isinteger(lua, -1) && lua_tointeger(lua, -1) >= 1 &&
                   (lua_Unsigned)lua_tointeger(lua, -1) <= length;
        lua_rawseti(lua, 1, count);
    }
    machine_charge(lua, 4 * (double)count + 20);
    if (is_list && (lua_Unsigned)count == length) {
        for (lua_Integer key = 1; key <= count; key++) {
            lua_pushinteger(lua, key);
            lua_rawseti(lua, 1, key);
        }
    } else {
        sort_list(lua, count, key_comes_before);
    }
    lua_settop(lua, 2);
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    lua_pushvalue(lua, 2);
    lua_pushnil(lua);
    return 3;
}

static bool key_at_comes_before(lua_State *lua, int first, int second)
{
    lua_pushvalue(lua, first);
    lua_pushvalue(lua, second);
    const bool is_before = key_comes_before(lua);
    lua_pop(lua, 2);
    return is_before;
}

/* The stack has the table, the given key, the least key after it so far, and the key in hand. */
static int next_key(lua_State *lua)
{
    enum { GIVEN = 2, LEAST, IN_HAND };
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, GIVEN);
    lua_settop(lua, IN_HAND);
    int count = 0;
    for (; lua_next(lua, 1); count++) {
        lua_pop(lua, 1);
        if (key_at_comes_before(lua, GIVEN, IN_HAND) &&
            (lua_isnil(lua, LEAST) || key_at_comes_before(lua, IN_HAND, LEAST))) {
            lua_copy(lua, IN_HAND, LEAST);
        }
    }
    machine_charge(lua, 2.0 * count);
    if (lua_isnil(lua, LEAST)) {
        return 1;
    }
    lua_pushvalue(lua, LEAST);
    lua_rawget(lua, 1);
    return 2;
}

void open_ordering(lua_State *lua)
{
    lua_register(lua, "pairs", ordered_pairs);
    lua_register(lua, "next", next_key);
    lua_getglobal(lua, "table");
    lua_pushcfunction(lua, sort);
    lua_setfield(lua, -2, "sort");
    lua_pop(lua, 1);
}
