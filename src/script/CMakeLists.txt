pkg_search_module(LUA REQUIRED lua5.4 lua-5.4 lua54 lua<5.5)

add_library(flowstate_script STATIC controller_functions.c faults.c heap.c machine.c ordering.c
    pattern_work.c script.c script_math.c standard_library.c)
target_include_directories(flowstate_script SYSTEM PUBLIC ${LUA_INCLUDE_DIRS})
target_link_libraries(flowstate_script PUBLIC flowstate_common)

# Lua's ^ can be given our own pow() only if Lua is linked statically. With a shared Lua it uses the
# system's, and a script's last digits may differ from another system's.
list(GET LUA_LIBRARIES 0 name)
find_library(LUA_STATIC_LIBRARY lib${name}.a HINTS ${LUA_LIBRARY_DIRS} ${LUA_LIBDIR} NO_CMAKE_FIND_ROOT_PATH)
if(LUA_STATIC_LIBRARY AND NOT APPLE)
    target_link_libraries(flowstate_script PUBLIC ${LUA_STATIC_LIBRARY} m)
    target_link_options(flowstate_script PUBLIC LINKER:--wrap=pow)
    set_source_files_properties(script_math.c PROPERTIES COMPILE_OPTIONS -fno-lto)
else()
    target_link_libraries(flowstate_script PUBLIC ${LUA_LINK_LIBRARIES})
endif()
