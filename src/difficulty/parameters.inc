/* The library's rows of the settings table. Whoever includes this defines:
 *   REAL(name, purpose, field, default, least, most, help)
 *   TUNED(name, purpose, field, default, least, most, search from, search to, help)
 *   SWITCH(name, purpose, field, default, help)
 *   CHOICE(name, purpose, field, default, function that names each value, help)
 * where field is a member of fs_difficulty_config. A mode's constants are the section that has its
 * name. TUNED is a REAL that `flowstate tournament --tune` searches. The purpose is for the game's
 * settings table, in settings/table.c, and the library ignores it. */

CHOICE("difficulty.mode", PLAYERS_CHOICE | SAVED_MODE, mode, FS_MODE_DDA, fs_mode_name,
       "The controller that sets the level")
REAL("difficulty.level", PLAYERS_CHOICE, level, 5, 1, 10, "The starting level")
REAL("difficulty.min_level", BOUND, min_level, 1, 1, 10, "The level is never set below this")
REAL("difficulty.max_level", BOUND, max_level, 10, 1, 10, "The level is never set above this")
REAL("difficulty.neutral_level", CONSTANT, neutral_level, 5, 1, 10,
     "The multiplier m is (level + 5 - preset.level) / this")
REAL("difficulty.target_clear", CONSTANT, target_clear, 0.85, 0.5, 0.99,
     "The share of threats that the player should clear, in flow, bayes, staircase, elo and quest")
REAL("difficulty.first_loss", CONSTANT, first_loss, 2, 0, 9,
     "The most levels that the first lost threat can cost, within the first ten outcomes")

TUNED("dda.target", CONSTANT, dda.target, 65, 0, 100, 45, 85,
      "The performance that dda steers toward")
TUNED("dda.gain", CONSTANT, dda.gain, 0.01, 0, 10, 0.001, 0.05,
      "Levels a second for each point of error")
SWITCH("dda.backwards", CONSTANT, dda.backwards, false,
       "A fault of the original: subtract the error")

REAL("flow.neutral_challenge", CONSTANT, flow.neutral_challenge, 50, 1, 100,
     "The challenge of level 5")
REAL("flow.frustration_below", CONSTANT, flow.band_edges[0], 0.5, 0.01, 100,
     "The ratio that ends frustration")
REAL("flow.anxiety_below", CONSTANT, flow.band_edges[1], 0.7, 0.01, 100,
     "The ratio at which flow begins")
REAL("flow.relaxation_above", CONSTANT, flow.band_edges[2], 1.3, 0.01, 100,
     "The ratio at which flow ends")
REAL("flow.boredom_above", CONSTANT, flow.band_edges[3], 2, 0.01, 100,
     "The ratio past which boredom begins")
TUNED("flow.target_ratio", CONSTANT, flow.target_ratio, 1, 0.1, 10, 0.7, 1.6,
      "Flow mode divides the ratio by this before it steers")
TUNED("flow.frustration_rate", CONSTANT, flow.rates[FS_STATE_FRUSTRATION], -0.5, -10, 10, -1, 0,
      "Levels a second in frustration")
TUNED("flow.anxiety_rate", CONSTANT, flow.rates[FS_STATE_ANXIETY], -0.25, -10, 10, -0.5, 0,
      "Levels a second in anxiety")
TUNED("flow.gain", CONSTANT, flow.rates[FS_STATE_FLOW], 0.3, 0, 10, 0.05, 2,
      "Levels a second in flow are this times (ratio - 1)")
TUNED("flow.relaxation_rate", CONSTANT, flow.rates[FS_STATE_RELAXATION], 0.25, -10, 10, 0, 0.5,
      "Levels a second in relaxation")
TUNED("flow.boredom_rate", CONSTANT, flow.rates[FS_STATE_BOREDOM], 0.5, -10, 10, 0, 1,
      "Levels a second in boredom")
SWITCH("flow.outcome_guard", CONSTANT, flow.outcome_guard, true,
       "More deaths than kills is frustration, and a death rules out boredom")
SWITCH("flow.steers", CONSTANT, flow.steers, true,
       "Off is a fault of the original: flow mode only labels")
SWITCH("flow.relaxation", CONSTANT, flow.relaxation, true,
       "Off is a fault of the original: the band above flow is called anxiety")
CHOICE("flow.skill", CONSTANT, flow.skill, FS_SKILL_ESTIMATE, fs_skill_source_name,
       "What counts as skill; performance is a fault of the original")
REAL("flow.strain", CONSTANT, flow.strain, 1.6, 1.05, 3, "Each level asks this many times as much as the one below")

TUNED("adaptive.samples", CONSTANT, adaptive.samples, 10, 1, 50, 1, 20,
      "Samples of performance, a second apart, in each mean; rounded")
TUNED("adaptive.trend_weight", CONSTANT, adaptive.trend_weight, 0.5, 0, 5, 0, 1,
      "The forecast adds this share of the change from the mean before")
TUNED("adaptive.gain", CONSTANT, adaptive.gain, 0.2, 0, 10, 0.01, 1,
      "The share of the gap closed in a second")
TUNED("adaptive.target_ratio", CONSTANT, adaptive.target_ratio, 1, 0.1, 10, 0.7, 1.6,
      "The mode heads for the level at which forecast / challenge is this")

TUNED("rubberband.target", CONSTANT, rubberband.target, 65, 0, 100, 45, 85,
      "The performance that it steers toward")
TUNED("rubberband.gain", CONSTANT, rubberband.gain, 0.01, 0, 10, 0.001, 0.05,
      "Levels a second for each point of error")
TUNED("rubberband.slack", CONSTANT, rubberband.slack, 1, 0, 9, 0, 4,
      "Levels from the starting level before the band pulls")
TUNED("rubberband.pull", CONSTANT, rubberband.pull, 0.5, 0, 10, 0.01, 2,
      "Levels a second that the band pulls, for each level past the slack")

TUNED("linear.rise", CONSTANT, linear.rise, 3, -9, 9, 0, 4, "Levels that it climbs in all")
TUNED("linear.over_s", CONSTANT, linear.over_s, 180, 1, 100000, 2, 360,
      "Seconds that the climb takes")

TUNED("plateau.rise", CONSTANT, plateau.rise, 3, -9, 9, 0, 4, "Levels that it climbs in all")
TUNED("plateau.over_s", CONSTANT, plateau.over_s, 180, 1, 100000, 2, 360,
      "Seconds from the first rest's start to the last one's end")
REAL("plateau.rises", CONSTANT, plateau.rises, 4, 1, 100, "Rises, each as long as a rest; rounded")

TUNED("director.target", CONSTANT, director.target, 65, 0, 100, 45, 85,
      "The performance that the base level is steered toward, while building")
TUNED("director.gain", CONSTANT, director.gain, 0.01, 0, 10, 0.001, 0.05,
      "Levels a second for each point of error")
TUNED("director.above", CONSTANT, director.above, 1, 0, 9, 0, 2,
      "Levels above the base while it builds and sustains")
TUNED("director.below", CONSTANT, director.below, 2, 0, 9, 0, 3,
      "Levels below the base while it fades and relaxes")
REAL("director.speed", CONSTANT, director.speed, 0.5, 0.01, 10, "Levels a second at which it moves above or below the base")
TUNED("director.harm_jump", CONSTANT, director.harm_jump, 0.35, 0, 1, 0.02, 1,
      "Intensity that an ordinary hit adds")
REAL("director.near_miss_jump", CONSTANT, director.near_miss_jump, 0.15, 0, 1,
     "Intensity that the nearest of misses adds")
REAL("director.near_miss_margin", CONSTANT, director.near_miss_margin, 0.15, 0.001, 1,
     "A threat cleared with less margin than this is a near miss")
REAL("director.hold_s", CONSTANT, director.hold_s, 3.5, 0, 1000,
     "How long intensity holds after a jump")
REAL("director.decay_s", CONSTANT, director.decay_s, 20, 0.1, 1000,
     "How long full intensity takes to decay, and the longest fade")
REAL("director.peak", CONSTANT, director.peak, 0.9, 0.01, 1, "The intensity that ends the build-up")
REAL("director.calm", CONSTANT, director.calm, 0.6, 0, 1, "The intensity that ends the fade")
REAL("director.least_build_s", CONSTANT, director.least_build_s, 5, 0, 1000,
     "The shortest build-up")
REAL("director.least_sustain_s", CONSTANT, director.sustain_s[0], 3, 0, 1000,
     "The shortest sustain")
REAL("director.most_sustain_s", CONSTANT, director.sustain_s[1], 5, 0, 1000, "The longest sustain")
REAL("director.least_relax_s", CONSTANT, director.relax_s[0], 15, 0, 1000, "The shortest rest")
REAL("director.most_relax_s", CONSTANT, director.relax_s[1], 30, 0, 1000, "The longest rest")

REAL("bayes.speed", CONSTANT, bayes.speed, 1, 0.01, 10, "The most levels that bayes moves in a second")
TUNED("bayes.slope", CONSTANT, bayes.slope, 1.1, 0.02, 20, 0.3, 8,
      "The player model, in every mode: log-odds of clearing that one level is likely to cost")
TUNED("bayes.slope_spread", CONSTANT, bayes.slope_spread, 0.55, 0, 1.5, 0, 1,
      "How unsure the model is of bayes.slope: the deviation of its logarithm")
REAL("bayes.head_start", CONSTANT, bayes.head_start, 0, -50, 50,
     "How many levels above the starting level a new player is likely to be")
TUNED("bayes.spread", CONSTANT, bayes.spread, 2, 0.02, 50, 0.4, 6,
      "How many levels new players differ by, as a deviation")
REAL("bayes.guess", CONSTANT, bayes.guess, 0, 0, 0.9, "The chance of clearing a threat by luck alone")
REAL("bayes.lapse", CONSTANT, bayes.lapse, 0.005, 0.0001, 0.25,
     "The share of threats that land however easy they are")
TUNED("bayes.learning", CONSTANT, bayes.learning, 0.12, -5, 5, 0, 0.5,
     "A beginner gains this many log-odds, divided by n + 5, at their nth outcome")
TUNED("bayes.wander", CONSTANT, bayes.wander, 0.01, 0, 1, 0.002, 0.1,
      "Log-odds by which skill may move at each outcome, for no reason")
TUNED("bayes.trend", CONSTANT, bayes.trend, 0.06, 0, 1, 0.01, 0.2,
      "Log-odds that a player gains at each outcome while improving, or loses while tiring")
TUNED("bayes.trend_rate", CONSTANT, bayes.trend_rate, 0.001, 0, 0.25, 0.0005, 0.03,
      "The chance, at each outcome, that they begin to improve; the same for tiring")
TUNED("bayes.swap_rate", CONSTANT, bayes.swap_rate, 0.0015, 1e-9, 0.5, 0.0001, 0.01,
      "The chance, at each outcome, that someone else has taken over")
TUNED("bayes.margin", CONSTANT, bayes.margin, 0, 0, 1, 0.04, 0.5,
      "The usual margin of a clear at a level that suits the player; 0 if it is not known")

TUNED("staircase.step", CONSTANT, staircase.step, 0.29, 0, 9, 0.05, 2,
      "Levels down for a threat that lands")
TUNED("staircase.bias", CONSTANT, staircase.bias, 0, -3, 3, -1, 1,
      "Added to the log-odds of difficulty.target_clear")

TUNED("elo.k", CONSTANT, elo.k, 0.194, 0, 20, 0.02, 2, "The K, in levels, that it settles to")
TUNED("elo.first_k", CONSTANT, elo.first_k, 2.4, 0, 20, 0.5, 20, "The K of the first outcome")
TUNED("elo.settling", CONSTANT, elo.settling, 3.63, 0.01, 1000, 0.1, 30,
      "Outcomes after which K has come half of the way")
TUNED("elo.slope", CONSTANT, elo.slope, 1.31, 0.05, 20, 0.2, 8,
      "Log-odds of clearing that one level costs")
TUNED("elo.bias", CONSTANT, elo.bias, 0, -3, 3, -1, 1,
      "Added to the log-odds of difficulty.target_clear")

TUNED("quest.slope", CONSTANT, quest.slope, 1.38, 0.05, 20, 0.3, 8,
      "Log-odds of clearing that one level costs")
TUNED("quest.lapse", CONSTANT, quest.lapse, 0.00471, 0, 0.25, 0, 0.12,
      "The share of threats that land however easy they are")
TUNED("quest.forgetting", CONSTANT, quest.forgetting, 0.0392, 0, 1, 0.002, 0.3,
      "The share of its evidence that it forgets at each outcome")
TUNED("quest.spread", CONSTANT, quest.spread, 2.13, 0.1, 20, 0.4, 6,
      "The deviation of its first guess, in levels")
TUNED("quest.bias", CONSTANT, quest.bias, 0, -3, 3, -1, 1,
      "Added to the log-odds of difficulty.target_clear")

CHOICE("performance.formula", RULE, performance.formula, FS_FORMULA_CLASSIC, fs_formula_name,
       "How play is measured; [weighted] has the second formula's constants")
REAL("performance.window_s", CONSTANT, performance.window_s, 10, 1, 100,
     "Seconds of play that signals count")
REAL("performance.base", CONSTANT, performance.base, 50, 0, 100,
     "Performance before any other term")
REAL("performance.accuracy_weight", CONSTANT, performance.accuracy_weight, 0.3, 0, 10,
     "Points for each percent of accuracy above 50")
REAL("performance.kill_weight", CONSTANT, performance.kill_weight, 4, 0, 100,
     "Points for each scaled kill")
REAL("performance.death_weight", CONSTANT, performance.death_weight, 6, 0, 100,
     "Points lost for each scaled death")
REAL("performance.outcomes", CONSTANT, performance.outcomes, 10 / 1.5, 1, 100,
     "Kills and deaths are scaled to add up to this; so many give full confidence")
SWITCH("performance.accuracy_guard", CONSTANT, performance.accuracy_guard, true,
       "Accuracy below 50 costs points only while the window holds a death")
SWITCH("performance.raw_counts", CONSTANT, performance.raw_counts, false,
       "A fault of the original: kills and deaths are counted, not scaled")
SWITCH("performance.lifetime_accuracy", CONSTANT, performance.lifetime_accuracy, false,
       "A fault of the original: accuracy counts every shot ever fired")

REAL("weighted.window_s", CONSTANT, weighted.window_s, 30, 1, 100,
     "Seconds of play that this formula counts")
REAL("weighted.cleared_weight", CONSTANT, weighted.cleared_weight, 30, 0, 100,
     "Points for clearing every threat")
REAL("weighted.accuracy_weight", CONSTANT, weighted.accuracy_weight, 20, 0, 100,
     "Points for hitting with every shot")
REAL("weighted.survival_weight", CONSTANT, weighted.survival_weight, 20, 0, 100,
     "Points for never dying")
REAL("weighted.pace_weight", CONSTANT, weighted.pace_weight, 20, 0, 100,
     "Points for killing at full pace")
REAL("weighted.reaction_weight", CONSTANT, weighted.reaction_weight, 10, 0, 100,
     "Points for reacting at once")
REAL("weighted.worst_deaths_per_minute", CONSTANT, weighted.worst_deaths_per_minute, 10, 0.1, 1000,
     "The death rate that earns no points")
REAL("weighted.best_kills_per_minute", CONSTANT, weighted.best_kills_per_minute, 10, 0.1, 1000,
     "The kill rate that is full pace")
REAL("weighted.worst_reaction_s", CONSTANT, weighted.worst_reaction_s, 2, 0.1, 60,
     "The mean reaction that earns no points")

REAL("trend.window_s", CONSTANT, trend.window_s, 5, 0.1, 100,
     "The trend is the level's change over this time")
REAL("trend.tolerance", CONSTANT, trend.tolerance, 0.1, 0, 10,
     "A change within this many levels is stable")

REAL("rank.easy", CONSTANT, rank_edges[0], 2, 1, 10, "The level at which the rank changes from very easy to easy")
REAL("rank.normal", CONSTANT, rank_edges[1], 4, 1, 10, "The level at which the rank becomes normal")
REAL("rank.hard", CONSTANT, rank_edges[2], 6, 1, 10, "The level at which the rank becomes hard")
REAL("rank.expert", CONSTANT, rank_edges[3], 8, 1, 10, "The level at which the rank becomes very hard")
REAL("rank.master", CONSTANT, rank_edges[4], 9, 1, 10, "The level at which the rank becomes extreme")

REAL("enemy_speed.base", AXIS, enemy_speed.base, 80, 0, 1000,
     "Pixels a second at the neutral level")
REAL("enemy_speed.exponent", AXIS, enemy_speed.exponent, 0.8, 0, 5, "The axis is base * m^exponent")
REAL("enemy_speed.floor", AXIS, enemy_speed.floor, 0, 0, 1000, "The least value of this axis")

REAL("enemy_hp.base", AXIS, enemy_hp.base, 2, 0.01, 1000, "Enemy health at the neutral level")
REAL("enemy_hp.exponent", AXIS, enemy_hp.exponent, 1.2, 0, 5, "The axis is base * m^exponent")
REAL("enemy_hp.floor", AXIS, enemy_hp.floor, 1, 0.01, 1000, "The least value of this axis")
SWITCH("enemy_hp.rounded", CONSTANT, enemy_hp.rounded, false,
       "A fault of the original: health is a whole number")

REAL("spawn_interval.base", AXIS, spawn_interval.base, 1.5, 0.0001, 1000,
     "Seconds between enemies at the neutral level")
REAL("spawn_interval.exponent", AXIS, spawn_interval.exponent, 0.7, 0, 5,
     "The axis is base / m^exponent")
REAL("spawn_interval.floor", AXIS, spawn_interval.floor, 0, 0, 1000, "The least value of this axis")

REAL("player_damage.base", AXIS, player_damage.base, 1, 0.01, 1000,
     "Health that a shot takes at the neutral level")
REAL("player_damage.exponent", AXIS, player_damage.exponent, 0.5, 0, 5,
     "The axis is base * (2 - m)^exponent")
REAL("player_damage.floor", AXIS, player_damage.floor, 0.3, 0, 1000, "The least value of this axis")

REAL("enemy_damage.base", AXIS, enemy_damage.base, 1, 0, 1000,
     "Harm to the player at the neutral level; it acts in the arcade only")
REAL("enemy_damage.exponent", AXIS, enemy_damage.exponent, 0.9, 0, 5,
     "The axis is base * m^exponent")
REAL("enemy_damage.floor", AXIS, enemy_damage.floor, 0, 0, 1000, "The least value of this axis")

REAL("resources.base", AXIS, resources.base, 1, 0, 1000,
     "Supply of pickups at the neutral level; it acts in the arcade only")
REAL("resources.exponent", AXIS, resources.exponent, 0.3, 0, 5,
     "The axis is base * (2 - m)^exponent")
REAL("resources.floor", AXIS, resources.floor, 0.3, 0, 1000, "The least value of this axis")

REAL("complexity.base", AXIS, complexity.base, 1, 0, 1000,
     "Intricacy of formations at the neutral level; it acts in the arcade only")
REAL("complexity.exponent", AXIS, complexity.exponent, 1, 0, 5, "The axis is base * m^exponent")
REAL("complexity.floor", AXIS, complexity.floor, 0, 0, 1000, "The least value of this axis")

REAL("preset.level", LIVE_RULE | SETTING_OF_PRESET, preset.level, 5, 1, 10,
     "The level that counts as 5")
REAL("preset.enemy_speed", FACTOR, preset.enemy_speed, 1, 0.1, 4, "The preset multiplies the axis of this name by this")
REAL("preset.enemy_hp", FACTOR, preset.enemy_hp, 1, 0.1, 4, "The preset multiplies the axis of this name by this")
REAL("preset.enemy_damage", FACTOR, preset.enemy_damage, 1, 0.1, 4, "The preset multiplies the axis of this name by this")
REAL("preset.player_damage", FACTOR, preset.player_damage, 1, 0.1, 4, "The preset multiplies the axis of this name by this")
REAL("preset.resources", FACTOR, preset.resources, 1, 0.1, 4, "The preset multiplies the axis of this name by this")
REAL("preset.spawn_rate", FACTOR, preset.spawn_rate, 1, 0.1, 4, "Divides the spawn interval")
REAL("preset.complexity", FACTOR, preset.complexity, 1, 0.1, 4, "The preset multiplies the axis of this name by this")

SWITCH("assist.damage_reduction", ASSIST, assist.damage_reduction, false,
       "Enemies do 0.7 of their damage")
SWITCH("assist.resource_boost", ASSIST, assist.resource_boost, false,
       "Pickups come 1.5 times as often")
