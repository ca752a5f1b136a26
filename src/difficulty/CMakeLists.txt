# This folder is a project by itself, and needs only a C compiler: cmake -S src/difficulty -B DIR
cmake_minimum_required(VERSION 3.18)
project(flowstate-difficulty VERSION 0.2.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(sources
    axes.c config.c difficulty.c explain.c flow_state.c grid.c ledger.c names.c performance.c
    saving.c player/hypotheses.c player/player.c
    controllers/adaptive.c controllers/bayes.c controllers/climbs.c controllers/dda.c
    controllers/director.c controllers/elo.c controllers/flow.c controllers/quest.c
    controllers/rubberband.c controllers/staircase.c controllers/static.c controllers/table.c)

function(difficulty_library target kind)
    add_library(${target} ${kind} ${ARGN})
    target_compile_features(${target} PRIVATE c_std_11)
    target_compile_options(${target} PRIVATE
        "$<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off;-fno-math-errno;-fno-trapping-math>")
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    if(UNIX)
        target_link_libraries(${target} PUBLIC m)
    endif()
endfunction()

# For a project that builds this folder as part of itself, with its own link-time optimisation.
difficulty_library(flowstate_difficulty STATIC EXCLUDE_FROM_ALL ${sources})

if(EMSCRIPTEN AND NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    return() # it has no shared libraries
endif()

# What is installed is plain machine code, which any compiler can link.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
difficulty_library(difficulty_objects OBJECT ${sources})
target_compile_definitions(difficulty_objects PRIVATE FS_EXPORTING)
difficulty_library(difficulty SHARED $<TARGET_OBJECTS:difficulty_objects>)
difficulty_library(difficulty_static STATIC $<TARGET_OBJECTS:difficulty_objects>)
set_target_properties(difficulty difficulty_static PROPERTIES OUTPUT_NAME ${PROJECT_NAME})
if(WIN32)
    # A DLL knows nothing of visibility, and needs a list of what the header declares.
    set(header ${PROJECT_SOURCE_DIR}/include/flowstate/difficulty.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(STRINGS ${header} declarations REGEX "^[a-z].*[ *]fs_[a-z_]+\\(")
    string(REGEX MATCHALL "fs_[a-z_]+\\(" names "${declarations}")
    string(REGEX REPLACE "\\(;?" "\n" names "${names}")
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/exports.def CONTENT "EXPORTS\n${names}")
    target_sources(difficulty PRIVATE ${PROJECT_BINARY_DIR}/exports.def)
endif()
# The structs keep their sizes, so a new constant needs no new SOVERSION. test_library checks that.
set_target_properties(difficulty PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION 1)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/${PROJECT_NAME})
install(TARGETS difficulty difficulty_static EXPORT difficulty)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT difficulty
    NAMESPACE flowstate:: FILE ${PROJECT_NAME}-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(${PROJECT_NAME}-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/${PROJECT_NAME}-config-version.cmake
    DESTINATION ${package_folder})

# Relative to the file itself, so that it holds wherever --prefix puts it.
file(RELATIVE_PATH headers_from_pc
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${PROJECT_NAME}.pc.in ${PROJECT_NAME}.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/${PROJECT_NAME}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
