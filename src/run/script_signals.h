/* What a script is shown of a run. Each function is a MachineTask. */
#ifndef FLOWSTATE_RUN_SCRIPT_SIGNALS_H
#define FLOWSTATE_RUN_SCRIPT_SIGNALS_H

#include <lua.h>

/* Once, before the other two. */
void prepare_signals(lua_State *lua, void *unused);

/* The context points to a pointer to the frame. */
void push_signals(lua_State *lua, void *context);

/* The context is an fs_outcome. */
void call_observe(lua_State *lua, void *context);

#endif
