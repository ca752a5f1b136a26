cmake_minimum_required(VERSION 3.18)
project(flowstate VERSION 0.1.0 LANGUAGES C)

option(FLOWSTATE_TESTS "Build the tests, which need cmocka and pytest" OFF)
option(FLOWSTATE_STRICT "Treat warnings as errors" OFF)
option(FLOWSTATE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
set(FLOWSTATE_NOTICES "" CACHE FILEPATH "For a package: the licences of the libraries that are linked in")
set(FLOWSTATE_ICON "" CACHE FILEPATH "For Windows: the icon")
option(FLOWSTATE_FUZZ "Build the fuzzers too, which need Clang, the tests and the sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_XOPEN_SOURCE=700)

# Fused multiply-adds would make a run depend on what the optimiser chose to inline.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2
    -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wundef -Wvla)
# Clang would warn at every NAN and INFINITY.
add_compile_options($<$<C_COMPILER_ID:GNU>:-Wdouble-promotion>)
# MinGW's isnan() would warn at every double.
add_compile_options($<$<PLATFORM_ID:Windows>:-Wno-float-conversion>)
if(FLOWSTATE_STRICT)
    add_compile_options(-Werror)
endif()
if(FLOWSTATE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
else()
    # A browser has little stack. GCC is also told not to make large frames by inlining.
    set(stack_limit -Wframe-larger-than=32768 $<$<BOOL:${FLOWSTATE_STRICT}>:-Werror>
        $<$<AND:$<C_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=large-stack-frame=8192>
        $<$<AND:$<C_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=large-stack-frame-growth=0>)
endif()

if(FLOWSTATE_FUZZ)
    add_compile_definitions(FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()

# A tick is many small functions in several files; inlining across them is much of sim's speed.
include(CheckIPOSupported)
if(EMSCRIPTEN)
    add_compile_options(-sSUPPORT_LONGJMP=wasm) # for Lua's errors
    add_compile_options(-flto -msimd128) # -flto when linking would have its C library built again
    # Our whole-number constants are enums, and this Clang warns wherever one is used in a sum.
    add_compile_options(-Wno-enum-float-conversion -Wno-enum-enum-conversion)
else()
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
    if(FLOWSTATE_TESTS AND CMAKE_C_COMPILER_ID STREQUAL GNU)
        # The objects also hold plain code, so that fifty tests need not each be optimised again.
        list(TRANSFORM CMAKE_C_COMPILE_OPTIONS_IPO REPLACE -fno-fat -ffat)
        set(options_for_test_links -fno-lto)
    endif()
endif()

find_package(PkgConfig REQUIRED)
include(GNUInstallDirs)
include(cmake/Embed.cmake)

# The stack's limit is also checked after inlining across files, and does not hold for the tests.
get_directory_property(options_for_tests COMPILE_OPTIONS)
add_compile_options(${stack_limit})

# The library comes before src/ joins the include path, so it cannot reach the rest.
add_subdirectory(src/difficulty)
include_directories(src)
foreach(folder platform common game bots script settings run sound forage lesson tournament logs store
        export ui app cli web)
    add_subdirectory(src/${folder})
endforeach()
target_link_options(flowstate PRIVATE ${stack_limit})
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options_for_tests}")
add_subdirectory(packaging)

if(FLOWSTATE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
