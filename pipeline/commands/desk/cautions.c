/* What the officer should know before he files a submission, though the nightly run takes it. */
#include "commands/desk/review.h"
#include "model/cell.h"
#include "model/names.h"

/* What is left of a tournament's cell once the committee's decisions are taken from it. */
static cell undecided(const struct table *decisions, struct group own, const struct column *column,
                      cell value)
{
    for (size_t i = 0; i < own.count && value != NONE; i++) {
        cell decided = cell_get(table_row(decisions, own.rows[i]), column->offset);
        if (decided != NONE)
            value = column->type == TYPE_WORDS ? value & ~decided : NONE;
    }
    return value == NO && (column->type == TYPE_WORDS || column->type == TYPE_FLAG) ? NONE : value;
}

void caution_self_granted(const struct work *work, const struct table *tournaments,
                          struct findings *findings)
{
    const struct table *decisions = &work->submitted.decisions;
    struct groups groups;
    struct buffer text = {0};
    groups_init(&groups, decisions, offsetof(struct tournament, id));
    SCHEMA_EACH (column, tournaments->schema) {
        const struct column *decided = schema_find(decisions->schema, column->name);
        if (!decided || !column_is(decided, INPUT) || !column_is(column, INPUT))
            continue;
        TABLE_EACH (const struct tournament *, tournament, tournaments) {
            cell value = undecided(decisions, groups_get(&groups, tournament->id), column,
                                   cell_get(tournament, column->offset));
            if (value == NONE)
                continue;
            text.length = 0;
            cell_print(&text, column, value, &work->texts);
            findings->tournament = texts_get(&work->texts, tournament->id);
            report_warning(
                findings, sources_place(&work->sources, &tournament->origin, column->name),
                "self-granted %s %s %s", column->name, buffer_text(&text), findings->tournament);
        }
    }
    findings->tournament = NULL;
    buffer_release(&text);
    groups_release(&groups);
}

bool tournaments_are_alike(const struct work *work, const struct tournament *one,
                           const struct work *other_work, const struct tournament *other)
{
    return one->start == other->start &&
           names_compare(texts_get(&work->texts, one->name),
                         texts_get(&other_work->texts, other->name)) == NAMES_SAME;
}

/* Newcomers would get a second ID in a second copy, so they are matched by name. */
static bool share_most_players(const struct work *work, cell own, cell other)
{
    struct texts names = {0};
    size_t count = 0;
    size_t shared = 0;
    TABLE_EACH (const struct standing *, entry, &work->entries)
        if (entry->tournament == other)
            texts_add(&names,
                      texts_get(&work->texts, roster_find(&work->roster, entry->player)->name));
    TABLE_EACH (const struct standing *, entry, &work->entries) {
        if (entry->tournament != own)
            continue;
        cell name = roster_find(&work->roster, entry->player)->name;
        count++;
        shared += texts_find(&names, texts_span(&work->texts, name)) != NONE;
    }
    texts_release(&names);
    return 2 * shared > count;
}

static void check_not_filed(const struct review *review, const struct tournament *own,
                            struct findings *findings)
{
    const struct work *work = &review->work;
    cell waiver = words_find(work->settings.rulebook->codes, span_of(COPY_CODE));
    const struct tournament *judged =
        table_row(&work->tournaments, idmap_get(&work->tournament_rows, own->id));
    TABLE_EACH (const struct tournament *, other, &work->tournaments)
        if (other != judged && tournaments_are_alike(work, own, work, other) &&
            !words_hold(judged->waive, waiver) && !words_hold(other->waive, waiver) &&
            share_most_players(work, own->id, other->id))
            report_error(findings, sources_place(&work->sources, &own->origin, "name"),
                         "already-filed %s %s", texts_get(&work->texts, other->id),
                         submission_of(work, &other->origin));
}

static void check_replaces_itself(const struct review *review, const struct tournament *own,
                                  struct findings *findings)
{
    const struct work *before = &review->inventory.work;
    TABLE_EACH (const struct tournament *, old, &before->submitted.tournaments) {
        const char *name = texts_get(&before->texts, old->name);
        if (strcmp(submission_of(before, &old->origin), review->old) == 0 && old->start != NONE &&
            old->start != own->start &&
            names_compare(name, texts_get(&review->work.texts, own->name)) != NAMES_SAME)
            report_warning(findings, sources_place(&review->work.sources, &own->origin, "name"),
                           "replaces-another %s %s", name, date_text(old->start).text);
    }
}

/* A retired ID is read as someone hidden, so whoever used it would vanish. */
static void check_no_retired_id(const struct review *review, struct findings *findings)
{
    const struct work *work = &review->work;
    struct idmap own = table_map(&review->own, offsetof(struct tournament, id));
    struct idmap players = {0};
    TABLE_EACH (const struct standing *, entry, &work->entries)
        if (idmap_get(&own, entry->tournament) != IDMAP_ABSENT)
            idmap_put(&players, entry->player, 0);
    TABLE_EACH (const struct person *, person, &work->submitted.newcomers) {
        struct place place = sources_place(&work->sources, &person->origin, NULL);
        if (strstr(place.file, RECEIPT_ENDING) && idmap_get(&players, person->id) != IDMAP_ABSENT &&
            *submission_of(work, &roster_find(&work->roster, person->id)->origin))
            report_error(findings, place_at(review->request.candidate, 0), "retired-id %d %s",
                         person->id, place.file);
    }
    idmap_release(&players);
    idmap_release(&own);
}

/* A run never checks a hidden player's name. Yet his ID is not in the arbiters' list, and so looks
 * free. */
static void check_hidden_name(const struct work *work, const struct origin *row, const char *column,
                              cell id, cell name, struct findings *findings)
{
    const struct person *person = roster_find(&work->roster, id);
    if (person && person->hidden == YES && person->name != NONE && name != NONE &&
        names_compare(texts_get(&work->texts, name), texts_get(&work->texts, person->name)) ==
            NAMES_APART)
        report_warning(findings, sources_place(&work->sources, row, column),
                       "name-differs.hidden %d %s %s", id, texts_get(&work->texts, name),
                       texts_get(&work->texts, person->name));
}

static void check_hidden_in_row(const struct work *work, const struct schema *schema,
                                const struct origin *row, struct findings *findings)
{
    SCHEMA_EACH (column, schema) {
        cell value = cell_get(row, column->offset);
        if (column_is(column, NAMES))
            check_hidden_name(work, row, column->name, cell_get(row, column->about), value,
                              findings);
        const struct person *person =
            column->type == TYPE_PLAYER ? roster_find(&work->roster, value) : NULL;
        if (!person || person->excluded_on == NONE)
            continue;
        size_t at = idmap_get(&work->tournament_rows, row->tournament);
        const struct tournament *tournament =
            at == IDMAP_ABSENT ? NULL : table_row(&work->tournaments, at);
        if (tournament && person->excluded_on <= tournament->start)
            report_warning(findings, sources_place(&work->sources, row, column->name),
                           "excluded-player.hidden %d %s", value,
                           date_text(person->excluded_on).text);
    }
}

/* A slip onto a hidden or excluded player's ID shows nowhere else: no name comes up beside it. */
static void check_hidden_players(const struct review *review, struct findings *findings)
{
    const struct work *work = &review->work;
    const struct table *inputs = work->submitted.inputs;
    TABLE_EACH (const struct person *, person, &work->submitted.newcomers)
        if (review_owns(review, &person->origin))
            check_hidden_name(work, &person->origin, "name", person->id, person->name, findings);
    struct idmap own = table_map(&review->own, offsetof(struct tournament, id));
    for (size_t i = 0; i < RULEBOOK_MOST_INPUTS && inputs[i].schema; i++)
        TABLE_EACH (const struct origin *, row, &inputs[i])
            if (idmap_get(&own, row->tournament) != IDMAP_ABSENT && review_owns(review, row))
                check_hidden_in_row(work, inputs[i].schema, row, findings);
    idmap_release(&own);
}

void caution_mix_ups(const struct review *review, struct findings *findings)
{
    check_hidden_players(review, findings);
    check_no_retired_id(review, findings);
    if (review->own.count != 1)
        return;
    check_not_filed(review, table_row(&review->own, 0), findings);
    if (review->old)
        check_replaces_itself(review, table_row(&review->own, 0), findings);
}
