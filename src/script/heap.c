/* A buddy allocator. Every block is a power of two in size. The part that is in use doubles when it
 * must, so a small script is quick to copy. */
#include "script/heap.h"

#include <stdlib.h>
#include <string.h>

#define NO_UNIT UINT32_MAX
#define FREE_TAG 0x80000000U

/* A block of order n has 2^n units. */
enum { UNIT_BYTES = 32, FIRST_ORDER = 10, LAST_ORDER = 19 };

/* A free block is on a list with the others of its order. */
typedef union Unit {
    struct {
        uint32_t next;
        uint32_t previous;
    };
    max_align_t alignment;
    char bytes[UNIT_BYTES];
} Unit;

typedef struct Ledger {
    uint32_t order; /* of the part that is in use */
    uint32_t blocks_made;
    size_t bytes_in_use;
    uint32_t first_free[LAST_ORDER + 1];
} Ledger;

struct Heap {
    Ledger ledger;
    uint32_t tags[1 << LAST_ORDER]; /* at a block's start: its number, or FREE_TAG and its order */
    Unit units[1 << LAST_ORDER];
};

static void list_as_free(Heap *heap, uint32_t unit, uint32_t order)
{
    const uint32_t next = heap->ledger.first_free[order];
    heap->units[unit].next = next;
    heap->units[unit].previous = NO_UNIT;
    if (next != NO_UNIT) {
        heap->units[next].previous = unit;
    }
    heap->ledger.first_free[order] = unit;
    heap->tags[unit] = FREE_TAG | order;
}

static void take_off_list(Heap *heap, uint32_t unit, uint32_t order)
{
    const uint32_t next = heap->units[unit].next;
    const uint32_t previous = heap->units[unit].previous;
    *(previous != NO_UNIT ? &heap->units[previous].next : &heap->ledger.first_free[order]) = next;
    if (next != NO_UNIT) {
        heap->units[next].previous = previous;
    }
}

Heap *heap_create(void)
{
    Heap *heap = malloc(sizeof *heap); /* the system gives it pages only as they are touched */
    if (heap != NULL) {
        heap->ledger = (Ledger){.order = FIRST_ORDER};
        memset(heap->ledger.first_free, 0xFF, sizeof heap->ledger.first_free);
        list_as_free(heap, 0, FIRST_ORDER);
    }
    return heap;
}

static uint32_t order_for(size_t size)
{
    if (size > (size_t)UNIT_BYTES << LAST_ORDER) {
        return LAST_ORDER + 1;
    }
    return size <= UNIT_BYTES ? 0
                              : (uint32_t)(32 - __builtin_clz((uint32_t)(size - 1) / UNIT_BYTES));
}

/* Joins the block to its free neighbours. */
static void release(Heap *heap, uint32_t unit, uint32_t order)
{
    while (order < heap->ledger.order && heap->tags[unit ^ 1U << order] == (FREE_TAG | order)) {
        take_off_list(heap, unit ^ 1U << order, order);
        unit &= ~(1U << order++);
    }
    list_as_free(heap, unit, order);
}

static Unit *allocate(Heap *heap, uint32_t order)
{
    Ledger *ledger = &heap->ledger;
    uint32_t found = order;
    while (found > ledger->order || ledger->first_free[found] == NO_UNIT) {
        if (found < ledger->order) {
            found++;
        } else if (ledger->order == LAST_ORDER) {
            return NULL;
        } else {
            const uint32_t half = ledger->order++;
            release(heap, 1U << half, half);
            found = order;
        }
    }
    const uint32_t unit = ledger->first_free[found];
    take_off_list(heap, unit, found);
    while (found-- > order) {
        list_as_free(heap, unit + (1U << found), found);
    }
    heap->tags[unit] = ++ledger->blocks_made & ~FREE_TAG;
    return &heap->units[unit];
}

void *heap_resize(Heap *heap, void *block, size_t old_size, size_t new_size)
{
    const bool still_fits =
        block != NULL && new_size > 0 && order_for(new_size) == order_for(old_size);
    void *moved = still_fits ? block : NULL;
    if (!still_fits && new_size > 0 && (moved = allocate(heap, order_for(new_size))) == NULL) {
        return NULL;
    }
    if (!still_fits && block != NULL) {
        if (moved != NULL) {
            memcpy(moved, block, old_size < new_size ? old_size : new_size);
        }
        release(heap, (uint32_t)((Unit *)block - heap->units), order_for(old_size));
    }
    heap->ledger.bytes_in_use += new_size - old_size;
    return moved;
}

size_t heap_bytes_in_use(const Heap *heap)
{
    return heap->ledger.bytes_in_use;
}

uint32_t heap_number_of(const Heap *heap, const void *block)
{
    const uintptr_t offset = (uintptr_t)block - (uintptr_t)heap->units;
    return offset < sizeof heap->units ? heap->tags[offset / UNIT_BYTES] : 0;
}

/* A copy has the ledger and the tags, and then the units. */
static size_t size_before_units(const Ledger *ledger)
{
    return offsetof(Heap, tags) + (sizeof(uint32_t) << ledger->order);
}

bool heap_save(const Heap *heap, void **copy)
{
    const size_t first_part = size_before_units(&heap->ledger);
    char *bytes = realloc(*copy, first_part + (sizeof(Unit) << heap->ledger.order));
    if (bytes == NULL) {
        return false;
    }
    memcpy(bytes, heap, first_part);
    memcpy(bytes + first_part, heap->units, sizeof(Unit) << heap->ledger.order);
    *copy = bytes;
    return true;
}

void heap_restore(Heap *heap, const void *copy)
{
    const Ledger *ledger = copy;
    const size_t first_part = size_before_units(ledger);
    memcpy(heap, copy, first_part);
    memcpy(heap->units, (const char *)copy + first_part, sizeof(Unit) << ledger->order);
}
