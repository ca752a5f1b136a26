#include "game/random.h"
#include "script/heap.h"
#include "testing.h"

#include <stdlib.h>

enum { BLOCKS = 200, WHOLE_HEAP = 16 << 20 };

typedef struct Block {
    uint8_t *bytes;
    size_t size;
} Block;

/* Each block is filled with its own index. */
static void check_blocks(const Heap *heap, const Block *blocks)
{
    size_t total = 0;
    for (int i = 0; i < BLOCKS; i++) {
        bool is_whole = true;
        for (size_t at = 0; at < blocks[i].size; at++) {
            is_whole &= blocks[i].bytes[at] == i;
        }
        assert_true(is_whole);
        total += blocks[i].size;
    }
    assert_int_equal(heap_bytes_in_use(heap), total);
}

static void churn(Heap *heap, Block *blocks, Random *random)
{
    for (int turn = 0; turn < 2000; turn++) {
        const int index = (int)(random_bits(random) % BLOCKS);
        const size_t size = random_bits(random) % (1U << random_bits(random) % 15);
        Block *block = &blocks[index];
        block->bytes = heap_resize(heap, block->bytes, block->size, size);
        if (size > block->size) {
            memset(block->bytes + block->size, index, size - block->size);
        }
        block->size = size;
    }
}

TEST(blocks_keep_their_bytes_and_a_saved_heap_comes_back_whole)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Random random = {seed};
        Heap *heap = heap_create();
        Block blocks[BLOCKS] = {{0}};
        Block saved[BLOCKS];
        void *copy = NULL;
        churn(heap, blocks, &random);
        assert_true(heap_save(heap, &copy));
        memcpy(saved, blocks, sizeof saved);
        churn(heap, blocks, &random);
        check_blocks(heap, blocks);
        heap_restore(heap, copy);
        check_blocks(heap, saved);
        churn(heap, saved, &random);
        check_blocks(heap, saved);

        assert_null(heap_resize(heap, NULL, 0, WHOLE_HEAP));
        for (int i = 0; i < BLOCKS; i++) {
            heap_resize(heap, saved[i].bytes, saved[i].size, 0);
        }
        assert_null(heap_resize(heap, NULL, 0, WHOLE_HEAP + 1));
        assert_non_null(
            heap_resize(heap, NULL, 0, WHOLE_HEAP)); /* so all free blocks were joined */
        free(copy);
        free(heap);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_bytes_and_a_saved_heap_comes_back_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
