/* The library's rows of the settings table. Whoever includes this defines:
 *   REAL(name, field, default, least, most, help)
 *   SWITCH(name, field, default, help)
 *   CHOICE(name, field, default, function that names each value, help)
 * where field is a member of fs_difficulty_config. */

CHOICE("difficulty.mode", mode, FS_MODE_DDA, fs_mode_name, "The controller that sets the level")
REAL("difficulty.level", level, 5, 1, 10, "The starting level")
REAL("difficulty.min_level", min_level, 1, 1, 10, "The level is never set below this")
REAL("difficulty.max_level", max_level, 10, 1, 10, "The level is never set above this")
REAL("difficulty.neutral_level", neutral_level, 5, 1, 10, "The multiplier m is level / this")

REAL("dda.target", dda.target, 65, 0, 100, "The performance that dda steers toward")
REAL("dda.gain", dda.gain, 0.01, 0, 10, "Levels a second for each point of error")
SWITCH("dda.backwards", dda.backwards, false, "A fault of the lesson: subtract the error")

REAL("flow.neutral_challenge", flow.neutral_challenge, 50, 1, 100, "Challenge is this times m")
REAL("flow.frustration_below", flow.band_edges[0], 0.5, 0.01, 100, "The ratio that ends frustration")
REAL("flow.anxiety_below", flow.band_edges[1], 0.7, 0.01, 100, "The ratio at which flow begins")
REAL("flow.relaxation_above", flow.band_edges[2], 1.3, 0.01, 100, "The ratio at which flow ends")
REAL("flow.boredom_above", flow.band_edges[3], 2, 0.01, 100, "The ratio past which boredom begins")
REAL("flow.frustration_rate", flow.rates[FS_STATE_FRUSTRATION], -0.5, -10, 10,
     "Levels a second in frustration")
REAL("flow.anxiety_rate", flow.rates[FS_STATE_ANXIETY], -0.25, -10, 10,
     "Levels a second in anxiety")
REAL("flow.gain", flow.rates[FS_STATE_FLOW], 0.3, 0, 10,
     "Levels a second in flow are this times (ratio - 1)")
REAL("flow.relaxation_rate", flow.rates[FS_STATE_RELAXATION], 0.25, -10, 10,
     "Levels a second in relaxation")
REAL("flow.boredom_rate", flow.rates[FS_STATE_BOREDOM], 0.5, -10, 10, "Levels a second in boredom")
SWITCH("flow.outcome_guard", flow.outcome_guard, true,
       "More deaths than kills is frustration, and a death rules out boredom")
SWITCH("flow.steers", flow.steers, true, "Off is a fault of the lesson: flow mode only labels")
SWITCH("flow.relaxation", flow.relaxation, true,
       "Off is a fault of the lesson: the band above flow is called anxiety")

CHOICE("performance.formula", performance.formula, FS_FORMULA_CLASSIC, fs_formula_name,
       "How play is measured; [weighted] has the second formula's constants")
REAL("performance.window_s", performance.window_s, 10, 1, 100, "Seconds of play that signals count")
REAL("performance.base", performance.base, 50, 0, 100, "Performance before any other term")
REAL("performance.accuracy_weight", performance.accuracy_weight, 0.3, 0, 10,
     "Points for each percent of accuracy above 50")
REAL("performance.kill_weight", performance.kill_weight, 4, 0, 100, "Points for each scaled kill")
REAL("performance.death_weight", performance.death_weight, 6, 0, 100,
     "Points lost for each scaled death")
REAL("performance.outcomes", performance.outcomes, 10 / 1.5, 1, 100,
     "Kills and deaths are scaled to add up to this; so many give full confidence")
SWITCH("performance.accuracy_guard", performance.accuracy_guard, true,
       "Accuracy below 50 costs points only while the window holds a death")
SWITCH("performance.raw_counts", performance.raw_counts, false,
       "A fault of the lesson: kills and deaths are counted, not scaled")
SWITCH("performance.lifetime_accuracy", performance.lifetime_accuracy, false,
       "A fault of the lesson: accuracy counts every shot ever fired")

REAL("weighted.window_s", weighted.window_s, 30, 1, 100, "Seconds of play that this formula counts")
REAL("weighted.cleared_weight", weighted.cleared_weight, 30, 0, 100,
     "Points for clearing every threat")
REAL("weighted.accuracy_weight", weighted.accuracy_weight, 20, 0, 100,
     "Points for hitting with every shot")
REAL("weighted.survival_weight", weighted.survival_weight, 20, 0, 100, "Points for never dying")
REAL("weighted.pace_weight", weighted.pace_weight, 20, 0, 100, "Points for killing at full pace")
REAL("weighted.reaction_weight", weighted.reaction_weight, 10, 0, 100,
     "Points for reacting at once")
REAL("weighted.worst_deaths_per_minute", weighted.worst_deaths_per_minute, 10, 0.1, 1000,
     "The death rate that earns no points")
REAL("weighted.best_kills_per_minute", weighted.best_kills_per_minute, 10, 0.1, 1000,
     "The kill rate that is full pace")
REAL("weighted.worst_reaction_s", weighted.worst_reaction_s, 2, 0.1, 60,
     "The mean reaction that earns no points")

REAL("trend.window_s", trend.window_s, 5, 0.1, 100, "The trend is the level's change over this time")
REAL("trend.tolerance", trend.tolerance, 0.1, 0, 10, "A change within this many levels is stable")

REAL("rank.easy", rank_edges[0], 2, 1, 10, "The level at which Novice becomes Easy")
REAL("rank.normal", rank_edges[1], 4, 1, 10, "The level at which Normal begins")
REAL("rank.hard", rank_edges[2], 6, 1, 10, "The level at which Hard begins")
REAL("rank.expert", rank_edges[3], 8, 1, 10, "The level at which Expert begins")
REAL("rank.master", rank_edges[4], 9, 1, 10, "The level at which Master begins")

REAL("enemy_speed.base", enemy_speed.base, 80, 0, 1000, "Pixels a second at the neutral level")
REAL("enemy_speed.exponent", enemy_speed.exponent, 0.8, 0, 5, "The axis is base * m^exponent")
REAL("enemy_speed.floor", enemy_speed.floor, 0, 0, 1000, "Its least value")

REAL("enemy_hp.base", enemy_hp.base, 2, 0.01, 1000, "Enemy health at the neutral level")
REAL("enemy_hp.exponent", enemy_hp.exponent, 1.2, 0, 5, "The axis is base * m^exponent")
REAL("enemy_hp.floor", enemy_hp.floor, 1, 0.01, 1000, "Its least value")
SWITCH("enemy_hp.rounded", enemy_hp.rounded, false,
       "A fault of the lesson: health is a whole number")

REAL("spawn_interval.base", spawn_interval.base, 1.5, 0.0001, 1000,
     "Seconds between enemies at the neutral level")
REAL("spawn_interval.exponent", spawn_interval.exponent, 0.7, 0, 5, "The axis is base / m^exponent")
REAL("spawn_interval.floor", spawn_interval.floor, 0, 0, 1000, "Its least value")

REAL("player_damage.base", player_damage.base, 1, 0.01, 1000,
     "Health that a shot takes at the neutral level")
REAL("player_damage.exponent", player_damage.exponent, 0.5, 0, 5,
     "The axis is base * (2 - m)^exponent")
REAL("player_damage.floor", player_damage.floor, 0.3, 0, 1000, "Its least value")

REAL("enemy_damage.base", enemy_damage.base, 1, 0, 1000,
     "Harm to the player at the neutral level; reported only, under the classic rules")
REAL("enemy_damage.exponent", enemy_damage.exponent, 0.9, 0, 5, "The axis is base * m^exponent")
REAL("enemy_damage.floor", enemy_damage.floor, 0, 0, 1000, "Its least value")

REAL("resources.base", resources.base, 1, 0, 1000,
     "Supply of pickups at the neutral level; reported only, under the classic rules")
REAL("resources.exponent", resources.exponent, 0.3, 0, 5, "The axis is base * (2 - m)^exponent")
REAL("resources.floor", resources.floor, 0.3, 0, 1000, "Its least value")

REAL("complexity.base", complexity.base, 1, 0, 1000,
     "Intricacy of formations at the neutral level; reported only, under the classic rules")
REAL("complexity.exponent", complexity.exponent, 1, 0, 5, "The axis is base * m^exponent")
REAL("complexity.floor", complexity.floor, 0, 0, 1000, "Its least value")
