/* All of one script's memory, in a single block, so that it can be copied and put back. */
#ifndef FLOWSTATE_SCRIPT_HEAP_H
#define FLOWSTATE_SCRIPT_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Heap Heap;

/* NULL if memory is short. Release it with free. */
Heap *heap_create(void);

/* As realloc, but the caller gives the old size. NULL if the heap is full. */
void *heap_resize(Heap *heap, void *block, size_t old_size, size_t new_size);

size_t heap_bytes_in_use(const Heap *heap);

/* Blocks are numbered in the order in which they were made, which an address would not tell. 0 for
 * an address outside the heap. */
uint32_t heap_number_of(const Heap *heap, const void *block);

/* Replaces `*copy`, which may be NULL, and which the caller frees. False if memory is short. */
bool heap_save(const Heap *heap, void **copy);

/* Only into the heap that it was saved from, because the blocks point to one another. */
void heap_restore(Heap *heap, const void *copy);

#endif
