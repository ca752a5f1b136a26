add_library(flowstate_game STATIC enemies.c game.c player.c projectiles.c spawner.c)
target_link_libraries(flowstate_game PUBLIC flowstate_difficulty)
