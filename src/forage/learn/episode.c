#include "forage/learn/episode.h"

#include <math.h>

const Representation *representation_of(Form form)
{
    static const Representation *const table[FORM_COUNT] = {[FORM_RANKED] = &swap_ranked,
                                                            [FORM_NARROW] = &swap_narrow,
                                                            [FORM_TURTLE] = &swap_turtle,
                                                            [FORM_WIDE] = &swap_wide,
                                                            [FORM_PAIR] = &swap_pair};
    return table[form];
}

Dimensions episode_shape(Form form, int offers)
{
    Dimensions shape = representation_of(form)->shape;
    if (form == FORM_RANKED) {
        shape.rows = offers;
        shape.heads[0] = offers;
    }
    return shape;
}

static void visit(Episode *episode)
{
    episode->visits[episode_swaps(episode)].seen =
        attempt_play(episode->attempt, episode_level(episode), AUTHORS_GAMES);
}

void episode_scatter_cursors(Episode *episode)
{
    for (int i = 0; i < 2; i++) {
        episode->cursors[i] =
            random_below(&episode->attempt->random, level_cells(episode_level(episode)));
    }
}

void episode_begin(Episode *episode, const TrainingPlan *plan, Attempt *attempt, int offers)
{
    episode->plan = plan;
    episode->attempt = attempt;
    episode->shape = episode_shape(plan->form, offers);
    episode->steps = 0;
    episode->is_settled = false;
    episode_scatter_cursors(episode);
    visit(episode);
}

double episode_miss(const Episode *episode, Tally tally)
{
    const double target = episode->attempt->request->target;
    if (episode->plan->reward == REWARD_PUBLISHED) {
        return authors_distance(tally, target) / 10.0;
    }
    if (tally_is_fair(tally, target)) {
        return 0;
    }
    return 2 * tally.draws >= tally_games(tally) ? 1 : fabs(tally_share(tally) - target);
}

bool episode_is_over(const Episode *episode)
{
    if (episode->plan->form == FORM_RANKED) {
        return episode->is_settled;
    }
    const int swaps = episode_swaps(episode);
    return swaps >= episode->attempt->request->max_swaps || episode->steps == MAX_EPISODE_STEPS ||
           episode_miss(episode, episode->visits[swaps].seen) == 0;
}

void episode_settle(Episode *episode, int visit)
{
    Balanced *result = episode->attempt->result;
    while (result->swap_count > visit) {
        level_swap(&result->level, result->swaps[--result->swap_count]);
    }
    episode->is_settled = true;
}

DeedKind episode_act(Episode *episode, Decision action)
{
    const Deed deed = representation_of(episode->plan->form)->interpret(episode, action);
    const uint8_t *tiles = episode_level(episode)->tiles;
    episode->steps++;
    if (deed.kind == DEED_SETTLE) {
        episode_settle(episode, deed.visit);
        return DEED_SETTLE;
    }
    if (deed.kind == DEED_NONE || tiles[deed.swap.a] == tiles[deed.swap.b]) {
        return DEED_NONE;
    }
    balanced_swap(episode->attempt->result, deed.swap);
    visit(episode);
    return DEED_SWAP;
}
