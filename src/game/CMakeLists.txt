add_library(flowstate_game STATIC enemies.c game.c player.c projectiles.c spawner.c
    arcade/ally.c arcade/arcade.c arcade/entrances.c arcade/attacks.c arcade/harm.c arcade/rewards.c
    arcade/tutorial.c arcade/waves.c)
target_link_libraries(flowstate_game PUBLIC flowstate_difficulty)
