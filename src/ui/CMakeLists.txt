pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18)

add_library(flowstate_ui STATIC
    controls.c keys.c pacer.c screen.c window.c
    arena/arena.c arena/effects.c arena/figures.c
    hud/cards.c hud/flow_chart.c hud/hud.c hud/layout.c hud/performance_card.c hud/time_plot.c
    hud/top_bar.c hud/widgets.c
    paint/canvas.c paint/shapes.c paint/sprite.c paint/text.c
    screens/overlays.c screens/play.c)
embed(flowstate_ui plain_font fonts/JetBrainsMono-Medium.ttf)
embed(flowstate_ui bold_font fonts/JetBrainsMono-ExtraBold.ttf)
target_link_libraries(flowstate_ui PUBLIC flowstate_run PRIVATE PkgConfig::SDL)
