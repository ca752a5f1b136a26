pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18)

add_library(flowstate_ui STATIC
    arena/arcade.c arena/arcade_words.c arena/arena.c arena/boss.c arena/cards.c
    arena/effect_lights.c arena/effects.c arena/enemy_shapes.c arena/floor.c arena/key_display.c
    arena/light.c arena/printed_lines.c arena/ship.c arena/sight.c arena/sprites.c
    arena/upgrade_icons.c arena/warnings.c
    compare/closing_card.c compare/compare.c compare/comparison.c compare/guided.c compare/labels.c
    compare/link.c compare/panes.c compare/setup.c compare/shared_plot.c
    home/home.c home/pictures.c
    hud/axes.c hud/cards.c hud/controller_card.c hud/flow_chart.c hud/formulas.c hud/hud.c
    hud/layout.c hud/mode_words.c hud/performance_card.c hud/presenter.c hud/six_lines.c
    hud/strip.c hud/time_plot.c hud/top_bar.c hud/view.c
    kit/bindings.c kit/canvas.c kit/control.c kit/dialog.c kit/kit.c kit/marks.c kit/painting.c
    kit/palette.c kit/plot.c kit/pointer.c kit/presses.c kit/series.c kit/shapes.c kit/sprite.c
    kit/text.c
    lab/forecast_chart.c lab/knobs.c lab/lab.c lab/page.c
    lesson/exhibits.c lesson/loop.c lesson/screen.c lesson/signal_chart.c lesson/slide.c
    lesson/state.c lesson/swapping.c lesson/words.c
    levels/board.c levels/duel.c levels/editor.c levels/edits.c levels/grid.c levels/meters.c
    levels/pair.c levels/panel.c levels/tiles.c
    menu/adaptation.c menu/binding_rows.c menu/menu.c menu/pages.c menu/results.c menu/rows.c
    play/help.c play/play.c
    recordings/recordings.c recordings/saved_dialog.c recordings/text_exports.c
    recordings/video_export.c
    replay/replay.c replay/watch.c
    scripts/chooser.c
    summary/page.c summary/screen.c
    system/keyboard.c
    tournament/setup.c tournament/standings.c)
if(NOT EMSCRIPTEN) # which has src/web
    target_sources(flowstate_ui PRIVATE
        system/desktop.c system/devices.c system/dragging.c system/speaker.c system/window.c)
endif()
target_compile_definitions(flowstate_ui PRIVATE SDL_MAIN_HANDLED)
embed(flowstate_ui plain_font fonts/JetBrainsMono-Medium.ttf)
embed(flowstate_ui bold_font fonts/JetBrainsMono-ExtraBold.ttf)
target_link_libraries(flowstate_ui
    PUBLIC flowstate_export flowstate_lesson flowstate_sound
    PRIVATE PkgConfig::SDL)
