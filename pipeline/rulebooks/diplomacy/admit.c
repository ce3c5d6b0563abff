/* What makes a tournament part of a Tour. */
#include "rulebooks/diplomacy/diplomacy.h"

void diplomacy_admit(const struct bench *bench, struct table *tournaments)
{
    (void)bench;
    TABLE_EACH (struct tournament *, tournament, tournaments)
        tournament->status = cell_or(tournament->decided_status, STATUS_COUNTED);
}

static void report_two_cups(const struct bench *bench, const struct diplomacy_tournament *one,
                            const struct diplomacy_tournament *other)
{
    struct clash clash = sources_clash(bench->sources, &one->common.origin, &other->common.origin,
                                       "class", bench->findings);
    cell later = (clash.swapped ? other : one)->common.id;
    cell earlier = (clash.swapped ? one : other)->common.id;
    bench->findings->tournament = texts_get(bench->texts, later);
    report_error(bench->findings, clash.later, "two-cups %s %s %s",
                 texts_get(bench->texts, one->season), texts_get(bench->texts, earlier),
                 clash.earlier);
    bench->findings->tournament = NULL;
}

void diplomacy_cross_check(const struct bench *bench, const struct table *tournaments)
{
    struct idmap cups = {0}; /* by season */
    TABLE_EACH (const struct diplomacy_tournament *, tournament, tournaments) {
        if (tournament->category != DIPLOMACY_WEB)
            continue;
        size_t row = idmap_get(&cups, tournament->season);
        if (row == IDMAP_ABSENT)
            idmap_put(&cups, tournament->season, table_index(tournaments, tournament));
        else
            report_two_cups(bench, tournament, table_row(tournaments, row));
    }
    idmap_release(&cups);
}
