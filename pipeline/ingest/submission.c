/* The submissions under results/: each folder that holds a tournament's tables. */
#include "base/file.h"
#include "base/spelling.h"
#include "ingest/sheet.h"

struct submission {
    const char *path;
    cell tournament;      /* its only one; NONE in an archive */
    size_t first;         /* of its rows among the submitted tournaments */
    struct idmap damaged; /* by ID */
    bool all_damaged;
};

static void read_key(struct intake *intake, const struct node *node, const char *path,
                     struct tournament *tournament)
{
    const struct schema *schema = intake->work->submitted.tournaments.schema;
    const struct column *column = schema_find(schema, node->key);
    struct place place = place_at(path, node->line);
    if (!column || !column_is(column, INPUT)) {
        const char *names[SCHEMA_MOST_COLUMNS + 1] = {0};
        size_t count = 0;
        SCHEMA_EACH (known, schema)
            if (column_is(known, INPUT))
                names[count++] = known->name;
        report_error(intake->findings, place, "unknown-key %s %s", node->key,
                     spelling_nearest(span_of(node->key), names));
        return;
    }
    sources_add_field(&intake->work->sources, column->name, node->line, NONE);
    struct buffer text = {0};
    buffer_add_text(&text, node->text);
    NODE_EACH (item, node)
        buffer_format(&text, " %s", item->text);
    if (node->kind == NODE_MAP || (node->kind == NODE_LIST && column->type != TYPE_WORDS))
        report_error(intake->findings, place, "bad-value.single %s", node->key);
    else if (node->cut && column->type == TYPE_TEXT)
        report_error(intake->findings, place, "bad-value.cut %s", node->key);
    else
        sheet_read_cell(intake, column, buffer_span(&text), place,
                        cell_at(tournament, column->offset));
    buffer_release(&text);
}

static void read_description(struct intake *intake, struct submission *submission, const char *path)
{
    struct work *work = intake->work;
    size_t errors = intake->findings->errors;
    struct tournament *tournament = table_add(&work->submitted.tournaments);
    tournament->origin =
        (struct origin){sources_add(&work->sources, path, NULL, submission->path), 1, NONE};
    const struct node *root = intake_read_yaml(intake, path);
    if (root) {
        NODE_EACH (child, root)
            read_key(intake, child, path, tournament);
        SCHEMA_EACH (column, work->submitted.tournaments.schema)
            if (column_is(column, REQUIRED) && !node_find(root, column->name))
                report_error(intake->findings, place_at(path, 1), "bad-value.missing %s",
                             column->name);
    }
    if (intake->receipt.id)
        tournament->id = texts_add(&work->texts, intake->receipt.id);
    if (tournament->id == NONE) {
        const char *slash = strrchr(submission->path, '/');
        struct buffer id = {0};
        spelling_compose(&id, span_of(slash ? slash + 1 : submission->path));
        tournament->id = texts_add_span(&work->texts, buffer_span(&id));
        buffer_release(&id);
    }
    submission->tournament = tournament->id;
    submission->all_damaged = intake->findings->errors > errors;
}

static bool read_archive(struct intake *intake, struct submission *submission, const char *path)
{
    struct table *tournaments = &intake->work->submitted.tournaments;
    bool whole = sheet_read(intake, &(struct sheet_order){path, submission->path, tournaments, NONE,
                                                          .keeps_faulty_rows = true});
    for (size_t i = submission->first; i < tournaments->count; i++) {
        const struct tournament *tournament = table_row(tournaments, i);
        if (tournament->id == NONE)
            report_error(intake->findings, place_at(path, tournament->origin.line),
                         "bad-value.empty %s", "id");
    }
    return whole;
}

/* In an archive, each row from `first` on must name one of its tournaments. */
static void check_owners(struct intake *intake, const struct submission *submission,
                         struct table *table, size_t first)
{
    struct work *work = intake->work;
    struct table own = table_slice(&work->submitted.tournaments, submission->first,
                                   work->submitted.tournaments.count - submission->first);
    struct idmap known = table_map(&own, offsetof(struct tournament, id));
    for (size_t i = first; i < table->count; i++) {
        struct origin *origin = table_row(table, i);
        if (idmap_get(&known, origin->tournament) != IDMAP_ABSENT)
            continue;
        report_error(intake->findings, sources_place(&work->sources, origin, "tournament"),
                     "unknown-tournament %s", texts_get(&work->texts, origin->tournament));
        origin->tournament = NONE;
    }
    idmap_release(&known);
}

static void read_tables(struct intake *intake, struct submission *submission)
{
    struct submitted *submitted = &intake->work->submitted;
    struct sheet_order order = {.submission = submission->path,
                                .tournament = submission->tournament,
                                .damaged = &submission->damaged};
    for (size_t i = 0; i < RULEBOOK_MOST_INPUTS && submitted->inputs[i].schema; i++) {
        order.table = &submitted->inputs[i];
        order.path = sheet_find(intake, submission->path, order.table->schema->name);
        size_t first = order.table->count;
        if (order.path && !sheet_read(intake, &order))
            submission->all_damaged = true;
        if (submission->tournament == NONE)
            check_owners(intake, submission, order.table, first);
    }
    order.table = &submitted->newcomers;
    order.path = sheet_find(intake, submission->path, "players");
    order.keeps_faulty_rows = true;
    if (order.path)
        sheet_read_people(intake, &order);
}

static void read_submission(struct intake *intake, const char *folder, bool has_description)
{
    struct table *tournaments = &intake->work->submitted.tournaments;
    struct submission submission = {folder, NONE, .first = tournaments->count};
    const char *archive = sheet_find(intake, folder, "tournaments");
    const char *description = arena_format(&intake->arena, "%s/tournament.yaml", folder);
    if (has_description && archive)
        report_error(intake->findings, place_at(archive, 0), "duplicate-table %s %s", "tournaments",
                     description);
    if (has_description) {
        read_description(intake, &submission, description);
    } else if (!archive || !read_archive(intake, &submission, archive)) {
        const char *games = sheet_find(intake, folder, "games");
        if (games && !archive)
            report_error(intake->findings, place_at(games, 1), "no-tournament");
        return;
    }
    read_tables(intake, &submission);
    for (size_t i = submission.first; i < tournaments->count; i++) {
        struct tournament *tournament = table_row(tournaments, i);
        if (submission.all_damaged ||
            idmap_get(&submission.damaged, tournament->id) != IDMAP_ABSENT)
            tournament->damaged = YES;
    }
    idmap_release(&submission.damaged);
}

static void read_receipt(struct intake *intake, const char *folder)
{
    const char *path = arena_format(&intake->arena, "%s" RECEIPT_ENDING, folder);
    struct buffer text = {0};
    if (intake->in_candidate && intake->options->receipt)
        receipt_read(&intake->receipt, span_of(intake->options->receipt), path, intake->findings);
    else if (!intake->in_candidate &&
             file_read(intake_path(intake, path), YAML_MOST_BYTES, &text) == 0)
        receipt_read(&intake->receipt, buffer_span(&text), path, intake->findings);
    buffer_release(&text);
    cell source = intake->receipt.retired_count
                      ? sources_add(&intake->work->sources, path, NULL, folder)
                      : NONE;
    for (size_t i = 0; i < intake->receipt.retired_count; i++) {
        struct person *person = table_add(&intake->work->submitted.newcomers);
        person->origin = (struct origin){source, 1, NONE};
        person->id = intake->receipt.retired[i];
        person->anonymous = YES;
    }
}

static void read_folder(struct intake *intake, const char *folder)
{
    struct folder_listing listing;
    if (intake->options->without && strcmp(folder, intake->options->without) == 0)
        return;
    if (!check_read(intake->findings, folder,
                    folder_list(intake_path(intake, folder), &intake->arena, &listing)))
        return;
    bool has_description = false;
    for (size_t i = 0; i < listing.count; i++)
        has_description |= strcmp(listing.names[i], "tournament.yaml") == 0;
    read_receipt(intake, folder);
    read_submission(intake, folder, has_description);
    receipt_release(&intake->receipt);
    for (size_t i = 0; i < listing.count; i++) {
        const char *path = arena_format(&intake->arena, "%s/%s", folder, listing.names[i]);
        if (listing.names[i][0] != '.' && folder_exists(intake_path(intake, path)))
            read_folder(intake, path);
    }
}

void intake_read_results(struct intake *intake)
{
    read_folder(intake, "results");
    intake->in_candidate = true;
    if (intake->options->candidate)
        read_folder(intake, intake->options->candidate);
}
