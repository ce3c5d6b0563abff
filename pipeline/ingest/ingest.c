#include "ingest/ingest.h"

#include "base/file.h"
#include "ingest/sheet.h"

#include <errno.h>

static void read_register(struct intake *intake)
{
    struct submitted *submitted = &intake->work->submitted;
    struct sheet_order order = {.path = sheet_find(intake, "", "players"),
                                .table = &submitted->people,
                                .tournament = NONE,
                                .keeps_faulty_rows = true};
    bool whole = check_read(intake->findings, "players.csv", order.path ? 0 : ENOENT) &&
                 sheet_read_people(intake, &order);
    ((struct gaps *)table_add(&submitted->gaps))->in_register = whole ? NO : YES;
}

static void read_optional_table(struct intake *intake, struct table *table)
{
    const char *path = sheet_find(intake, "", table->schema->name);
    if (path)
        sheet_read(intake, &(struct sheet_order){path, .table = table, .tournament = NONE});
}

bool ingest(struct work *work, const char *federation, struct findings *findings)
{
    return ingest_with(work, federation, &(struct ingest_options){0}, findings);
}

bool ingest_with(struct work *work, const char *federation, const struct ingest_options *options,
                 struct findings *findings)
{
    if (!check_read(findings, federation, folder_exists(federation) ? 0 : ENOENT))
        return false;
    struct intake intake = {
        .work = work, .findings = findings, .federation = federation, .options = options};
    bool settled = intake_read_settings(&intake);
    if (work->settings.rulebook) {
        read_register(&intake);
        read_optional_table(&intake, &work->submitted.sanctions);
        read_optional_table(&intake, &work->submitted.club_aliases);
        read_optional_table(&intake, &work->submitted.decisions);
        read_optional_table(&intake, &work->submitted.past_champions);
        intake_read_attachments(&intake);
        intake_read_results(&intake);
    }
    arena_release(&intake.arena);
    return settled;
}
