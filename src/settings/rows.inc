/* The rows of the settings table; table.c defines their forms, and the purposes that follow each
 * name. */

ONE_OF("game.rules", SETTING_BASE | PLAYERS_CHOICE, rule_set, RULES_CLASSIC, rule_set_name,
       "The rules that the other settings start from")
ONE_OF("game.preset", SETTING_BASE | PLAYERS_CHOICE | SAVED_PRESET, preset, PRESET_NORMAL, preset_name,
       "The preset that is laid over the rules")

#include "difficulty/parameters.inc"
ON_OFF("assist.aim", ASSIST, rules.assist.aim, false,
       "Turns each shot 30% of the way toward the enemy nearest its line")
ON_OFF("assist.invincible", ASSIST, rules.assist.invincible, false, "Hits cost no health")
WHOLE("assist.game_speed", ASSIST, rules.assist.game_speed, 100, 50, 100, "Percent, in steps of 10")
ON_OFF("assist.ally", ASSIST, rules.assist.ally, false, "A wingman can be summoned, in the arcade")
NUMBER("assist.ally_s", LIVE_RULE | SAVED_ASSIST, rules.assist.ally_s, 12, 1, 500,
       "How long the ally stays")
NUMBER("assist.ally_wait_s", LIVE_RULE | SAVED_ASSIST, rules.assist.ally_wait_s, 18, 0, 500,
       "How long until the ally can be called again")
ON_OFF("assist.auto_fire", ASSIST, rules.assist.auto_fire, false,
       "Fires whenever there is an enemy")

NUMBER("arena.width", RULE, rules.arena.width, 800, 200, 4000, "In the game's own pixels")
NUMBER("arena.height", RULE, rules.arena.height, 480, 200, 4000, "In the game's own pixels")

NUMBER("player.size", RULE, rules.player.size, 24, 4, 100,
       "The side of the square that enemies touch")
NUMBER("player.start_x", RULE, rules.player.start_x, 390, 0, 4000, "Where its left edge starts")
NUMBER("player.start_y", RULE, rules.player.start_y, 220, 0, 4000, "Where its top edge starts")
NUMBER("player.speed", RULE, rules.player.speed, 280, 0, 2000, "Pixels a second, in any direction")
NUMBER("player.fire_rate", RULE, rules.player.fire_rate, 10, 0.1, 60, "The most shots in a second")
NUMBER("player.health", RULE, rules.player.health, 100, 1, 10000, "The health of each life, in the arcade")
WHOLE("player.lives", RULE, rules.player.lives, 3, 1, 99, "Lives at the start of an arcade game")
NUMBER("player.life_every", RULE, rules.player.life_every, 40000, 100, 1000000000,
       "Points that earn a life, up to two more than at the start")
NUMBER("player.safe_s", RULE, rules.player.safe_s, 1, 0, 60,
       "How long nothing can hurt after a hit")
NUMBER("player.dash_wait_s", RULE, rules.player.dash_wait_s, 2, 0, 500,
       "From one dash to the next, in the arcade")
NUMBER("player.stand_every", RULE, rules.player.stand_every, 16, 0, 100000,
       "Threats to clear at m = 1 to charge the last stand again; 0 is no last stand")

NUMBER("projectile.width", RULE, rules.projectile.width, 6, 1, 100, "Across its path")
NUMBER("projectile.length", RULE, rules.projectile.length, 10, 1, 100, "Along its path")
NUMBER("projectile.speed", RULE, rules.projectile.speed, 360, 10, 100000, "Pixels a second")
NUMBER("projectile.range", RULE, rules.projectile.range, 400, 10, 100000, "How far it flies, in the arcade")

NUMBER("enemy.size", RULE, rules.enemy.size, 24, 4, 100, "The side of its square")
NUMBER("enemy.score", RULE, rules.enemy.score, 100, 0, 100000, "A kill scores this times m")
WHOLE("enemy.opening_count", RULE, rules.enemy.opening_count, 0, 0, MAX_ENEMIES,
      "Enemies spread over the arena's top third at the start")
ON_OFF("enemy.dither_health", RULE, rules.enemy.dither_health, true,
       "Each is born short of up to one shot's damage, so shots to kill rise smoothly")

ON_OFF("waves.enabled", RULE, rules.waves.enabled, false,
       "The arcade: waves, health and pickups, in place of [enemy]'s endless stream")
ON_OFF("waves.endless", RULE, rules.waves.endless, false,
       "Go on past the last wave without an ending")
WHOLE("waves.first", RULE, rules.waves.first, 1, 1, 1000, "The wave to begin with")
NUMBER("waves.rest_s", RULE, rules.waves.rest_s, 3.5, 0.1, 60, "The rest before each wave")
NUMBER("waves.still_s", RULE, rules.waves.still_s, 8, 1, 100000,
       "From wave 2, bombs fall on a player who stands still, or repeats a path, for longer")
ONE_OF("waves.practice", PLAYERS_CHOICE, rules.waves.practice, PRACTICE_OFF, practice_name,
       "Begin with the tutorial, or stay on the training ground")
WHOLE("waves.training_kind", PLAYERS_CHOICE | SETTING_LIVE, rules.waves.training_kind, 0, 0, MAX_KINDS,
      "Which kind of enemy trains, by its place in the waves file; 0 is any but a boss")

ON_OFF("upgrades.enabled", RULE, rules.upgrades.enabled, true, "Offer three after each wave of the arcade")
NUMBER("upgrades.choice_s", RULE, rules.upgrades.choice_s, 30, 1, 100000,
       "After so long, the card nearest to the player is taken")
NUMBER("upgrades.grace_s", RULE, rules.upgrades.grace_s, 15, 0, 500,
       "Seconds of fighting after an upgrade in which no mode that reads the player may raise the level")

NUMBER("drops.health_share", RULE, rules.drops.health_share, 0.037, 0, 1,
       "Health packs for each threat cleared, at full health and resources of 1")
NUMBER("drops.health", RULE, rules.drops.health, 20, 0, 10000,
       "What a pack restores; times m, where that is above 1")
NUMBER("drops.weapon_share", RULE, rules.drops.weapon_share, 0.035, 0, 1, "Power-ups for each threat cleared")
NUMBER("drops.weapon_s", RULE, rules.drops.weapon_s, 10, 1, 500, "How long a power-up lasts")
NUMBER("drops.last_s", RULE, rules.drops.last_s, 10, 1, 500, "How long a pickup lies")

WHOLE("combo.kills_a_step", RULE, rules.combo.kills_a_step, 5, 1, 1000,
      "Kills for each step up; a hit halves the count")
WHOLE("combo.most", RULE, rules.combo.most, 4, 1, 99, "The highest that it multiplies points by")

ONE_OF("bot.name", BOT, bot.name, BOT_NONE, bot_name,
       "The simulated player; with none, a person plays the window and casual plays sim")
OPTIONAL("bot.skill", BOT, bot.skill, 0, 1, "Sets every trait, in place of the name")
ONE_OF("bot.style", BOT, bot.style, STYLE_BALANCED, style_name, "How the bot likes to play")
ONE_OF("bot.hands", BOT, bot.hands, HANDS_DIRECT, hands_name,
       "How the bot aims; the second kind moves a pointer that overshoots, and fires in bursts")
OPTIONAL("bot.reaction_ms", BOT, bot.traits.reaction_ms, 0, 5000, "How late the bot acts, on average")
OPTIONAL("bot.aim_error_deg", BOT, bot.traits.aim_error_deg, 0, 90,
         "The deviation of the bot's aim with a still hand")
OPTIONAL("bot.lapse_rate", BOT, bot.traits.lapse_rate, 0, 1,
         "The chance, at each decision, of a second's inattention")
OPTIONAL("bot.fire_rate", BOT, bot.traits.fire_rate, 0.1, 60, "How many times a second the bot clicks")
OPTIONAL("bot.dodging", BOT, bot.traits.dodging, 0, 1,
         "The chance, at each decision, of stepping away from a close enemy")
ON_OFF("bot.holds_fire", BOT, bot.holds_fire, false, "The bot never lets go of the trigger")
OPTIONAL("bot.skill_after", BOT, bot.skill_after, 0, 1,
         "The skill that it changes to; wakes an idle bot")
OPTIONAL("bot.reaction_ms_after", BOT, bot.traits_after.reaction_ms, 0, 5000,
         "What bot.reaction_ms changes to")
OPTIONAL("bot.aim_error_deg_after", BOT, bot.traits_after.aim_error_deg, 0, 90,
         "What bot.aim_error_deg changes to")
OPTIONAL("bot.lapse_rate_after", BOT, bot.traits_after.lapse_rate, 0, 1,
         "What bot.lapse_rate changes to")
OPTIONAL("bot.fire_rate_after", BOT, bot.traits_after.fire_rate, 0.1, 60,
         "What bot.fire_rate changes to")
OPTIONAL("bot.dodging_after", BOT, bot.traits_after.dodging, 0, 1,
         "What bot.dodging changes to")
ONE_OF("bot.style_after", BOT, bot.style_after, 0, bot_style_after_name,
       "The style that it changes to, as when a friend takes the seat")
NUMBER("bot.change_at_s", BOT, bot.change_at_s, 30, 0, 10000000, "When the bot begins to change")
NUMBER("bot.change_over_s", BOT, bot.change_over_s, 0, 0, 10000000,
       "How long the bot takes to change; 0 is at once")

OPTIONAL("log.low", FOR_LOGS, log.low, -1e16, 1e16,
         "For predict and fit: the difficulty that stands for level 1; auto is the log's least")
OPTIONAL("log.high", FOR_LOGS, log.high, -1e16, 1e16, "For predict and fit: the difficulty that stands for level 10; auto is the log's greatest")

ON_OFF("forage.wrap_drink", FOR_LEVELS, forage.wrap_drink, false,
       "The left column and top row also drink from the far edge, as in the authors' simulator")
WHOLE("forage.max_swaps", FOR_LEVELS, forage.max_swaps, 8, 0, 8,
      "The most swaps that balancing may make in a level")
WHOLE("forage.search_games", FOR_LEVELS, forage.search_games, 12000000, 10000, 2000000000,
      "About the most games that the search plays for one level")

ONE_OF("train.reward", FOR_LEVELS, train.reward, REWARD_AUTO, reward_name,
       "Fair contests or the authors' measure; auto is the form's own, here and below")
ON_OFF("train.any_contest", FOR_LEVELS, train.any_contest, false,
       "Train swap-ranked on every pair of players and every target at once")
#include "settings/train.inc"

ON_OFF("menu.offer_tutorial", SAVED_WINDOW, offers_tutorial, true,
       "Before the arcade; answering turns it off")

WHOLE("video.width", SETTING_OF_VIEW, video.width, 1280, 320, 7680,
      "Of the window, screenshots and videos")
WHOLE("video.height", SETTING_OF_VIEW, video.height, 720, 180, 4320,
      "Of the window, screenshots and videos")
ONE_OF("video.layout", PREFERENCE, video.layout, LAYOUT_AUTO, layout_name,
       "What stands round the arena: the whole HUD, the original's six lines, nothing, a few large things, or one slim strip; auto is the strip in the arcade, and otherwise the whole HUD")
ON_OFF("video.show_keys", PREFERENCE, video.show_keys, false,
       "Show the keys that are being pressed")
ON_OFF("video.reduced_motion", PREFERENCE, video.reduced_motion, false,
       "No shake, and fewer sparks")
WHOLE("video.text_size", PREFERENCE, video.text_size, 100, 100, 150,
      "Of the menu and the arcade's words; percent")
ONE_OF("video.palette", PREFERENCE, video.palette, PALETTE_STANDARD, palette_name,
       "The colour-blind palette never needs red to be told from green")
ONE_OF("video.theme", PREFERENCE, video.theme, THEME_DARK, theme_name,
       "Light suits a washed-out projector")
OPTIONAL("video.fps", SETTING_OF_VIEW, video.fps, 1, 240,
         "Frames a second of a video; auto is 60, or 25 for a GIF")
ON_OFF("video.fullscreen", PREFERENCE, video.fullscreen, false, "Start on the full screen")
ON_OFF("video.paced", SETTING_OF_VIEW, video.paced, true,
       "Off draws one frame a tick without waiting")

WHOLE("sound.volume", PREFERENCE, sound.volume, 80, 0, 100,
      "Of all sound, in the window and in an MP4; percent")
WHOLE("sound.shots", PREFERENCE, sound.shots, 70, 0, 100, "Of the player's own gunfire; percent")
WHOLE("sound.music", PREFERENCE, sound.music, 70, 0, 100, "Of the arcade's music; percent")
