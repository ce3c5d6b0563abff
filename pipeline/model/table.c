#include "model/table.h"

#include <stdlib.h>
#include <wchar.h>

void table_reserve(struct table *table, size_t extra)
{
    table->rows =
        memory_grow(table->rows, &table->capacity, table->count + extra, table->schema->row_size);
}

void *table_add(struct table *table)
{
    cell *cells = table_add_unset(table);
    _Static_assert(sizeof(wchar_t) == sizeof(cell), "wmemset() is to fill cells");
    return wmemset((wchar_t *)cells, NONE, table->schema->row_size / sizeof(cell));
}

void *table_add_copy(struct table *table, const void *row)
{
    return memcpy(table_add_unset(table), row, table->schema->row_size);
}

void table_add_all(struct table *table, const struct table *rows)
{
    if (!rows->count)
        return;
    table_reserve(table, rows->count);
    memcpy(table_row(table, table->count), rows->rows, rows->count * table->schema->row_size);
    table->count += rows->count;
}

struct table table_slice(const struct table *table, size_t first, size_t count)
{
    return (struct table){table->schema, count ? table_row(table, first) : NULL, count, 0};
}

struct table table_take_run(const struct table *table, size_t *next, size_t offset, cell value)
{
    size_t first = *next;
    size_t end = first;
    while (end < table->count && cell_get(table_row(table, end), offset) == value)
        end++;
    *next = end;
    return table_slice(table, first, end - first);
}

static size_t count_below(const struct table *table, size_t offset, int64_t bound)
{
    size_t low = 0;
    size_t high = table->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (cell_get(table_row(table, middle), offset) < bound)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct table table_range(const struct table *table, size_t offset, cell least, cell most)
{
    size_t first = count_below(table, offset, least);
    return table_slice(table, first, count_below(table, offset, (int64_t)most + 1) - first);
}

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

/* A merge sort that costs one comparison a row when the rows are already in order. */
static void merge_sort(const struct sorting *sorting, uint32_t *order, uint32_t *spare,
                       size_t count)
{
    if (count < 2)
        return;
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

/* Returns whichever of the two arrays holds the pairs in order. */
static const uint64_t *radix_sort(uint64_t *pairs, uint64_t *spare, size_t count)
{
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

void table_sort_by(struct table *table, size_t offset)
{
    size_t count = table->count;
    if (count_sorted(table, offset) == count)
        return;
    uint64_t *block = memory_resize(NULL, 2 * count, sizeof *block);
    for (size_t i = 0; i < count; i++)
        block[i] = (uint64_t)((uint32_t)cell_get(table_row(table, i), offset) ^ 1U << 31) << 32 | i;
    const uint64_t *pairs = radix_sort(block, block + count, count);
    uint32_t *order = memory_zeroed(count, sizeof *order);
    for (size_t i = 0; i < count; i++)
        order[i] = (uint32_t)pairs[i];
    rearrange(table, order);
    free(order);
    free(block);
}

struct idmap table_map(const struct table *table, size_t offset)
{
    struct idmap map = {0};
    for (size_t i = table->count; i-- > 0;) {
        cell value = cell_get(table_row(table, i), offset);
        if (value != NONE)
            idmap_put(&map, value, i);
    }
    return map;
}

struct table table_move(struct table *table)
{
    struct table moved = *table;
    *table = table_of(table->schema);
    return moved;
}

void table_recycle(struct table *table, struct table *spent)
{
    if (!spent->rows)
        return;
    table_release(table);
    table->capacity = spent->capacity * spent->schema->row_size / table->schema->row_size;
    table->rows = table_move(spent).rows;
}

void table_release(struct table *table)
{
    free(table_move(table).rows);
}

void groups_init(struct groups *groups, const struct table *table, size_t offset)
{
    *groups = (struct groups){0};
    uint32_t *group_of = memory_zeroed(table->count, sizeof *group_of); /* from 1; 0 for none */
    for (size_t i = 0; i < table->count; i++) {
        cell value = cell_get(table_row(table, i), offset);
        if (value == NONE)
            continue;
        if (idmap_get(&groups->by_value, value) == IDMAP_ABSENT)
            idmap_put(&groups->by_value, value, groups->by_value.count);
        group_of[i] = (uint32_t)idmap_get(&groups->by_value, value) + 1;
    }
    size_t count = groups->by_value.count;
    groups->starts = memory_zeroed(count + 2, sizeof *groups->starts);
    groups->rows = memory_zeroed(table->count, sizeof *groups->rows);
    for (size_t i = 0; i < table->count; i++)
        groups->starts[group_of[i] + 1] += group_of[i] != 0;
    for (size_t group = 1; group <= count; group++)
        groups->starts[group + 1] += groups->starts[group];
    /* Filling a group moves its entry from its start to its end, which is the next one's start. */
    for (size_t i = 0; i < table->count; i++)
        if (group_of[i])
            groups->rows[groups->starts[group_of[i]]++] = (uint32_t)i;
    free(group_of);
}

struct group groups_get(const struct groups *groups, cell value)
{
    size_t group = idmap_get(&groups->by_value, value);
    if (group == IDMAP_ABSENT)
        return (struct group){groups->rows, 0};
    return (struct group){groups->rows + groups->starts[group],
                          groups->starts[group + 1] - groups->starts[group]};
}

void groups_release(struct groups *groups)
{
    idmap_release(&groups->by_value);
    free(groups->starts);
    free(groups->rows);
    *groups = (struct groups){0};
}
