#include "work/room.h"

#include "base/jobs.h"

struct block {
    void *start;
    size_t size;
};

struct chores {
    void (*job)(void *context);
    void *context;
    struct block blocks[5];
};

/* Should a table outgrow its room and move meanwhile, paging it in is wasted and does no harm. */
static void do_chore(void *context, size_t task, size_t worker)
{
    (void)worker;
    const struct chores *chores = context;
    if (task == 0)
        chores->job(chores->context);
    else
        memory_page_in(chores->blocks[task - 1].start, chores->blocks[task - 1].size);
}

/* Makes room for `most` more rows, and returns the part of it that the `likely` ones will take. */
static struct block make_room(struct table *table, size_t likely, size_t most)
{
    table_reserve(table, most);
    return (struct block){table_row(table, table->count), likely * table->schema->row_size};
}

/* The ledger will take over the submitted games' memory: see work_drop_submitted(). */
static struct block make_ledger_room(struct work *work)
{
    struct table *submitted = &work->submitted.inputs[0];
    size_t sides = rules_keep_ratings(work->settings.eras[0].rules) ? 2 * submitted->count : 0;
    size_t rows = (sides + sides / 32) * sizeof(struct movement) / submitted->schema->row_size;
    size_t more = rows > submitted->count ? rows - submitted->count : 0;
    return make_room(submitted, more, more + rows / 4);
}

void work_make_room_during(struct work *work, void (*job)(void *context), void *context)
{
    /* Past the second figure the rows may be a mistake, which must not cost a gigabyte. */
    enum { WORTH_A_THREAD = 50000, MOST_TRUSTED = 2000000 };
    size_t games = work->submitted.inputs[0].count;
    if (games < WORTH_A_THREAD || games > MOST_TRUSTED || work->jobs < 2) {
        job(context);
        return;
    }
    /* Most tournaments have four or five rounds, and most players a few tournaments a season. */
    size_t entries = games * 2 / 5;
    struct chores chores = {
        job,
        context,
        {make_room(&work->games, games, games), make_room(&work->entries, entries, games),
         make_ledger_room(work), make_room(&work->starts, entries, games),
         make_room(&work->season_ratings, entries * 3 / 2, games)},
    };
    jobs_run(2, 1 + COUNT_OF(chores.blocks), do_chore, &chores);
}
