/* A script reads two or three of some fifty signals. So it gets a copy of the row, and each signal
 * becomes a Lua value only when it is read. */
#include "run/script_signals.h"

#include "run/columns.h"
#include "script/machine.h"

#include <lauxlib.h>

#define TERM_PREFIX "term_"

enum { WORK_TO_LOOK_FURTHER = 400 };

/* Their addresses are the keys of two metatables in Lua's registry. */
static const char signals_key;
static const char outcome_key;

typedef struct Signals {
    Row row;
    double seconds; /* since the attempt began */
    fs_formula formula;
} Signals;

static const char *signal_name(int index)
{
    if (index == 0) {
        return "time";
    }
    return column_for_scripts(index - 1) != NULL ? column_for_scripts(index - 1)->name : NULL;
}

static const char *outcome_name(int index)
{
    static const char *const names[] = {"cleared", "level", "margin", "age_s", "harm", NULL};
    return names[index];
}

/* The name is at index 2. */
static int refuse_name(lua_State *lua, const char *owner, NameList names)
{
    const char *name = lua_isstring(lua, 2) ? lua_tostring(lua, 2) : luaL_typename(lua, 2);
    machine_charge(lua, 10.0 * WORK_TO_LOOK_FURTHER); /* as pcall() may catch the error */
    const char *nearest = names_nearest(names, name);
    return nearest != NULL
               ? luaL_error(lua, "there is no %s.%s; did you mean '%s'?", owner, name, nearest)
               : luaL_error(lua, "there is no %s.%s", owner, name);
}

static void push_cell(lua_State *lua, Cell cell)
{
    if (cell.type == CELL_REAL) {
        lua_pushnumber(lua, cell.real);
    } else if (cell.type == CELL_WHOLE) {
        lua_pushinteger(lua, cell.whole);
    } else {
        lua_pushstring(lua, cell.type == CELL_WORD ? cell.word : "");
    }
}

/* A term of the formula, or else a column that is empty in this mode, which is nil. */
static int read_rare_signal(lua_State *lua, const Signals *signals)
{
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
    for (int term = 0;
         name_begins_with(name, TERM_PREFIX) && fs_term_name(signals->formula, term) != NULL;
         term++) {
        if (strcmp(name + strlen(TERM_PREFIX), fs_term_name(signals->formula, term)) == 0) {
            lua_pushnumber(lua, signals->row.signals.terms[term]);
            return 1;
        }
    }
    machine_charge(lua, WORK_TO_LOOK_FURTHER);
    return is_column_of_other_mode(name) ? 0 : refuse_name(lua, "signals", signal_name);
}

/* Its upvalue gives each name's index. */
static int read_signal(lua_State *lua)
{
    const Signals *signals = lua_touserdata(lua, 1);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL) {
        return read_rare_signal(lua, signals);
    }
    const int index = (int)lua_tointeger(lua, -1);
    const Column *column = index > 0 ? column_for_scripts(index - 1) : NULL;
    if (column == NULL) {
        lua_pushnumber(lua, signals->seconds);
    } else if (column->offset == offsetof(Row, bot)) { /* a bot's name would tell its skill */
        lua_pushstring(lua, signals->row.bot == BOT_NONE ? player_name(BOT_NONE) : "bot");
    } else {
        push_cell(lua, row_cell(&signals->row, column));
    }
    return 1;
}

static int refuse_change(lua_State *lua)
{
    return luaL_error(lua, "signals can only be read. To move the level, return a rate");
}

static int list_signals(lua_State *lua)
{
    machine_charge(lua, WORK_TO_LOOK_FURTHER);
    lua_pushcfunction(lua, ordered_pairs);
    lua_newtable(lua);
    for (int i = 0; signal_name(i) != NULL; i++) {
        lua_getfield(lua, 1, signal_name(i));
        lua_setfield(lua, -2, signal_name(i));
    }
    lua_call(lua, 1, 3);
    return 3;
}

static int refuse_outcome_name(lua_State *lua)
{
    return refuse_name(lua, "outcome", outcome_name);
}

/* Stores the table on top of the stack, where no script can reach it. */
static void keep_metatable(lua_State *lua, const char *key)
{
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, key);
}

void prepare_signals(lua_State *lua, void *unused)
{
    (void)unused;
    static const luaL_Reg for_signals[] = {
        {"__index", read_signal}, {"__newindex", refuse_change}, {"__pairs", list_signals}, {0}};
    lua_newtable(lua);
    lua_newtable(lua);
    for (int i = 0; signal_name(i) != NULL; i++) {
        lua_pushinteger(lua, i);
        lua_setfield(lua, -2, signal_name(i));
    }
    luaL_setfuncs(lua, for_signals, 1);
    keep_metatable(lua, &signals_key);

    lua_newtable(lua);
    lua_pushcfunction(lua, refuse_outcome_name);
    lua_setfield(lua, -2, "__index");
    keep_metatable(lua, &outcome_key);
}

void push_signals(lua_State *lua, void *context)
{
    const Frame *frame = *(const Frame **)context;
    Signals *signals = lua_newuserdatauv(lua, sizeof *signals, 0);
    signals->row = row_of(frame);
    signals->seconds = (double)(frame->tick - frame->attempt_tick) / TICKS_PER_SECOND;
    signals->formula = frame->settings->difficulty.performance.formula;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &signals_key);
    lua_setmetatable(lua, -2);
}

void call_observe(lua_State *lua, void *context)
{
    const fs_outcome *outcome = context;
    const double numbers[] = {outcome->level, outcome->margin, outcome->age_s, outcome->harm};
    if (lua_getglobal(lua, "observe") != LUA_TFUNCTION) {
        return;
    }
    lua_createtable(lua, 0, COUNT_OF(numbers) + 1);
    lua_pushboolean(lua, outcome->cleared);
    lua_setfield(lua, -2, outcome_name(0));
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        lua_pushnumber(lua, numbers[i]);
        lua_setfield(lua, -2, outcome_name(i + 1));
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &outcome_key);
    lua_setmetatable(lua, -2);
    lua_call(lua, 1, 0);
}
