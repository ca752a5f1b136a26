add_library(flowstate_platform STATIC clock.c utf8.c worker.c)
if(WIN32)
    target_sources(flowstate_platform PRIVATE
        win32/console.c win32/files.c win32/process.c win32/signals.c win32/wide.c)
else()
    # A browser's files are in memory, behind the same calls.
    target_sources(flowstate_platform PRIVATE
        posix/console.c posix/files.c posix/process.c posix/signals.c)
endif()
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(flowstate_platform PUBLIC Threads::Threads)
endif()
