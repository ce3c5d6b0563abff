/*
 * A release being built under OUT/private, to be swapped in as OUT/current.
 *
 * Paths are relative to the release's root, and their folders are made as needed. Several threads
 * may write different files at once. A failed write is remembered, and release_commit() reports
 * it, so writers need not check each call.
 */
#ifndef PALMARES_RELEASE_RELEASE_H
#define PALMARES_RELEASE_RELEASE_H

#include "findings/findings.h"

struct release;
struct release_file;

/* NULL after reporting why it cannot start. Otherwise it must be ended with release_end(). */
struct release *release_start(const char *out, struct findings *findings);

void release_put(struct release *release, const char *path, struct span bytes);

/* For a file too large to hold in memory. Closing frees it. */
struct release_file *release_file_open(struct release *release, const char *path);
void release_file_write(struct release_file *file, struct span bytes);
void release_file_close(struct release_file *file);

/* Where the file `path` is on disk until the commit. The caller frees it. A library that must
 * write a file itself does so there, and then calls release_adopt(). */
char *release_staged_path(struct release *release, const char *path);
void release_adopt(struct release *release, const char *path);

/* Syncs the release and makes it current, or reports why not and returns false. */
bool release_commit(struct release *release, struct findings *findings);

/* Removes whichever release is not current, and frees this one. */
void release_end(struct release *release, struct findings *findings);

#endif
