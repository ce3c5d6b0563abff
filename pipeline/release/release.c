#include "release/release.h"

#include "base/file.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct release {
    struct arena arena;
    const char *out, *current, *staging;
    int lock;
    mode_t umask;
    atomic_int error; /* of the first write that failed */
};

struct release_file {
    struct release *release;
    int descriptor;
};

static void note(struct release *release, int error)
{
    int none = 0;
    atomic_compare_exchange_strong(&release->error, &none, error);
}

static bool take_lock(struct release *release, struct findings *findings)
{
    const char *private = arena_format(&release->arena, "%s/private", release->out);
    const char *path = arena_format(&release->arena, "%s/lock", private);
    if (!check_write(findings, private, folder_make(private)) ||
        !check_write(findings, private, chmod(private, 0700) ? errno : 0))
        return false;
    release->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    int error = release->lock < 0 || flock(release->lock, LOCK_EX | LOCK_NB) ? errno : 0;
    if (error != EWOULDBLOCK)
        return check_write(findings, path, error);
    report_failure(findings, EX_TEMPFAIL, place_at(release->out, 0), "locked");
    return false;
}

static void release_free(struct release *release)
{
    if (release->lock >= 0)
        (void)close(release->lock); /* nothing was written to it */
    umask(release->umask);
    arena_release(&release->arena);
    free(release);
}

struct release *release_start(const char *out, struct findings *findings)
{
    struct release *release = memory_zeroed(1, sizeof *release);
    release->lock = -1;
    release->umask = umask(022);
    release->out = arena_copy_text(&release->arena, out);
    release->current = arena_format(&release->arena, "%s/current", out);
    release->staging = arena_format(&release->arena, "%s/private/next", out);
    if (take_lock(release, findings) &&
        check_write(findings, release->staging, file_remove_tree(release->staging)) &&
        check_write(findings, release->staging, folder_make(release->staging)))
        return release;
    release_free(release);
    return NULL;
}

char *release_staged_path(struct release *release, const char *path)
{
    struct buffer staged = {0};
    buffer_format(&staged, "%s/%s", release->staging, path);
    return buffer_text(&staged);
}

struct release_file *release_file_open(struct release *release, const char *path)
{
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    char *staged = release_staged_path(release, path);
    struct release_file *file = memory_zeroed(1, sizeof *file);
    *file = (struct release_file){release, open(staged, flags, 0644)};
    char *slash = strrchr(staged, '/');
    if (file->descriptor < 0 && errno == ENOENT && slash) {
        *slash = '\0';
        note(release, folder_make(staged));
        *slash = '/';
        file->descriptor = open(staged, flags, 0644);
    }
    if (file->descriptor < 0)
        note(release, errno);
    free(staged);
    return file;
}

void release_file_write(struct release_file *file, struct span bytes)
{
    if (!file->release->error)
        note(file->release, file_write_descriptor(file->descriptor, bytes));
}

void release_file_close(struct release_file *file)
{
    if (file->descriptor >= 0 && close(file->descriptor) != 0)
        note(file->release, errno);
    free(file);
}

void release_put(struct release *release, const char *path, struct span bytes)
{
    struct release_file *file = release_file_open(release, path);
    release_file_write(file, bytes);
    release_file_close(file);
}

void release_adopt(struct release *release, const char *path)
{
    char *staged = release_staged_path(release, path);
    if (chmod(staged, 0644) != 0)
        note(release, errno);
    free(staged);
}

static int swap_in(const struct release *release)
{
    if (syncfs(release->lock) != 0)
        return errno;
    unsigned how = folder_exists(release->current) ? RENAME_EXCHANGE : 0;
    if (renameat2(AT_FDCWD, release->staging, AT_FDCWD, release->current, how) != 0)
        return errno;
    return syncfs(release->lock) != 0 ? errno : 0;
}

bool release_commit(struct release *release, struct findings *findings)
{
    return check_write(findings, release->staging, release->error) &&
           check_write(findings, release->current, swap_in(release));
}

void release_end(struct release *release, struct findings *findings)
{
    check_write(findings, release->staging, file_remove_tree(release->staging));
    release_free(release);
}
