/*
 * Everything is first written and synced under a name that ingest passes over, and the old version
 * is copied aside; only renames follow. They come in such an order that a crash between two leaves
 * an error to be seen, and never a file beside the receipt of another.
 */
#include "commands/desk/filing.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

int filing_lock(const char *federation, int wait_seconds, struct findings *findings)
{
    enum { TRIES_A_SECOND = 50 };
    int descriptor = open(federation, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (!check_read(findings, federation, descriptor < 0 ? errno : 0))
        return -1;
    for (int tries = 0; flock(descriptor, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno == EWOULDBLOCK && tries < wait_seconds * TRIES_A_SECOND) {
            (void)nanosleep(&(struct timespec){.tv_nsec = 1000000000 / TRIES_A_SECOND}, NULL);
            continue;
        }
        if (errno == EWOULDBLOCK)
            report_failure(findings, EX_TEMPFAIL, place_at(federation, 0), "locked.accept");
        else
            check_write(findings, federation, errno);
        (void)close(descriptor); /* nothing was written through it */
        return -1;
    }
    return descriptor;
}

struct clerk {
    struct review *review;
    struct arena *arena;
    struct findings *findings;
    const char *folder;                            /* that the submission goes into */
    const char *staging, *staged, *staged_receipt; /* as the system needs them */
};

static const char *on_disk(const struct clerk *clerk, const char *path, const char *ending)
{
    return arena_format(clerk->arena, "%s%s", inventory_path(&clerk->review->inventory, path),
                        ending);
}

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static const char *last_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* ".xlsx" or ".csv.gz", which says how a file is read; "" for a folder. */
static const char *extension_of(const struct clerk *clerk, const char *path, bool is_folder)
{
    const char *name = last_name(path);
    const char *dot = is_folder ? NULL : strrchr(name, '.');
    if (!dot)
        return "";
    const char *ending = naming_slug(clerk->arena, dot);
    const char *inner =
        strcmp(ending, "gz") == 0
            ? extension_of(clerk, arena_copy(clerk->arena, name, (size_t)(dot - name)), false)
            : "";
    return arena_format(clerk->arena, "%s.%s", inner, ending);
}

/* The first of STEM, STEM-2, ... that neither a submission nor a receipt has. */
static const char *free_path(const struct clerk *clerk, const char *folder, const char *stem,
                             const char *extension)
{
    const char *path = arena_format(clerk->arena, "%s/%s%s", folder, stem, extension);
    for (int number = 2;
         exists(on_disk(clerk, path, "")) || exists(on_disk(clerk, path, RECEIPT_ENDING)); number++)
        path = arena_format(clerk->arena, "%s/%s-%d%s", folder, stem, number, extension);
    return path;
}

static const char *stem_of(const struct clerk *clerk)
{
    const struct review *review = clerk->review;
    const char *stem =
        naming_slug(clerk->arena, review->receipt.id ? review->receipt.id : "archive");
    /* A file named as a table is would be taken for one. */
    return *stem && !naming_is_commonplace(review, stem)
               ? stem
               : arena_format(clerk->arena, "filed%s%s", *stem ? "-" : "", stem);
}

static const char *folder_for(const struct review *review, struct arena *arena)
{
    if (review->old)
        return arena_copy(arena, review->old, (size_t)(last_name(review->old) - review->old) - 1);
    const struct tournament *first = table_row(&review->own, 0);
    if (!review->receipt.id)
        return RESULTS_FOLDER;
    return arena_format(arena, RESULTS_FOLDER "/%d", date_year(cell_or(first->end, first->start)));
}

static bool stage(struct clerk *clerk, const struct parcel *parcel)
{
    clerk->staging = on_disk(clerk, clerk->folder, "/.accepting");
    clerk->staged = arena_format(clerk->arena, "%s/submission", clerk->staging);
    clerk->staged_receipt = arena_format(clerk->arena, "%s/receipt", clerk->staging);
    struct buffer receipt = {0};
    receipt_write(&receipt, &clerk->review->receipt);
    int error = file_remove_tree(clerk->staging); /* what a crash left */
    if (!error)
        error = folder_make(clerk->staging);
    if (!error)
        error = parcel_write_file(clerk->staged_receipt, buffer_span(&receipt));
    if (!error && !clerk->review->in_place)
        error = parcel_write(parcel, clerk->staged);
    buffer_release(&receipt);
    return check_write(clerk->findings, clerk->folder, error);
}

static bool copy(const struct clerk *clerk, const char *from, const char *to, const char *ending)
{
    struct parcel parcel = {0};
    bool done = parcel_read(&parcel, on_disk(clerk, from, ending), clerk->findings) &&
                check_write(clerk->findings, to, parcel_write(&parcel, on_disk(clerk, to, ending)));
    parcel_release(&parcel);
    return done;
}

static const char *keep_aside(const struct clerk *clerk)
{
    const char *old = clerk->review->old;
    const char *folder = on_disk(clerk, REPLACED_FOLDER, "");
    const char *kept = free_path(clerk, REPLACED_FOLDER, stem_of(clerk),
                                 extension_of(clerk, old, folder_exists(on_disk(clerk, old, ""))));
    if (check_write(clerk->findings, REPLACED_FOLDER, folder_make(folder)) &&
        copy(clerk, old, kept, "") &&
        (!exists(on_disk(clerk, old, RECEIPT_ENDING)) || copy(clerk, old, kept, RECEIPT_ENDING)) &&
        check_write(clerk->findings, REPLACED_FOLDER, parcel_sync_folder(folder)))
        return kept;
    /* Half a copy is of no use, and the failure that matters has been reported. */
    (void)file_remove_tree(on_disk(clerk, kept, ""));
    (void)file_remove_tree(on_disk(clerk, kept, RECEIPT_ENDING));
    return NULL;
}

static int move(const char *from, const char *to, unsigned flags)
{
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, flags) == 0 ? 0 : errno;
}

static bool keeps_its_receipt(const struct review *review)
{
    struct buffer texts[2] = {{0}};
    receipt_write(&texts[0], &review->old_receipt);
    receipt_write(&texts[1], &review->receipt);
    bool same = span_is(buffer_span(&texts[0]), buffer_text(&texts[1]));
    buffer_release(&texts[0]);
    buffer_release(&texts[1]);
    return same;
}

static int swap_in(const struct clerk *clerk, const char *path, bool is_folder)
{
    const char *receipt = on_disk(clerk, path, RECEIPT_ENDING);
    int error = keeps_its_receipt(clerk->review) ? 0 : file_remove_tree(receipt);
    if (!error)
        error = move(clerk->staged, on_disk(clerk, path, ""), is_folder ? RENAME_EXCHANGE : 0);
    return error ? error : move(clerk->staged_receipt, receipt, 0);
}

static int add_beside(const struct clerk *clerk, const char *path)
{
    const char *old = clerk->review->old;
    const char *receipt = on_disk(clerk, path, RECEIPT_ENDING);
    int error = move(clerk->staged_receipt, receipt, 0);
    if (error)
        return error;
    error = move(clerk->staged, on_disk(clerk, path, ""), 0);
    if (error)
        (void)unlink(receipt); /* the first failure is the one to report */
    if (!error && old)
        error = move(on_disk(clerk, old, ""), clerk->staged, 0);
    return !error && old ? file_remove_tree(on_disk(clerk, old, RECEIPT_ENDING)) : error;
}

static bool commit(const struct clerk *clerk, struct filing *filing, bool is_folder)
{
    const struct review *review = clerk->review;
    const char *extension = extension_of(clerk, review->request.candidate, is_folder);
    bool same_kind = review->old && folder_exists(on_disk(clerk, review->old, "")) == is_folder &&
                     strcmp(extension_of(clerk, review->old, is_folder), extension) == 0;
    filing->path =
        same_kind ? review->old : free_path(clerk, clerk->folder, stem_of(clerk), extension);
    int error = 0;
    if (review->in_place)
        error = move(clerk->staged_receipt, on_disk(clerk, filing->path, RECEIPT_ENDING), 0);
    else
        error =
            same_kind ? swap_in(clerk, filing->path, is_folder) : add_beside(clerk, filing->path);
    if (!error)
        error = parcel_sync_folder(on_disk(clerk, clerk->folder, ""));
    return check_write(clerk->findings, filing->path, error);
}

bool filing_run(struct filing *filing, struct review *review, const struct parcel *parcel,
                struct findings *findings)
{
    *filing = (struct filing){0};
    if (review->old && strcmp(review->old, RESULTS_FOLDER) == 0) {
        report_error(findings, place_at(review->request.candidate, 0), "no-submission");
        return false;
    }
    struct clerk clerk = {review, &review->arena, findings,
                          .folder = folder_for(review, &review->arena)};
    bool ready = stage(&clerk, parcel);
    if (ready && review->old && !review->in_place) {
        filing->kept = keep_aside(&clerk);
        ready = filing->kept != NULL;
    }
    bool done = ready && commit(&clerk, filing, parcel_is_folder(parcel));
    /* Ingest never reads it, and the next filing here removes whatever stays. */
    (void)file_remove_tree(clerk.staging);
    return done;
}
