#include "commands/desk/holdings.h"

#include "base/file.h"

#include <errno.h>
#include <sys/stat.h>

bool path_is_within(const char *path, const char *top)
{
    size_t length = strlen(top);
    return path && strncmp(path, top, length) == 0 && (!path[length] || path[length] == '/');
}

bool finding_is_of_results(const struct finding *finding)
{
    return path_is_within(finding->place.file, RESULTS_FOLDER) &&
           (finding->status == EX_OK || finding->status == EX_DATAERR);
}

const char *holdings_path(struct holdings *holdings, const char *path)
{
    return arena_format(&holdings->arena, "%s/%s", holdings->federation, path);
}

void holdings_note_id(struct holdings *holdings, cell id)
{
    if (id > holdings->highest_id && id != settings_odd_player(&holdings->work.settings))
        holdings->highest_id = id;
}

cell holdings_take_id(struct holdings *holdings, struct findings *findings)
{
    int64_t next = (int64_t)holdings->highest_id + 1;
    next += next == settings_odd_player(&holdings->work.settings);
    if (next <= INGEST_PROVISIONAL_ID)
        return holdings->highest_id = (cell)next;
    report_error(findings, NOWHERE, "limit.ids %d", holdings->highest_id);
    return NONE;
}

bool holdings_read_receipt(struct holdings *holdings, const char *submission,
                           struct receipt *receipt, struct findings *findings)
{
    const char *path = arena_format(&holdings->arena, "%s" RECEIPT_ENDING, submission);
    struct buffer text = {0};
    int error = file_read(holdings_path(holdings, path), YAML_MOST_BYTES, &text);
    bool sound = error == ENOENT || (check_read(findings, path, error) &&
                                     receipt_read(receipt, buffer_span(&text), path, findings));
    buffer_release(&text);
    return sound;
}

/* What a damaged receipt still shows is counted too. Ingest reports the damage. */
static void note_receipt(struct holdings *holdings, const char *submission)
{
    struct receipt receipt = {0};
    struct findings unheard = {0};
    holdings_read_receipt(holdings, submission, &receipt, &unheard);
    for (cell label = 1; receipt.newcomers.count && label <= RECEIPT_LAST_LABEL; label++)
        holdings_note_id(holdings, receipt_find(&receipt, label));
    for (size_t i = 0; i < receipt.retired_count; i++)
        holdings_note_id(holdings, receipt.retired[i]);
    if (path_is_within(submission, RESULTS_FOLDER)) {
        struct accepted *accepted = arena_allocate(&holdings->arena, sizeof *accepted);
        const char *id = receipt.id ? arena_copy_text(&holdings->arena, receipt.id) : NULL;
        *accepted = (struct accepted){submission, id, holdings->accepted};
        holdings->accepted = accepted;
    }
    findings_release(&unheard);
    receipt_release(&receipt);
}

/* The folders above the one being searched: a link may lead back to one of them. */
struct ancestry {
    struct stat status;
    const struct ancestry *parent;
};

static void find_receipts(struct holdings *holdings, const char *folder,
                          const struct ancestry *parent)
{
    const char *path = holdings_path(holdings, folder);
    struct ancestry own = {.parent = parent};
    struct folder_listing listing;
    if (stat(path, &own.status) != 0 || !S_ISDIR(own.status.st_mode))
        return;
    for (; parent; parent = parent->parent)
        if (parent->status.st_ino == own.status.st_ino &&
            parent->status.st_dev == own.status.st_dev)
            return;
    if (folder_list(path, &holdings->arena, &listing) != 0)
        return;
    for (size_t i = 0; i < listing.count; i++) {
        if (listing.names[i][0] == '.')
            continue;
        char *entry = arena_format(&holdings->arena, "%s/%s", folder, listing.names[i]);
        size_t length = strlen(entry);
        size_t ending = strlen(RECEIPT_ENDING);
        if (length > ending && strcmp(entry + length - ending, RECEIPT_ENDING) == 0)
            note_receipt(holdings, arena_copy(&holdings->arena, entry, length - ending));
        else
            find_receipts(holdings, entry, &own);
    }
}

bool holdings_read(struct holdings *holdings, const char *federation, struct findings *findings)
{
    *holdings = (struct holdings){.federation = federation};
    struct work *work = &holdings->work;
    work_init(work);
    if (!ingest(work, federation, &holdings->findings)) {
        for (size_t i = 0; i < holdings->findings.count; i++)
            findings_add(findings, &holdings->findings.items[i]);
        return false;
    }
    TABLE_EACH (const struct person *, person, &work->submitted.people)
        holdings_note_id(holdings, person->id);
    TABLE_EACH (const struct person *, person, &work->submitted.newcomers)
        holdings_note_id(holdings, person->id);
    find_receipts(holdings, RESULTS_FOLDER, NULL);
    find_receipts(holdings, REPLACED_FOLDER, NULL);
    return true;
}

void holdings_release(struct holdings *holdings)
{
    work_release(&holdings->work);
    findings_release(&holdings->findings);
    arena_release(&holdings->arena);
}
