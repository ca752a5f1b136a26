#include "lesson/forage_setup.h"

#include "lesson/setup.h"

static const char *side_name(int player)
{
    static const char *const names[] = {"player1", "player2", NULL};
    return names[player];
}

static bool take_player(void *rules, const char *name, const char *value, Error *error)
{
    const int player = names_find(side_name, name);
    const int archetype = names_find(archetype_name, value);
    if (player < 0 || archetype < 0) {
        return player < 0 ? names_refuse(side_name, name, error)
                          : names_refuse(archetype_name, value, error);
    }
    ((ForageRules *)rules)->players[player] = (Archetype)archetype;
    return true;
}

bool forage_setup_read(ForageSetup *setup, const char *text, Error *error)
{
    const Settings settings = settings_defaults();
    const Clauses clauses = clauses_of(text);
    char tiles[600];
    snprintf(tiles, sizeof tiles, "%.*s", (int)clauses.subject_length, text);
    setup->request = balance_request_from(&settings.forage);
    return level_parse(tiles, &setup->level, error) &&
           (clauses.pairs == NULL ||
            pairs_read(clauses.pairs, take_player, &setup->request.rules, error));
}

const char *forage_gauge_name(int gauge)
{
    static const char *const names[FORAGE_GAUGE_COUNT + 1] = {"share", "draws", "measure", "swaps",
                                                              NULL};
    return names[gauge];
}

double forage_gauge_value(ForageGauge gauge, const Judged *judged, bool is_balanced)
{
    const Tally tally = judged->tallies[is_balanced];
    switch (gauge) {
    case FORAGE_SHARE:
        return 100 * tally_share(tally);
    case FORAGE_DRAWS:
        return 100 * (double)tally.draws / (double)tally_games(tally);
    case FORAGE_MEASURE:
        return authors_measure(tally);
    default:
        return is_balanced ? judged->after.swap_count : 0;
    }
}
