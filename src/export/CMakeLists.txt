pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET GLOBAL libpng)

add_library(flowstate_export STATIC
    balance_csv.c csv.c curve.c log_text.c panes_csv.c screenshot.c standings.c
    summary_text.c video.c yuv.c
    report/charts.c report/contrast_section.c report/log_page.c report/page.c report/report.c
    report/tournament_page.c)
if(NOT EMSCRIPTEN) # which has src/web/video.c
    target_sources(flowstate_export PRIVATE avi.c ffmpeg.c video_ffmpeg.c)
endif()
embed(flowstate_export report_style assets/report.css)
target_link_libraries(flowstate_export
    PUBLIC flowstate_logs flowstate_store flowstate_tournament
    PRIVATE PkgConfig::JANSSON PkgConfig::PNG)
