add_library(flowstate_game STATIC enemies.c game.c player.c projectiles.c spawner.c upgrades.c
    arcade/ally.c arcade/arcade.c arcade/attacks.c arcade/choice.c arcade/crowd.c arcade/entrances.c
    arcade/gaits.c arcade/gun.c arcade/harm.c arcade/powers.c arcade/rewards.c arcade/ruts.c
    arcade/ship.c arcade/tutorial.c arcade/waves.c arcade/wounds.c)
target_link_libraries(flowstate_game PUBLIC flowstate_difficulty)
