/* What the files of the sandbox share. */
#ifndef FLOWSTATE_SCRIPT_PARTS_H
#define FLOWSTATE_SCRIPT_PARTS_H

#include "script/heap.h"
#include "script/machine.h"

#include <lauxlib.h>

/* Work is counted in Lua's instructions. Copying or reading so many bytes counts as one. */
enum { BYTES_AN_INSTRUCTION = 16, MAX_STRING_BYTES = 64 * 1024 };

typedef struct Home Home;

struct Machine {
    Home *home;
    void *saved_heap; /* its memory, while a clone has the home */
    const Script *script;
    MachineStart start;
    bool has_started; /* the lines outside its functions have run */
    double work_left;
    size_t longest_string;
    bool is_out_of_memory;
    int return_line; /* of the last return from rate() */
    ScriptOutput output;
    char printing[sizeof(((ScriptOutput *)NULL)->printed)]; /* since the last step */
};

Machine *machine_of(lua_State *lua);

/* The place of a table, a function or a coroutine in the order in which they were made. */
uint32_t object_number(lua_State *lua, int index);

/* Pushes any value as text, as tostring() would, but with no address in it. */
const char *push_as_text(lua_State *lua, int index);

void set_constant(lua_State *lua, const Constant *constant, double value);

/* Each of these adds to the globals. */
void open_standard_library(lua_State *lua, uint64_t seed);
void open_ordering(lua_State *lua);
void open_portable_math(lua_State *lua);
void open_controller_functions(lua_State *lua);

/* The most work that matching the pattern at index 2 to the text at index 1 can take. `find` is
 * Lua's own string.find. */
double pattern_work(lua_State *lua, lua_CFunction find, bool may_be_anchored);

/* The innermost line of the script that is running; 0 if none is. */
int present_line(lua_State *lua);

/* Sets the machine's error, unless it has one. A place that Lua has put in the cause wins over
 * `line`. */
void machine_fail(Machine *machine, int line, const char *cause);

#define CHUNK_NAME "script"

#endif
