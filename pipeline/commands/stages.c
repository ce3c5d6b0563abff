#include "commands/stages.h"

#include "base/jobs.h"
#include "base/stopwatch.h"
#include "champion/champion.h"
#include "decay/decay.h"
#include "ingest/ingest.h"
#include "rate/rate.h"
#include "validate/validate.h"

bool stages_read_options(struct invocation *invocation, struct work *work, cell *as_of)
{
    cell jobs = (cell)work->jobs;
    *as_of = date_today();
    if (!invocation_date(invocation, "as-of", as_of) ||
        !invocation_number(invocation, "jobs", 1, JOBS_MOST, &jobs))
        return false;
    work->jobs = (size_t)jobs;
    return true;
}

static void rate_seasons(struct work *work)
{
    struct table ratings = table_of(&rating_schema);
    for (int season = work->calendar.first_season; season <= date_year(work->calendar.effective);
         season++) {
        rate(work, season, &ratings);
        decay(work, season, &ratings);
    }
    table_release(&ratings);
}

/* Each rating depends on the last, so all that a second thread can do is to page in their room.
 * Should a table outgrow it and move, that is wasted and does no harm. */
struct replay {
    struct work *work;
    struct table room[3];
};

static void replay_part(void *context, size_t task, size_t worker)
{
    (void)worker;
    const struct replay *replay = context;
    if (task == 0) {
        rate_seasons(replay->work);
        return;
    }
    const struct table *room = &replay->room[task - 1];
    memory_page_in(room->rows, room->count * room->schema->row_size);
}

/* Makes room for `most` rows, and returns the part of it that the `likely` ones will take. */
static struct table make_room(struct table *table, size_t likely, size_t most)
{
    table_reserve(table, most);
    return table_slice(table, table->count, likely);
}

void stages_rate_history(struct work *work)
{
    size_t entries = work->entries.count;
    size_t sides = rules_keep_ratings(work->settings.eras[0].rules) ? 2 * work->games.count : 0;
    struct replay replay = {
        work,
        {make_room(&work->starts, entries, entries),
         make_room(&work->season_ratings, entries, 2 * entries),
         make_room(&work->ledger, sides, sides + entries)},
    };
    size_t helping = work->jobs > 1 ? COUNT_OF(replay.room) : 0;
    jobs_run(2, 1 + helping, replay_part, &replay);
}

void stages_rank(struct work *work, struct findings *findings)
{
    struct stopwatch stopwatch = stopwatch_start();
    stages_rate_history(work);
    stopwatch_lap(&stopwatch, "rate");
    champion(work, findings);
    stopwatch_lap(&stopwatch, "champion");
}

bool stages_compute(struct work *work, const char *federation, cell as_of,
                    struct findings *findings)
{
    struct stopwatch stopwatch = stopwatch_start();
    if (!ingest(work, federation, findings))
        return false;
    stopwatch_lap(&stopwatch, "ingest");
    validate(work, as_of, findings);
    stopwatch_lap(&stopwatch, "validate");
    if (findings->errors)
        return false;
    work_drop_submitted(work);
    stages_rank(work, findings);
    return !findings->errors;
}
