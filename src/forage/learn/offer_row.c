#include "forage/learn/offer_row.h"

#include <math.h>
#include <string.h>

/* About the mean and the spread of a measure at 6 x 6. */
typedef struct Scale {
    float usual;
    float spread;
} Scale;

static const Scale own_scales[OWN_MEASURES] = {{3, 4},
                                               {6, 5},
                                               {10, 6},
                                               {13, 6},
                                               {16, 6},
                                               [OWN_CLAIMS] = {3, 1},
                                               [OWN_SAFE_CLAIMS] = {2, 1},
                                               [OWN_SHORE_CLAIMS] = {1, 1},
                                               [OWN_LAST_CLAIM_TIME] = {7, 4},
                                               [OWN_NEARER] = {3, 2},
                                               [OWN_SHORE_TIME] = {3, 4},
                                               [OWN_HOME_TIME] = {3, 4},
                                               [OWN_NEARER_HOME] = {3, 1.5F},
                                               [OWN_FAR_NEARER_HOME] = {2, 2},
                                               [OWN_NEARER_LAST_CLAIM] = {3, 1.5F},
                                               [OWN_HOME_SPREAD] = {8, 6},
                                               [OWN_BY_HOME] = {2, 1.5F}};

static const Scale joint_scales[JOINT_MEASURES] = {
    [JOINT_FORESTS] = {6, 2},         [JOINT_SHORES] = {7, 4},
    [JOINT_SHARED_CLAIMS] = {0, 1},   [JOINT_TIED] = {1, 2},
    [JOINT_TIED_FROM_HOMES] = {1, 2}, [JOINT_START_GAP] = {6, 4},
    [JOINT_LAST_CLAIM_GAP] = {5, 4},  [JOINT_HOME_GAP] = {5, 4}};

/* Fairness is a matter of differences, so the players' measures go in as a mean and a lead. */
static float *put_survey(float *row, const Survey *survey)
{
    for (int i = 0; i < OWN_MEASURES; i++) {
        const float first = survey->own[0][i];
        const float second = survey->own[1][i];
        const float lead = (first - second) / own_scales[i].spread / 2;
        row[i] = ((first + second) / 2 - own_scales[i].usual) / own_scales[i].spread;
        row[OWN_MEASURES + i] = lead;
        row[2 * OWN_MEASURES + i] = 2 * fabsf(lead) - 1;
    }
    for (int i = 0; i < JOINT_MEASURES; i++) {
        row[3 * OWN_MEASURES + i] =
            ((float)survey->joint[i] - joint_scales[i].usual) / joint_scales[i].spread;
    }
    return row + SURVEY_INPUTS;
}

static float *put_contest(float *row, const BalanceRequest *request)
{
    for (int player = 0; player < 2; player++) {
        for (Archetype kind = ARCHETYPE_FORAGER + 1; kind < ARCHETYPE_COUNT; kind++) {
            *row++ = request->rules.players[player] == kind ? 2 : 0;
        }
    }
    *row++ = 8 * (float)(request->target - EVEN_TARGET);
    return row;
}

/* A swap's row and a settling's have separate places for games, as they mean opposite things. */
static float *put_games(float *row, Tally tally, double target, bool is_shown)
{
    memset(row, 0, GAMES_INPUTS * sizeof(float));
    if (is_shown) {
        const float games = (float)tally_games(tally);
        const float decided = games - (float)tally.draws;
        const float excess = ((float)tally.wins[0] - (float)target * decided) / sqrtf(decided + 1);
        row[0] = excess;
        row[1] = 2 * fabsf(excess) - 1;
        row[2] = 4 * (float)tally.draws / games - 1;
        row[3] = games / AUTHORS_GAMES - 1;
    }
    return row + GAMES_INPUTS;
}

static float lead_change(const Survey *after, const Survey *before, OwnMeasure measure)
{
    return (float)(after->own[0][measure] - after->own[1][measure] - before->own[0][measure] +
                   before->own[1][measure]) /
           2;
}

static float *put_change(float *row, const Survey *after, const Survey *before)
{
    int changed = 0;
    for (int i = 0; i < OWN_MEASURES; i++) {
        changed +=
            (after->own[0][i] != before->own[0][i]) + (after->own[1][i] != before->own[1][i]);
    }
    *row++ = changed == 0 ? 1 : 0;
    *row++ = (float)changed / 8;
    *row++ = lead_change(after, before, OWN_CLAIMS);
    *row++ = lead_change(after, before, OWN_NEARER_HOME);
    return row;
}

void offer_row_write(float *row, const Episode *episode, DeedKind kind, const Survey *survey,
                     const Visit *known)
{
    const BalanceRequest *request = episode->attempt->request;
    row = put_survey(row, survey);
    row = put_contest(row, request);
    row = put_games(row, known->pooled, request->target, kind == DEED_SWAP);
    row = put_games(row, known->pooled, request->target, kind == DEED_SETTLE);
    row = put_change(row, survey, &episode->visits[episode_swaps(episode)].survey);
    row[0] = kind == DEED_SETTLE ? 2 : 0;
    row[1] = (float)(request->max_swaps - episode_swaps(episode)) / 4 - 1;
}
