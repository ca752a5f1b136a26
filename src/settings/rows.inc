/* The rows of the settings table; table.c defines their forms. */

ONE_OF("game.rules", rule_set, RULES_CLASSIC, rule_set_name,
       "The rules that the other settings start from")

#include "difficulty/parameters.inc"

NUMBER("arena.width", rules.arena.width, 800, 200, 4000, "In the game's own pixels")
NUMBER("arena.height", rules.arena.height, 480, 200, 4000, "In the game's own pixels")

NUMBER("player.size", rules.player.size, 24, 4, 100, "The side of the square that enemies touch")
NUMBER("player.start_x", rules.player.start_x, 390, 0, 4000, "Where its left edge starts")
NUMBER("player.start_y", rules.player.start_y, 220, 0, 4000, "Where its top edge starts")
NUMBER("player.speed", rules.player.speed, 280, 0, 2000, "Pixels a second, in any direction")
NUMBER("player.fire_rate", rules.player.fire_rate, 10, 0.1, 60, "The most shots in a second")

NUMBER("projectile.width", rules.projectile.width, 6, 1, 100, "Across its path")
NUMBER("projectile.length", rules.projectile.length, 10, 1, 100, "Along its path")
NUMBER("projectile.speed", rules.projectile.speed, 360, 10, 100000, "Pixels a second")

NUMBER("enemy.size", rules.enemy.size, 24, 4, 100, "The side of its square")
NUMBER("enemy.score", rules.enemy.score, 100, 0, 100000, "A kill scores this times m")
WHOLE("enemy.opening_count", rules.enemy.opening_count, 0, 0, MAX_ENEMIES,
      "Enemies spread over the arena's top third at the start")
ON_OFF("enemy.dither_health", rules.enemy.dither_health, true,
       "Each is born short of up to one shot's damage, so shots to kill rise smoothly")

ONE_OF("bot.name", bot.name, BOT_NONE, bot_name,
       "The simulated player; with none, a person plays the window and casual plays sim")
OPTIONAL("bot.skill", bot.skill, 0, 1, "Sets every trait, in place of the name")
ONE_OF("bot.style", bot.style, STYLE_BALANCED, style_name, "How it likes to play")
OPTIONAL("bot.reaction_ms", bot.traits.reaction_ms, 0, 5000, "How late it acts, on average")
OPTIONAL("bot.aim_error_deg", bot.traits.aim_error_deg, 0, 90,
         "The deviation of its aim with a still hand")
OPTIONAL("bot.lapse_rate", bot.traits.lapse_rate, 0, 1,
         "The chance, at each decision, of a second's inattention")
OPTIONAL("bot.fire_rate", bot.traits.fire_rate, 0.1, 60, "Its clicks a second")
OPTIONAL("bot.dodging", bot.traits.dodging, 0, 1,
         "The chance, at each decision, of stepping away from a close enemy")
ON_OFF("bot.holds_fire", bot.holds_fire, false, "It never lets go of the trigger")
OPTIONAL("bot.skill_after", bot.skill_after, 0, 1, "The skill that it changes to; wakes an idle bot")
ONE_OF("bot.style_after", bot.style_after, 0, bot_style_after_name,
       "The style that it changes to, as when a friend takes the seat")
NUMBER("bot.change_at_s", bot.change_at_s, 30, 0, 10000000, "When that change begins")
NUMBER("bot.change_over_s", bot.change_over_s, 0, 0, 10000000, "How long it takes; 0 is at once")

WHOLE("video.width", video.width, 1280, 320, 7680, "Of the window, screenshots and videos")
WHOLE("video.height", video.height, 720, 180, 4320, "Of the window, screenshots and videos")
ONE_OF("video.layout", video.layout, LAYOUT_FULL, layout_name,
       "What stands round the arena: the whole HUD, the lesson's six lines, or nothing")
ON_OFF("video.show_keys", video.show_keys, false, "Show the keys that are being pressed")
OPTIONAL("video.fps", video.fps, 1, 240, "Frames a second of a video; auto is 60, or 25 for a GIF")
ON_OFF("video.fullscreen", video.fullscreen, false, "Start on the full screen")
ON_OFF("video.paced", video.paced, true, "Off draws one frame a tick without waiting")
