#include "logs/sample.h"

enum { LEAST_SAMPLED_PLAYERS = 20 };

/* Long histories of a few players say little about how players differ, so each player's rows are
 * cut short. */
bool log_sample(AttemptLog *sample, const AttemptLog *log, int32_t most, Error *error)
{
    *sample = (AttemptLog){
        .least = log->least,
        .most = log->most,
        .attempts = calloc((size_t)(log->count < most ? log->count : most), sizeof(LoggedAttempt))};
    if (sample->attempts == NULL) {
        return error_set(error, "out of memory");
    }
    const int32_t sharers =
        log->player_count < LEAST_SAMPLED_PLAYERS ? log->player_count : LEAST_SAMPLED_PLAYERS;
    const int32_t longest = log->count <= most ? most : most / sharers;
    int64_t players_seen = 0;
    for (int32_t first = 0; first < log->count; first++) {
        players_seen += log->attempts[first].is_first;
        if (!log->attempts[first].is_first ||
            (log->count > most && sample->count >= players_seen * most / log->player_count)) {
            continue;
        }
        const int32_t end = most - sample->count < longest ? most : sample->count + longest;
        for (int32_t i = first; i != NO_ATTEMPT && sample->count < end; i = log->attempts[i].next) {
            LoggedAttempt *attempt = &sample->attempts[sample->count++];
            *attempt = log->attempts[i];
            attempt->next =
                attempt->next != NO_ATTEMPT && sample->count < end ? sample->count : NO_ATTEMPT;
        }
        sample->player_count++;
    }
    return true;
}
