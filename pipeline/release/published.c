#include "release/published.h"

#include "model/cell.h"
#include "release/reread.h"

#include <stdlib.h>

/* A row of championship.csv, as far as every rulebook agrees on it. */
static const struct column placing_columns[] = {PLACING_COLUMNS(TYPE_TEXT)};
static const struct schema placing_schema = SCHEMA("championship", struct placing, placing_columns);

struct salvage {
    struct published *published;
    struct idmap known;
    struct texts *texts;
};

static void salvage_tournament(void *context, void *row)
{
    struct salvage *salvage = context;
    const struct published_tournament *tournament = row;
    if (tournament->tournament != NONE && tournament->end != NONE &&
        idmap_get(&salvage->known, tournament->tournament) == IDMAP_ABSENT)
        table_add_copy(&salvage->published->tournaments, tournament);
}

static void salvage_champion(void *context, void *row)
{
    enum { YEAR_DIGITS = 4 };
    struct salvage *salvage = context;
    const struct placing *placing = row;
    struct span season = texts_span(salvage->texts, placing->season);
    struct published_champion champion = {placing->season, placing->ranking, placing->player, NONE};
    /* A season is called by the year in which it closes, or ends with it. */
    if (placing->champion == YES && season.length >= YEAR_DIGITS &&
        cell_parse(&(struct column){.type = TYPE_NUMBER},
                   span_of(season.bytes + season.length - YEAR_DIGITS), NULL, &champion.year))
        table_add_copy(&salvage->published->champions, &champion);
}

struct published published_load(struct journal *journal)
{
    struct published published = published_none();
    const struct journal_entry *last = journal_last(journal);
    const char *current = journal->outlet->current;
    if (last) {
        published.as_of = last->as_of;
        journal_read(journal, last->release, &published.tournaments);
        journal_read(journal, last->release, &published.champions);
    }
    struct salvage salvage = {&published, table_map(&published.tournaments, 0), journal->texts};
    reread(&(struct rereading){published.tournaments.schema, journal->texts, salvage_tournament,
                               .context = &salvage},
           current);
    if (!last)
        reread(&(struct rereading){&placing_schema, journal->texts, salvage_champion,
                                   .context = &salvage},
               current);
    idmap_release(&salvage.known);
    return published;
}

struct published published_make(const struct table *tournaments, const struct table *placings,
                                cell as_of, struct texts *texts)
{
    struct published published = published_none();
    struct buffer season = {0};
    published.as_of = as_of;
    TABLE_EACH (const struct tournament *, tournament, tournaments)
        table_add_copy(
            &published.tournaments,
            &(struct published_tournament){tournament->id, tournament->end, tournament->players});
    for (size_t i = 0; i < placings->count; i++) {
        const struct placing *placing = table_row(placings, i);
        if (placing->champion != YES)
            continue;
        season.length = 0;
        cell_print(&season, schema_find(placings->schema, "season"), placing->season, texts);
        table_add_copy(&published.champions, &(struct published_champion){
                                                 texts_add_span(texts, buffer_span(&season)),
                                                 placing->ranking, placing->player, placing->year});
    }
    buffer_release(&season);
    return published;
}

static bool is_same_person(const struct identities *identities, cell one, cell other)
{
    /* A champion who was read from the public table has no ID if he was hidden. */
    if (one == NONE || other == NONE)
        return identities_hide(identities, cell_or(one, other));
    return identities_survivor(identities, one) == identities_survivor(identities, other);
}

/* Appends a change for each champion of `these` who is not one in `those`. */
static void add_missing(const struct table *these, const struct table *those,
                        const struct identities *identities, enum change_action action,
                        struct table *changes)
{
    struct groups seasons;
    groups_init(&seasons, those, offsetof(struct published_champion, season));
    TABLE_EACH (const struct published_champion *, champion, these) {
        struct group peers = groups_get(&seasons, champion->season);
        bool is_found = false;
        for (size_t i = 0; i < peers.count && !is_found; i++) {
            const struct published_champion *peer = table_row(those, peers.rows[i]);
            is_found = peer->ranking == champion->ranking &&
                       is_same_person(identities, peer->player, champion->player);
        }
        if (is_found)
            continue;
        struct change *change = change_add(changes, CHANGE_CHAMPION, action);
        change->season = champion->season;
        change->pool = champion->ranking;
        change->player = champion->player;
    }
    groups_release(&seasons);
}

void published_compare_champions(const struct published *before, const struct published *after,
                                 const struct identities *identities, struct table *changes)
{
    add_missing(&before->champions, &after->champions, identities, ACTION_REMOVED, changes);
    add_missing(&after->champions, &before->champions, identities, ACTION_ADDED, changes);
}

void guard_date(const struct guards *guards)
{
    if (guards->after->as_of < guards->before->as_of)
        report_error(guards->findings, NOWHERE, "earlier-date %s %s",
                     date_text(guards->after->as_of).text, date_text(guards->before->as_of).text);
}

/* The tournaments that are on file, but end after the as-of date. */
static struct idmap list_postponed(const struct guards *guards)
{
    struct idmap postponed = {0};
    for (size_t i = 0; i < guards->warnings->count; i++) {
        const struct finding *finding = &guards->warnings->items[i];
        if (!finding->tournament || !span_is(finding_code(finding), "later-tournament"))
            continue;
        cell id = texts_find(guards->texts, span_of(finding->tournament));
        if (id != NONE)
            idmap_put(&postponed, id, 0);
    }
    return postponed;
}

void guard_tournaments(const struct guards *guards)
{
    struct idmap kept = table_map(&guards->after->tournaments, 0);
    struct idmap postponed = list_postponed(guards);
    TABLE_EACH (const struct published_tournament *, tournament, &guards->before->tournaments) {
        const char *id = texts_get(guards->texts, tournament->tournament);
        if (idmap_get(&kept, tournament->tournament) != IDMAP_ABSENT)
            continue;
        /* What an earlier date alone takes away is the other guard's business. */
        if (idmap_get(&postponed, tournament->tournament) == IDMAP_ABSENT)
            report_error(guards->findings, NOWHERE, "tournament-vanished %s %s", id,
                         date_text(tournament->end).text);
        else if (tournament->end <= guards->after->as_of)
            report_error(guards->findings, NOWHERE, "tournament-vanished.later %s %s", id,
                         date_text(tournament->end).text);
    }
    idmap_release(&postponed);
    idmap_release(&kept);
}

void guard_champions(const struct guards *guards)
{
    const struct table *champions = &guards->before->champions;
    bool *is_told = memory_zeroed(champions->count, sizeof *is_told);
    TABLE_EACH (const struct change *, change, guards->changes) {
        if (change->kind != CHANGE_CHAMPION)
            continue;
        const struct published_champion *holder = table_next(champions, NULL);
        while (holder && (holder->season != change->season || holder->ranking != change->pool))
            holder = table_next(champions, holder);
        if (!holder || holder->year > guards->closed_through ||
            date_year_end(holder->year) > guards->after->as_of ||
            is_told[table_index(champions, holder)])
            continue;
        is_told[table_index(champions, holder)] = true;
        report_error(guards->findings, NOWHERE, "champion-changes %s %s",
                     texts_get(guards->texts, holder->season),
                     texts_get(guards->texts, holder->ranking));
    }
    free(is_told);
}
