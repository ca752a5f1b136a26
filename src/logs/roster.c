#include "logs/roster.h"

static const char *name_in(const Roster *roster, Seat seat)
{
    return (const char *)roster->names.bytes + seat.name - 1;
}

/* The name's slot in the table, or the free slot that it would take. The hash is FNV-1a. */
static Seat *seat_for(const Roster *roster, const char *name)
{
    uint32_t hash = 2166136261U;
    for (const char *letter = name; *letter != '\0'; letter++) {
        hash = (hash ^ (uint8_t)*letter) * 16777619U;
    }
    size_t place = hash % roster->seat_count;
    while (roster->seats[place].name != 0 &&
           strcmp(name_in(roster, roster->seats[place]), name) != 0) {
        place = (place + 1) % roster->seat_count;
    }
    return &roster->seats[place];
}

static bool grow(Roster *roster)
{
    Roster larger = *roster;
    larger.seat_count = 2 * roster->seat_count + 63;
    larger.seats = calloc(larger.seat_count, sizeof(Seat));
    if (larger.seats == NULL) {
        return false;
    }
    for (size_t i = 0; i < roster->seat_count; i++) {
        if (roster->seats[i].name != 0) {
            *seat_for(&larger, name_in(roster, roster->seats[i])) = roster->seats[i];
        }
    }
    free(roster->seats);
    roster->seats = larger.seats;
    roster->seat_count = larger.seat_count;
    return true;
}

Seat *roster_seat(Roster *roster, const char *name)
{
    if (2 * roster->taken >= roster->seat_count && !grow(roster)) {
        return NULL;
    }
    Seat *seat = seat_for(roster, name);
    if (seat->name == 0) {
        const size_t offset = roster->names.size;
        if (!buffer_add(&roster->names, name, strlen(name) + 1)) {
            return NULL;
        }
        *seat = (Seat){(uint32_t)offset + 1, -1};
        roster->taken++;
    }
    return seat;
}

void roster_close(Roster *roster)
{
    free(roster->names.bytes);
    free(roster->seats);
}
