pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.31)

add_library(flowstate_store STATIC
    file_kind.c output_file.c score_file.c
    recording/arcade_bytes.c recording/arcade_until_4.c recording/movers.c
    recording/archive.c recording/backlog.c recording/format.c
    recording/playback.c recording/recorder.c recording/scene_bytes.c recording/script_rows.c recording/tables.c)
target_compile_definitions(flowstate_store PUBLIC FLOWSTATE_VERSION="${PROJECT_VERSION}")
target_link_libraries(flowstate_store PUBLIC flowstate_forage PRIVATE PkgConfig::SQLITE)
