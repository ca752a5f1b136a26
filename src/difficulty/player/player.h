/* The player model. For each of four slopes, the player is steady, improving, tiring, new in the
 * seat or not trying, and may pass from one of these forms to another at each outcome. It moves on
 * once an outcome, so a game's pace does not matter. */
#ifndef FLOWSTATE_DIFFICULTY_PLAYER_PLAYER_H
#define FLOWSTATE_DIFFICULTY_PLAYER_PLAYER_H

#include "../grid.h"
#include "hypotheses.h"

typedef enum PlayerForm {
    FORM_STEADY,
    FORM_IMPROVING,
    FORM_TIRING,
    FORM_NEW,
    FORM_AWAY,
    FORM_COUNT
} PlayerForm;

/* The config's constants, in the form that the model uses. */
typedef struct PlayerConstants {
    Curves curves;
    float shares[SLOPES]; /* of new players */
    float levels_a_log_odds[SLOPES];
    float to_target[SLOPES]; /* levels from a skill to the level of target_clear */
    float caution[SLOPES];   /* levels by which that falls, for each unit of variance */
    float head_start;
    float spread;
    float learning;
    float wander;
    float trend;
    float trend_rate;
    float swap_rate;
    float log_margin;
    float margin_spread;
} PlayerConstants;

struct fs_player {
    PlayerConstants constants;
    double first_level;
    int64_t outcome_count;
    Hypotheses forms[FORM_COUNT]; /* all their weights add up to 1 */
};

/* Takes new constants, and keeps what is known. */
void fs_player_configure(fs_player *player, const fs_difficulty_config *config);

/* Forgets all, and looks for a new player near the level. */
void fs_player_start(fs_player *player, double level);

/* `is_silent`: the player has made attempts before, but none since the last outcome. */
void fs_player_learn(fs_player *player, const fs_outcome *outcome, bool is_silent);

void fs_player_note_absence(fs_player *player, double seconds);

/* The level at which they would clear target_clear. */
double fs_player_estimate(const fs_player *player);
Belief fs_player_full_belief(const fs_player *player);

double fs_player_chance_of_form(const fs_player *player, PlayerForm form);

/* Whether its numbers could have come from play. */
bool fs_player_is_sound(const fs_player *player);

#endif
