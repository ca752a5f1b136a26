/* A player as bytes. One set of functions both writes and reads, so the two cannot disagree.
 * docs/library.md gives the format. */
#include "state.h"

#include <string.h>

enum { VERSION = 1, CHECKSUM_SIZE = 4, LONGEST_NAME = 63 };

static const char signature[8] = {'\x89', 'f', 'l', 'o', 'w', 'p', '\r', '\n'};

typedef struct Bytes {
    uint8_t *written;    /* NULL when reading, or only counting */
    const uint8_t *read; /* NULL unless reading */
    size_t room;
    size_t used;
    bool is_damaged;
} Bytes;

static uint8_t move_byte(Bytes *bytes, uint8_t byte)
{
    const size_t at = bytes->used++;
    if (bytes->read != NULL) {
        bytes->is_damaged |= at >= bytes->room;
        return at < bytes->room ? bytes->read[at] : 0;
    }
    if (bytes->written != NULL) {
        bytes->written[at] = byte;
    }
    return byte;
}

/* With the lowest byte first. */
static uint64_t move_bits(Bytes *bytes, uint64_t bits, int size)
{
    uint64_t moved = 0;
    for (int i = 0; i < size; i++) {
        moved |= (uint64_t)move_byte(bytes, (uint8_t)(bits >> 8 * i)) << 8 * i;
    }
    return moved;
}

/* Seven bits a byte, since most counts are small. Damage gives 0. */
static int64_t move_count(Bytes *bytes, int64_t count, double most)
{
    uint64_t moved = 0;
    uint8_t byte = 0x80;
    for (int shift = 0; byte >= 0x80 && shift < 63; shift += 7) {
        const uint64_t rest = (uint64_t)count >> shift;
        byte = move_byte(bytes, (uint8_t)((rest & 0x7F) | (rest > 0x7F ? 0x80 : 0)));
        moved |= (uint64_t)(byte & 0x7F) << shift;
    }
    const bool fits = byte < 0x80 && (double)moved <= most;
    bytes->is_damaged |= !fits;
    return fits ? (int64_t)moved : 0;
}

static double move_real(Bytes *bytes, double value, double least, double most)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    bits = move_bits(bytes, bits, sizeof bits);
    memcpy(&value, &bits, sizeof value);
    bytes->is_damaged |= !is_within(value, least, most);
    return value;
}

/* Each of the rest moves a copy of its part, and gives what was written or read. */

static Hypotheses move_hypotheses(Bytes *bytes, Hypotheses hypotheses)
{
    uint32_t words[sizeof hypotheses / sizeof(uint32_t)];
    memcpy(words, &hypotheses, sizeof words);
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        words[i] = (uint32_t)move_bits(bytes, words[i], sizeof words[i]);
    }
    memcpy(&hypotheses, words, sizeof words);
    return hypotheses;
}

static fs_player move_player(Bytes *bytes, fs_player player)
{
    player.first_level = move_real(bytes, player.first_level, 1, 10);
    player.outcome_count = move_count(bytes, player.outcome_count, LARGEST_COUNT);
    for (PlayerForm form = 0; form < FORM_COUNT; form++) {
        player.forms[form] = move_hypotheses(bytes, player.forms[form]);
    }
    bytes->is_damaged |= !fs_player_is_sound(&player);
    return player;
}

/* Those that do not follow from the rest. */
static fs_signals move_signals(Bytes *bytes, fs_signals signals)
{
    signals.level = move_real(bytes, signals.level, 1, 10);
    signals.performance = move_real(bytes, signals.performance, 0, 100);
    for (int term = 0; term < FS_MAX_TERMS; term++) {
        signals.terms[term] = move_real(bytes, signals.terms[term], -1e18, 1e18);
    }
    signals.evidence = (fs_evidence)move_count(bytes, signals.evidence, FS_EVIDENCE_COUNT - 1);
    signals.accuracy = move_real(bytes, signals.accuracy, 0, 100);
    signals.window_cleared = move_count(bytes, signals.window_cleared, LARGEST_COUNT);
    signals.window_landed = move_count(bytes, signals.window_landed, LARGEST_COUNT);
    signals.trend = (fs_trend)move_count(bytes, signals.trend, FS_TREND_COUNT - 1);
    signals.adjustments = move_count(bytes, signals.adjustments, LARGEST_COUNT);
    signals.confidence = move_real(bytes, signals.confidence, 0, 1);
    return signals;
}

/* As the gain over the one before. Its steps are left to the caller. */
static WindowCounts move_tally(Bytes *bytes, WindowCounts tally, const WindowCounts *before)
{
    for (int kind = 0; kind < FS_EVENT_KIND_COUNT; kind++) {
        tally.events[kind] =
            before->events[kind] +
            move_count(bytes, tally.events[kind] - before->events[kind], LARGEST_COUNT);
    }
    tally.reactions =
        before->reactions + move_count(bytes, tally.reactions - before->reactions, LARGEST_COUNT);
    tally.reaction_us = before->reaction_us +
                        move_count(bytes, tally.reaction_us - before->reaction_us, LARGEST_COUNT);
    return tally;
}

/* `into` is NULL when writing. */
static void move_ledger(Bytes *bytes, const Ledger *ledger, Ledger *into)
{
    const int64_t steps = move_count(bytes, ledger->total.steps, LARGEST_COUNT);
    WindowCounts tally = {0};
    for (int64_t step = steps < LEDGER_STEPS ? 0 : steps - LEDGER_STEPS + 1; step <= steps;
         step++) {
        const int64_t slot = step % LEDGER_STEPS;
        tally = move_tally(bytes, ledger->past[slot], &tally);
        tally.steps = step;
        const double level = move_real(bytes, ledger->past_level[slot], 1, 10);
        if (into != NULL) {
            into->past[slot] = tally;
            into->past_level[slot] = level;
        }
    }
    tally = move_tally(bytes, ledger->total, &tally);
    tally.steps = steps;
    if (into != NULL) {
        into->total = tally;
    }
}

/* Returns whether the name and the size of the memory are those of the controller in use. */
static bool move_controller(Bytes *bytes, const fs_difficulty *difficulty, fs_difficulty *into)
{
    const fs_controller *controller = difficulty->controller;
    char name[LONGEST_NAME + 1];
    snprintf(name, sizeof name, "%s", controller->name != NULL ? controller->name : "");
    const int64_t length = move_count(bytes, (int64_t)strlen(name), LONGEST_NAME);
    bool is_same = length == (int64_t)strlen(name);
    for (int64_t i = 0; i < length; i++) {
        const uint8_t letter = is_same ? (uint8_t)name[i] : 0;
        is_same &= move_byte(bytes, letter) == letter;
    }
    const size_t size = (size_t)move_count(bytes, (int64_t)controller->memory_size,
                                           into != NULL ? (double)bytes->room : LARGEST_COUNT);
    is_same &= size == controller->memory_size;
    for (size_t i = 0; i < size; i++) {
        const uint8_t byte =
            move_byte(bytes, is_same ? ((const uint8_t *)difficulty->memory)[i] : 0);
        if (into != NULL && is_same) {
            ((uint8_t *)into->memory)[i] = byte;
        }
    }
    return is_same;
}

static bool move_state(Bytes *bytes, const fs_difficulty *difficulty, fs_difficulty *into)
{
    const fs_player player = move_player(bytes, difficulty->player);
    const fs_signals signals = move_signals(bytes, difficulty->signals);
    const int64_t cleared = move_count(bytes, difficulty->last_outcomes.cleared, LARGEST_COUNT);
    const int64_t landed = move_count(bytes, difficulty->last_outcomes.landed, LARGEST_COUNT);
    const double steps_due = move_real(bytes, difficulty->steps_due, -1, 1);
    const double first_loss_level = move_real(bytes, difficulty->first_loss_level, 1, 10);
    const int64_t shots = move_count(bytes, difficulty->shots_at_outcome, LARGEST_COUNT);
    const int64_t back_at_step = move_count(bytes, difficulty->back_at_step, LARGEST_COUNT);
    if (into != NULL) {
        into->player = player;
        into->signals = signals;
        into->last_outcomes = (Outcomes){cleared, landed, false};
        into->steps_due = steps_due;
        into->first_loss_level = first_loss_level;
        into->shots_at_outcome = shots;
        into->back_at_step = back_at_step;
    }
    move_ledger(bytes, &difficulty->ledger, into != NULL ? &into->ledger : NULL);
    return move_controller(bytes, difficulty, into);
}

/* CRC-32, as in zip and PNG. */
static uint32_t checksum_of(const uint8_t *bytes, size_t size)
{
    uint32_t remainder = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        remainder ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            remainder = remainder >> 1 ^ (0xEDB88320U & (0U - (remainder & 1)));
        }
    }
    return ~remainder;
}

static size_t write_all(const fs_difficulty *difficulty, uint8_t *written)
{
    Bytes bytes = {.written = written};
    for (size_t i = 0; i < sizeof signature; i++) {
        move_byte(&bytes, (uint8_t)signature[i]);
    }
    move_bits(&bytes, VERSION, 4);
    move_state(&bytes, difficulty, NULL);
    move_bits(&bytes, written != NULL ? checksum_of(written, bytes.used) : 0, CHECKSUM_SIZE);
    return bytes.used;
}

size_t fs_difficulty_save(const fs_difficulty *difficulty, void *bytes, size_t room)
{
    const size_t size = write_all(difficulty, NULL);
    return size <= room ? write_all(difficulty, bytes) : size;
}

/* NULL, or why it cannot. */
static const char *read_all(fs_difficulty *difficulty, const uint8_t *read, size_t size,
                            double absence_s)
{
    static const char damaged[] = "the saved player is damaged or cut short";
    if (read == NULL || size < sizeof signature + 4 + CHECKSUM_SIZE ||
        memcmp(read, signature, sizeof signature) != 0) {
        return "these bytes are not a saved player";
    }
    Bytes bytes = {.read = read, .room = size - CHECKSUM_SIZE, .used = sizeof signature};
    Bytes end = {.read = read, .room = size, .used = bytes.room};
    const uint64_t version = move_bits(&bytes, 0, 4);
    if (version > VERSION) {
        return "the player was saved by a newer version of the library";
    }
    if (version == 0 || move_bits(&end, 0, CHECKSUM_SIZE) != checksum_of(read, bytes.room)) {
        return damaged;
    }
    const bool is_same_controller = move_state(&bytes, difficulty, difficulty);
    if (bytes.is_damaged || bytes.used != bytes.room) {
        return damaged;
    }
    if (absence_s > 0) {
        fs_player_note_absence(&difficulty->player, absence_s);
    }
    return fs_difficulty_resume(difficulty, is_same_controller) ? NULL : damaged;
}

fs_difficulty *fs_difficulty_restore(const fs_difficulty_config *config, const void *bytes,
                                     size_t size, double absence_s, const char **why)
{
    fs_difficulty *difficulty = fs_difficulty_create(config);
    const char *problem = fs_difficulty_check(config);
    if (problem == NULL) {
        problem =
            difficulty != NULL ? read_all(difficulty, bytes, size, absence_s) : "out of memory";
    }
    if (why != NULL) {
        *why = problem;
    }
    if (problem != NULL) {
        fs_difficulty_destroy(difficulty);
        return NULL;
    }
    return difficulty;
}
