#include "forage/route.h"

/* The rules expand a cell again for each entry that it has, and a large maze can be built to make
 * those grow exponentially. Past this many repeats they are passed over, which still gives a
 * shortest route. Any expansion but the first leaves at most two more entries. */
enum { MOST_REPEATS = 8192, HEAP_ROOM = 2 * (MOST_REPEATS + MAX_CELLS) + STRIDE_STAY };

typedef struct Entry {
    uint16_t key;
    uint8_t cell;
    uint8_t first_step;
} Entry;

typedef struct Heap {
    int count;
    Entry slots[HEAP_ROOM];
} Heap;

static void lift(Heap *heap, int hole, Entry entry)
{
    while (hole > 0 && entry.key < heap->slots[(hole - 1) / 2].key) {
        heap->slots[hole] = heap->slots[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap->slots[hole] = entry;
}

static Entry take(Heap *heap)
{
    const Entry least = heap->slots[0];
    const Entry last = heap->slots[--heap->count];
    int hole = 0;
    for (int child = 1; child < heap->count; child = 2 * hole + 1) {
        child += child + 1 < heap->count && heap->slots[child + 1].key <= heap->slots[child].key;
        heap->slots[hole] = heap->slots[child];
        hole = child;
    }
    lift(heap, hole, last);
    return least;
}

Stride route_first_step(const Ways *ways, int width, int from, int target)
{
    static _Thread_local Heap heap; /* too large for a browser's stack */
    bool is_closed[MAX_CELLS] = {0};
    const int target_x = target % width;
    const int target_y = target / width;
    heap.count = 1;
    heap.slots[0] = (Entry){0, (uint8_t)from, STRIDE_STAY}; /* keys count from the start's own */
    for (int repeats = 0; heap.count > 0;) {
        const Entry entry = take(&heap);
        if (entry.cell == target) {
            return entry.first_step;
        }
        if (is_closed[entry.cell] && ++repeats > MOST_REPEATS) {
            continue;
        }
        is_closed[entry.cell] = true;
        const int x = entry.cell % width;
        const int y = entry.cell / width;
        const bool leads_away[STRIDE_STAY] = {y >= target_y, y <= target_y, x >= target_x,
                                              x <= target_x};
        for (Stride step = 0; step < STRIDE_STAY; step++) {
            const uint8_t next = ways->to[entry.cell][step];
            if (!is_closed[next]) {
                lift(&heap, heap.count++,
                     (Entry){(uint16_t)(entry.key + 2 * leads_away[step]), next,
                             entry.cell == from ? (uint8_t)step : entry.first_step});
            }
        }
    }
    return STRIDE_STAY;
}
