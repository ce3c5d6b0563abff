#include "work/folder.h"

#include "base/file.h"
#include "work/shelf.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FORMAT_VERSION = 1 };
enum { LOADING = false, SAVING = true };

static const char *const stage_folders[] = {"ingest", "validate", "seasons", "champion"};

/* Saves or loads a struct as a table of one row. */
static void shelve_row(struct shelf *shelf, const char *name, const struct schema *schema,
                       void *row)
{
    struct table table = table_of(schema);
    if (shelf->saving)
        table_add_copy(&table, row);
    shelf_table(shelf, name, &table);
    if (table.count)
        memcpy(row, table_row(&table, 0), schema->row_size);
    table_release(&table);
}

static bool shelve_format(const struct work_folder *folder, bool saving)
{
    static const struct column columns[] = {{.name = "palmares_work_format", .type = TYPE_NUMBER}};
    static const struct schema schema = SCHEMA("format", cell, columns);
    cell version = saving ? FORMAT_VERSION : NONE;
    struct shelf shelf = shelf_open(folder, "", "ingest", saving);
    shelve_row(&shelf, "format", &schema, &version);
    if (!shelf_close(&shelf))
        return false;
    if (version != FORMAT_VERSION)
        report_error(folder->findings, place_at(folder->path, 0), "work-format");
    return version == FORMAT_VERSION;
}

/* Removes the folders of a stage and of all that follow it. */
static bool clear_from(const struct work_folder *folder, const char *stage)
{
    struct shelf shelf = shelf_open(folder, "", stage, SAVING);
    for (size_t i = COUNT_OF(stage_folders); i-- > 0;) {
        shelf_remove(&shelf, stage_folders[i]);
        if (strcmp(stage_folders[i], stage) == 0)
            break;
    }
    return shelf_close(&shelf);
}

static bool holds(const struct work_folder *folder, const char *name)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/%s", folder->path, name);
    bool held = access(buffer_text(&path), F_OK) == 0;
    buffer_release(&path);
    return held;
}

/* Whether clearing the folder would remove something that ingest did not make. */
static bool is_foreign(const struct work_folder *folder)
{
    static const char mark[] = "palmares_work_format";
    struct buffer path = {0};
    struct buffer format = {0};
    buffer_format(&path, "%s/format.csv", folder->path);
    bool is_ours = file_read(buffer_text(&path), 100, &format) == 0 &&
                   strncmp(buffer_text(&format), mark, strlen(mark)) == 0;
    buffer_release(&path);
    buffer_release(&format);
    bool is_used = holds(folder, "format.csv");
    for (size_t i = 0; i < COUNT_OF(stage_folders); i++)
        is_used |= holds(folder, stage_folders[i]);
    return is_used && !is_ours;
}

static void shelve_submitted(struct shelf *shelf)
{
    struct work *work = shelf->folder->work;
    struct submitted *submitted = &work->submitted;
    shelf_table(shelf, "sources", &work->sources.files);
    shelf_table(shelf, "fields", &work->sources.fields);
    shelf_table(shelf, "gaps", &submitted->gaps);
    shelf_table(shelf, "register", &submitted->people);
    shelf_table(shelf, "newcomers", &submitted->newcomers);
    shelf_table(shelf, "sanctions", &submitted->sanctions);
    shelf_table(shelf, "clubs", &submitted->club_aliases);
    shelf_table(shelf, "decisions", &submitted->decisions);
    shelf_table(shelf, "champions", &submitted->past_champions);
    shelf_table(shelf, "tournaments", &submitted->tournaments);
    for (size_t i = 0; i < RULEBOOK_MOST_INPUTS && submitted->inputs[i].schema; i++)
        shelf_table(shelf, submitted->inputs[i].schema->name, &submitted->inputs[i]);
}

/* It will hold sanctions and hidden names. One that is there already keeps its owner's choice. */
static bool make_private(const struct work_folder *folder)
{
    if (folder_exists(folder->path))
        return true;
    int error = folder_make(folder->path);
    if (!error && chmod(folder->path, S_IRWXU) != 0)
        error = errno;
    return check_write(folder->findings, folder->path, error);
}

bool work_save_ingested(const struct work_folder *folder)
{
    if (is_foreign(folder)) {
        report_failure(folder->findings, EX_USAGE, place_at(folder->path, 0), "foreign-work");
        return false;
    }
    if (!make_private(folder) || !shelve_format(folder, SAVING) || !clear_from(folder, "ingest"))
        return false;
    struct shelf shelf = shelf_open(folder, "ingest", "ingest", SAVING);
    shelf_table(&shelf, "settings", &folder->work->setting_lines);
    shelf_attachments(&shelf, &folder->work->attachments);
    shelve_submitted(&shelf);
    shelf_findings(&shelf, folder->findings);
    return shelf_close(&shelf);
}

bool work_load_ingested(const struct work_folder *folder)
{
    if (!shelve_format(folder, LOADING))
        return false;
    struct shelf shelf = shelf_open(folder, "ingest", "ingest", LOADING);
    shelf_findings(&shelf, folder->findings);
    shelf_table(&shelf, "settings", &folder->work->setting_lines);
    /* Ingest's findings already tell what is wrong with the settings, if anything is. */
    struct findings repeated = {0};
    struct findings *faults = folder->findings->errors ? &repeated : folder->findings;
    bool settled = !shelf.failed && work_resolve_settings(folder->work, faults);
    findings_release(&repeated);
    if (settled)
        shelve_submitted(&shelf);
    return shelf_close(&shelf) && settled;
}

static struct shelf open_season(const struct work_folder *folder, int season, const char *tool,
                                bool saving)
{
    struct arena arena = {0};
    struct shelf shelf =
        shelf_open(folder, arena_format(&arena, "seasons/%d", season), tool, saving);
    arena_release(&arena);
    return shelf;
}

static bool has_season(const struct work *work, int season)
{
    return season >= work->calendar.first_season && season <= date_year(work->calendar.effective);
}

static bool shelve_season(const struct work_folder *folder, int season, bool saving)
{
    struct work *work = folder->work;
    struct table entries = work_season_rows(work, &work->entries, season);
    struct table games = work_season_rows(work, &work->games, season);
    struct shelf shelf = open_season(folder, season, "validate", saving);
    shelf_table(&shelf, "entries", saving ? &entries : &work->entries);
    shelf_table(&shelf, "games", saving ? &games : &work->games);
    return shelf_close(&shelf);
}

static void shelve_people(struct shelf *shelf)
{
    struct work *work = shelf->folder->work;
    shelf_table(shelf, "register", &work->roster.people);
    shelf_table(shelf, "champions", &work->past_champions);
    roster_index(&work->roster);
}

/* The calendar goes last, so that its presence vouches for the rest. */
static void shelve_schedule(struct shelf *shelf)
{
    struct work *work = shelf->folder->work;
    shelf_table(shelf, "openings", &work->openings);
    shelf_table(shelf, "tournaments", &work->tournaments);
    shelve_row(shelf, "calendar", &calendar_schema, &work->calendar);
    work_index_tournaments(work);
}

bool work_save_validated(const struct work_folder *folder)
{
    struct work *work = folder->work;
    if (!clear_from(folder, "validate") || folder->findings->errors)
        return false;
    for (int season = work->calendar.first_season; has_season(work, season); season++)
        if (!shelve_season(folder, season, SAVING))
            return false;
    struct shelf shelf = shelf_open(folder, "validate", "validate", SAVING);
    shelf_table(&shelf, "settings", &work->setting_lines);
    shelf_findings(&shelf, folder->findings);
    shelve_people(&shelf);
    shelve_schedule(&shelf);
    return shelf_close(&shelf);
}

bool work_load_validated(const struct work_folder *folder)
{
    if (!shelve_format(folder, LOADING))
        return false;
    struct shelf shelf = shelf_open(folder, "validate", "validate", LOADING);
    shelf_table(&shelf, "settings", &folder->work->setting_lines);
    shelf.failed = shelf.failed || !work_resolve_settings(folder->work, folder->findings);
    shelve_schedule(&shelf);
    return shelf_close(&shelf);
}

bool work_load_season(const struct work_folder *folder, int season)
{
    return work_load_validated(folder) &&
           (!has_season(folder->work, season) || shelve_season(folder, season, LOADING));
}

bool work_save_rated(const struct work_folder *folder, int season)
{
    if (!has_season(folder->work, season))
        return true;
    struct shelf shelf = open_season(folder, season, "rate", SAVING);
    shelf.failed = shelf.failed || !clear_from(folder, "champion");
    shelf_remove(&shelf, "ratings.csv");
    shelf_table(&shelf, "ledger", &folder->work->ledger);
    shelf_table(&shelf, "starts", &folder->work->starts);
    return shelf_close(&shelf);
}

bool work_save_decayed(const struct work_folder *folder, int season)
{
    if (!has_season(folder->work, season))
        return true;
    struct shelf shelf = open_season(folder, season, "decay", SAVING);
    shelf.failed = shelf.failed || !clear_from(folder, "champion");
    shelf_table(&shelf, "penalties", &folder->work->ledger);
    shelf_table(&shelf, "ratings", &folder->work->season_ratings);
    return shelf_close(&shelf);
}

static bool load_season_history(const struct work_folder *folder, int season, bool with_ledger)
{
    struct work *work = folder->work;
    struct shelf shelf = open_season(folder, season, "rate", LOADING);
    shelf_table(&shelf, "starts", &work->starts);
    if (with_ledger)
        shelf_table(&shelf, "ledger", &work->ledger);
    shelf.tool = "decay";
    if (with_ledger)
        shelf_table(&shelf, "penalties", &work->ledger);
    shelf_table(&shelf, "ratings", &work->season_ratings);
    return shelf_close(&shelf) && shelve_season(folder, season, LOADING);
}

static bool load_history(const struct work_folder *folder, bool with_ledger)
{
    struct work *work = folder->work;
    if (!work_load_validated(folder))
        return false;
    for (int season = work->calendar.first_season; has_season(work, season); season++)
        if (!load_season_history(folder, season, with_ledger))
            return false;
    struct shelf shelf = shelf_open(folder, "validate", "validate", LOADING);
    shelve_people(&shelf);
    return shelf_close(&shelf);
}

bool work_load_history(const struct work_folder *folder)
{
    return load_history(folder, false);
}

static bool shelve_ranked(const struct work_folder *folder, bool saving)
{
    struct shelf shelf = shelf_open(folder, "champion", "champion", saving);
    shelf_table(&shelf, "championship", &folder->work->placings);
    shelf_table(&shelf, "standings", &folder->work->standings);
    return shelf_close(&shelf);
}

bool work_save_ranked(const struct work_folder *folder)
{
    return clear_from(folder, "champion") && shelve_ranked(folder, SAVING);
}

bool work_load_ranked(const struct work_folder *folder, struct findings *warnings)
{
    if (!load_history(folder, true) || !shelve_ranked(folder, LOADING))
        return false;
    struct shelf validated = shelf_open(folder, "validate", "validate", LOADING);
    struct shelf ingested = shelf_open(folder, "ingest", "ingest", LOADING);
    shelf_findings(&validated, warnings);
    shelf_attachments(&ingested, &folder->work->attachments);
    bool loaded = shelf_close(&validated);
    return shelf_close(&ingested) && loaded;
}
