/* The files of schema/, built into the programs by scripts/embed.sh. */
#ifndef PALMARES_BASE_EMBEDDED_H
#define PALMARES_BASE_EMBEDDED_H

#include "base/buffer.h"

struct embedded_file {
    const char *path;    /* below schema/, such as "rulebooks/adg.yaml" */
    struct span content; /* followed by a NUL */
};

/* In byte order of path; the last has a NULL path. */
extern const struct embedded_file embedded_files[];

/* NULL if there is no such file. */
const struct embedded_file *embedded_find(const char *path);

/* The first file after `previous` (NULL to begin) whose path starts with `prefix`, or NULL. */
const struct embedded_file *embedded_next(const char *prefix, const struct embedded_file *previous);

#endif
