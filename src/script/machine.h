/* A script as it runs: one Lua state, with a budget of work and memory. Whatever the script does,
 * it can only fail; the machine then keeps the cause, and does nothing more. */
#ifndef FLOWSTATE_SCRIPT_MACHINE_H
#define FLOWSTATE_SCRIPT_MACHINE_H

#include "script/script.h"

#include <lua.h>
#include <stdint.h>

typedef struct Machine Machine;

typedef struct MachineStart {
    uint64_t seed;        /* of math.random */
    const double *values; /* of the constants */
    Script *declared;     /* in place of values: where to list the constants that it declares */
} MachineStart;

/* Runs the lines outside the script's functions. NULL if memory is short. */
Machine *machine_create(const Script *script, MachineStart start);

/* An exact copy, which may be used on another thread. NULL if memory is short. */
Machine *machine_clone(Machine *machine);
void machine_destroy(Machine *machine);

/* Lasts, and stays up to date, as long as the machine. */
const ScriptOutput *machine_output(const Machine *machine);

/* Calls a function that may use Lua, and raise its errors. */
typedef void (*MachineTask)(lua_State *lua, void *context);
void machine_run(Machine *machine, MachineTask task, void *context);

void machine_set_constant(Machine *machine, int index, double value);

/* Calls the script's rate() with what `push_signals` pushes. This ends a step: the budget grows,
 * and the output gets what was printed. 0 if the script has failed. */
double machine_ask_rate(Machine *machine, MachineTask push_signals, void *context);

/* For a function that a script calls. It stops the script if the budget cannot pay for so many
 * instructions. */
void machine_charge(lua_State *lua, double work);

/* Lua's pairs(), in an order that is the same in every run. */
int ordered_pairs(lua_State *lua);

#endif
