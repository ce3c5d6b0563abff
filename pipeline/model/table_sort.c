/* The two sorts of model/table.h. Both order indexes, and then move each row once. */
#include "model/table.h"

#include <stdlib.h>

/* Puts row order[i] at place i, following each cycle, so that no second table is needed. */
static void rearrange(struct table *table, uint32_t *order)
{
    size_t size = table->schema->row_size;
    void *held = memory_resize(NULL, 1, size);
    for (uint32_t start = 0; start < table->count; start++) {
        if (order[start] == start)
            continue;
        memcpy(held, table_row(table, start), size);
        uint32_t at = start;
        while (order[at] != start) {
            uint32_t from = order[at];
            memcpy(table_row(table, at), table_row(table, from), size);
            order[at] = at;
            at = from;
        }
        memcpy(table_row(table, at), held, size);
        order[at] = at;
    }
    free(held);
}

struct sorting {
    const struct table *table;
    row_order *order;
    const void *context;
};

static bool is_after(const struct sorting *sorting, uint32_t left, uint32_t right)
{
    return sorting->order(table_row(sorting->table, left), table_row(sorting->table, right),
                          sorting->context) > 0;
}

static void insertion_sort(const struct sorting *sorting, uint32_t *order, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        uint32_t held = order[i];
        size_t at = i;
        for (; at > 0 && is_after(sorting, order[at - 1], held); at--)
            order[at] = order[at - 1];
        order[at] = held;
    }
}

/* A merge sort that costs one comparison a row when the rows are already in order. */
static void merge_sort(const struct sorting *sorting, uint32_t *order, uint32_t *spare,
                       size_t count)
{
    enum { FEW = 8 };
    if (count <= FEW) {
        insertion_sort(sorting, order, count);
        return;
    }
    size_t half = count / 2;
    merge_sort(sorting, order, spare, half);
    merge_sort(sorting, order + half, spare, count - half);
    if (!is_after(sorting, order[half - 1], order[half]))
        return;
    memcpy(spare, order, half * sizeof *order);
    for (size_t left = 0, right = half, out = 0; left < half; out++) {
        bool from_right = right < count && is_after(sorting, spare[left], order[right]);
        order[out] = from_right ? order[right++] : spare[left++];
    }
}

void table_sort(struct table *table, row_order *order, const void *context)
{
    uint32_t *indexes = memory_zeroed(2 * table->count, sizeof *indexes);
    for (uint32_t i = 0; i < table->count; i++)
        indexes[i] = i;
    merge_sort(&(struct sorting){table, order, context}, indexes, indexes + table->count,
               table->count);
    rearrange(table, indexes);
    free(indexes);
}

/* One pass of a radix sort, on a byte of the key that is each pair's upper half. Returns false,
 * with nothing moved, if that byte is the same throughout. */
static bool distribute(const uint64_t *pairs, uint64_t *out, size_t count, int shift)
{
    size_t starts[257] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(pairs[i] >> shift & 0xFF) + 1]++;
    for (size_t byte = 1; byte <= 256; byte++) {
        if (starts[byte] == count)
            return false;
        starts[byte] += starts[byte - 1];
    }
    for (size_t i = 0; i < count; i++)
        out[starts[pairs[i] >> shift & 0xFF]++] = pairs[i];
    return true;
}

/* Puts each pair at the count of those below it: quadratic, but with no branch to guess wrong. */
static void place_by_counting(const uint64_t *pairs, uint64_t *out, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t below = 0;
        for (size_t k = 0; k < count; k++)
            below += pairs[k] < pairs[i];
        out[below] = pairs[i];
    }
}

/* Returns whichever of the two arrays holds the pairs in order. */
static const uint64_t *sort_pairs(uint64_t *pairs, uint64_t *spare, size_t count)
{
    enum { FEW = 48 };
    if (count <= FEW) {
        place_by_counting(pairs, spare, count);
        return spare;
    }
    for (int shift = 32; shift < 64; shift += 8) {
        if (distribute(pairs, spare, count, shift)) {
            uint64_t *sorted = spare;
            spare = pairs;
            pairs = sorted;
        }
    }
    return pairs;
}

/* How many rows, from the first, are in order already. */
static size_t count_sorted(const struct table *table, size_t offset)
{
    size_t count = table->count > 0;
    while (count < table->count && cell_get(table_row(table, count - 1), offset) <=
                                       cell_get(table_row(table, count), offset))
        count++;
    return count;
}

/* A row's key above its index, so that no two are equal and their order is the stable one. */
static uint64_t pair_of(const struct table *table, size_t offset, size_t index)
{
    return (uint64_t)((uint32_t)cell_get(table_row(table, index), offset) ^ 1U << 31) << 32 | index;
}

/* Only the rows after the ordered start are sorted, and then merged into it. */
void table_sort_by(struct table *table, size_t offset)
{
    size_t head = count_sorted(table, offset);
    size_t tail = table->count - head;
    if (!tail)
        return;
    uint64_t *block = memory_resize(NULL, 2 * tail, sizeof *block);
    for (size_t i = 0; i < tail; i++)
        block[i] = pair_of(table, offset, head + i);
    const uint64_t *pairs = sort_pairs(block, block + tail, tail);
    uint32_t *order = memory_zeroed(table->count, sizeof *order);
    for (size_t left = 0, right = 0; left + right < table->count;) {
        size_t out = left + right;
        bool from_head =
            left < head && (right == tail || pair_of(table, offset, left) < pairs[right]);
        order[out] = (uint32_t)(from_head ? left++ : pairs[right++]);
    }
    rearrange(table, order);
    free(order);
    free(block);
}
