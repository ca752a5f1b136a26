/* Lua cannot copy a state, and its objects point to one another. So a machine and its clones take
 * turns in one home, at one address, and each keeps a copy of the heap while another is there. */
#include "common/names.h"
#include "platform/turns.h"
#include "script/parts.h"

#include <math.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#define MOST_WORK_SAVED 1000000
#define WORK_A_STEP 20000
#define WORK_MESSAGE                                                                               \
    "this takes too long. Does a loop never end? A script may do 20,000 instructions a step, and " \
    "save up to 1,000,000"
#define DEPTH_MESSAGE "functions call each other over 1,000 deep. Does one call itself for ever?"
#define MEMORY_MESSAGE "this takes too much memory. A script may keep 4 MB"
#define STRING_MESSAGE "this takes too much memory. A string may have 64 kB"

enum {
    CHECK_INTERVAL = 100, /* instructions */
    MAX_DEPTH = 1000,
    MAX_KEPT_BYTES = 4 << 20,
    COLLECTING_BYTES = 2 * MAX_KEPT_BYTES, /* garbage included */
    COLLECTOR_PAUSE = 400,
    STRING_HEADER_BYTES = 2 * sizeof(void *) + 9,
    SHORT_STRING_BYTES = 64,
    SLOW_STRING_BYTES = 4096,
};

struct Home {
    Heap *heap;
    lua_State *lua;
    Machine *resident;
    int machine_count;
    Turns turns;
    jmp_buf way_out;
};

static Home *home_of(lua_State *lua)
{
    return *(Home **)lua_getextraspace(lua);
}

Machine *machine_of(lua_State *lua)
{
    return home_of(lua)->resident;
}

uint32_t object_number(lua_State *lua, int index)
{
    return heap_number_of(home_of(lua)->heap, lua_topointer(lua, index));
}

/* It jumps past Lua altogether, so that no pcall() can catch it. That state is never used again. */
_Noreturn static void stop(lua_State *lua, int line, const char *cause)
{
    machine_fail(machine_of(lua), line, cause);
    longjmp(home_of(lua)->way_out, 1);
}

void machine_charge(lua_State *lua, double work)
{
    Machine *machine = machine_of(lua);
    machine->work_left -= fmax(work, 0);
    if (machine->work_left < 0) {
        stop(lua, present_line(lua), WORK_MESSAGE);
    }
}

/* NULL if there is none. */
static const char *memory_problem(const Machine *machine)
{
    if (machine->longest_string > MAX_STRING_BYTES) {
        return STRING_MESSAGE;
    }
    return machine->is_out_of_memory ? MEMORY_MESSAGE : NULL;
}

static void watch(lua_State *lua, lua_Debug *event);

static void watch_every(lua_State *lua, int instructions)
{
    lua_sethook(lua, watch, LUA_MASKCOUNT | LUA_MASKRET, instructions);
}

static void check_budget(lua_State *lua)
{
    Machine *machine = machine_of(lua);
    const Heap *heap = machine->home->heap;
    lua_Debug unused;
    if (lua_getstack(lua, MAX_DEPTH, &unused)) {
        stop(lua, present_line(lua), DEPTH_MESSAGE);
    }
    if (heap_bytes_in_use(heap) > COLLECTING_BYTES) {
        lua_gc(lua, LUA_GCCOLLECT);
        machine->is_out_of_memory |= heap_bytes_in_use(heap) > MAX_KEPT_BYTES;
    }
    if (memory_problem(machine) != NULL) {
        stop(lua, present_line(lua), memory_problem(machine));
    }
    /* One instruction can compare two whole strings, so long ones make every instruction dearer. */
    const size_t weight = 1 + machine->longest_string / SLOW_STRING_BYTES;
    machine_charge(lua, (double)lua_gethookcount(lua) * (double)weight);
    if (lua_gethookcount(lua) != CHECK_INTERVAL) {
        watch_every(lua, CHECK_INTERVAL);
    }
}

/* Every return is looked at too, because a coroutine may end before its count is due. */
static void watch(lua_State *lua, lua_Debug *event)
{
    Machine *machine = machine_of(lua);
    lua_Debug unused;
    if (event->event == LUA_HOOKCOUNT || machine->work_left < 0 ||
        memory_problem(machine) != NULL) {
        check_budget(lua);
    } else if (!lua_getstack(lua, 2, &unused) && lua_getinfo(lua, "l", event) &&
               event->currentline > 0) {
        machine->return_line = event->currentline;
    }
}

/* Lua is in no state to be asked for its line here, so a problem waits for the next instruction. */
static void *allocate(void *context, void *block, size_t old_size, size_t new_size)
{
    Home *home = context;
    Machine *machine = home->resident;
    const size_t type = block == NULL ? old_size : LUA_TNIL; /* as lua_Alloc is described */
    void *moved = heap_resize(home->heap, block, block != NULL ? old_size : 0, new_size);
    if (new_size == 0) {
        return NULL;
    }
    if (type == LUA_TSTRING && new_size > STRING_HEADER_BYTES + SHORT_STRING_BYTES) {
        const size_t length = new_size - STRING_HEADER_BYTES;
        machine->work_left -= (double)length / BYTES_AN_INSTRUCTION;
        machine->longest_string =
            length > machine->longest_string ? length : machine->longest_string;
    } else if (type == LUA_TTHREAD) {
        machine->work_left -= CHECK_INTERVAL; /* as it may end before it is first checked */
    } else if (new_size > MAX_STRING_BYTES) {
        machine->work_left -= (double)new_size / (4 * BYTES_AN_INSTRUCTION);
    }
    machine->is_out_of_memory |= moved == NULL;
    if (home->lua != NULL &&
        (memory_problem(machine) != NULL || heap_bytes_in_use(home->heap) > COLLECTING_BYTES)) {
        watch_every(home->lua, 1);
    }
    return moved;
}

static int note_error(lua_State *lua)
{
    machine_fail(machine_of(lua), present_line(lua),
                 lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "error() was given no text");
    return 1;
}

typedef struct Call {
    MachineTask task;
    void *context;
} Call;

static int make_call(lua_State *lua)
{
    const Call *call = lua_touserdata(lua, 1);
    lua_pop(lua, 1);
    call->task(lua, call->context);
    return 0;
}

static void call_protected(Home *home, Call *call)
{
    if (setjmp(home->way_out) != 0) {
        return;
    }
    lua_pushcfunction(home->lua, make_call);
    lua_pushlightuserdata(home->lua, call);
    const int status = lua_pcall(home->lua, 1, 0, 1);
    const char *problem = memory_problem(home->resident);
    if (problem != NULL || status != LUA_OK) {
        machine_fail(home->resident, 0, problem != NULL ? problem : DEPTH_MESSAGE);
    }
}

/* False if memory is short. */
static bool move_in(Machine *machine)
{
    Home *home = machine->home;
    if (home->resident != machine) {
        if (home->resident != NULL && !heap_save(home->heap, &home->resident->saved_heap)) {
            return false;
        }
        heap_restore(home->heap, machine->saved_heap);
        home->resident = machine;
    }
    return true;
}

void machine_run(Machine *machine, MachineTask task, void *context)
{
    if (machine->output.error[0] != '\0') {
        return;
    }
    turns_take(&machine->home->turns);
    if (move_in(machine)) {
        call_protected(machine->home, &(Call){task, context});
    } else {
        machine_fail(machine, 0, "the computer is out of memory");
    }
    turns_end(&machine->home->turns);
}

static void start_script(lua_State *lua, void *context)
{
    Machine *machine = context;
    const char *text = machine->script->text;
    text +=
        name_begins_with(text, "#!") ? strcspn(text, "\r\n") : 0; /* as Lua's own program allows */
    open_standard_library(lua, machine->start.seed);
    open_controller_functions(lua);
    if (luaL_loadbufferx(lua, text, strlen(text), "=" CHUNK_NAME, "t") != LUA_OK) {
        lua_error(lua);
    }
    watch_every(lua, CHECK_INTERVAL);
    lua_call(lua, 0, 0);
    if (lua_getglobal(lua, "rate") != LUA_TFUNCTION) {
        luaL_error(lua,
                   "it needs a function that begins 'function rate(signals)', without 'local'");
    }
}

Machine *machine_create(const Script *script, MachineStart start)
{
    Machine *machine = malloc(sizeof *machine);
    Home *home = calloc(1, sizeof *home);
    if (machine == NULL || home == NULL || (home->heap = heap_create()) == NULL) {
        free(home);
        free(machine);
        return NULL;
    }
    *machine = (Machine){home, .script = script, .start = start, .work_left = MOST_WORK_SAVED};
    for (int i = 0; i < MAX_PUBLISHED; i++) {
        machine->output.published[i] = NAN;
    }
    home->resident = machine;
    home->machine_count = 1;
    turns_open(&home->turns);
    home->lua = lua_newstate(allocate, home); /* an empty heap has room for it */
    *(Home **)lua_getextraspace(home->lua) = home;
    lua_gc(home->lua, LUA_GCINC, COLLECTOR_PAUSE, 0, 0);
    lua_pushcfunction(home->lua, note_error); /* stays at index 1 */
    machine_run(machine, start_script, machine);
    machine->has_started = true;
    return machine;
}

Machine *machine_clone(Machine *machine)
{
    Home *home = machine->home;
    Machine *clone = malloc(sizeof *clone);
    if (clone == NULL) {
        return NULL;
    }
    turns_take(&home->turns);
    *clone = *machine;
    clone->saved_heap = NULL;
    if (move_in(machine) && heap_save(home->heap, &clone->saved_heap)) {
        home->machine_count++;
    } else {
        free(clone);
        clone = NULL;
    }
    turns_end(&home->turns);
    return clone;
}

void machine_destroy(Machine *machine)
{
    if (machine == NULL) {
        return;
    }
    Home *home = machine->home;
    turns_take(&home->turns);
    home->resident = home->resident != machine ? home->resident : NULL;
    const bool is_last = --home->machine_count == 0;
    turns_end(&home->turns);
    if (is_last) {
        turns_close(&home->turns);
        free(home->heap); /* all that Lua has is in it */
        free(home);
    }
    free(machine->saved_heap);
    free(machine);
}

const ScriptOutput *machine_output(const Machine *machine)
{
    return &machine->output;
}

typedef struct NewValue {
    const Constant *constant;
    double value;
} NewValue;

static void change_constant(lua_State *lua, void *context)
{
    const NewValue *change = context;
    set_constant(lua, change->constant, change->value);
}

void machine_set_constant(Machine *machine, int index, double value)
{
    machine_run(machine, change_constant, &(NewValue){&machine->script->constants[index], value});
}

typedef struct RateCall {
    Call push_signals;
    double rate;
} RateCall;

/* What is wrong with the value on top of the stack as a rate; NULL if nothing is. */
static const char *describe_bad_rate(lua_State *lua)
{
    if (lua_isnil(lua, -1)) {
        return "nothing";
    }
    if (lua_type(lua, -1) != LUA_TNUMBER) {
        return lua_pushfstring(lua, "a %s", luaL_typename(lua, -1));
    }
    if (isinf(lua_tonumber(lua, -1))) {
        return "infinity, as from dividing by 0";
    }
    return isnan(lua_tonumber(lua, -1)) ? "NaN (not a number), as from 0 / 0" : NULL;
}

static void call_rate(lua_State *lua, void *context)
{
    RateCall *call = context;
    if (lua_getglobal(lua, "rate") != LUA_TFUNCTION) {
        stop(lua, 0, "rate is no longer a function. Give the variable 'rate' another name");
    }
    call->push_signals.task(lua, call->push_signals.context);
    lua_call(lua, 1, 1);
    const char *found = describe_bad_rate(lua);
    if (found != NULL) {
        const int line = machine_of(lua)->return_line;
        stop(lua, line,
             lua_pushfstring(lua, "rate() must return a number, but returned %s", found));
    }
    call->rate = lua_tonumber(lua, -1);
}

double machine_ask_rate(Machine *machine, MachineTask push_signals, void *context)
{
    RateCall call = {{push_signals, context}, 0};
    machine_run(machine, call_rate, &call);
    machine->work_left = fmin(machine->work_left + WORK_A_STEP, MOST_WORK_SAVED);
    memcpy(machine->output.printed, machine->printing, strlen(machine->printing) + 1);
    machine->printing[0] = '\0';
    return call.rate;
}
