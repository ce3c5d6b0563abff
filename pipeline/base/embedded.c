#include "base/embedded.h"

const struct embedded_file *embedded_find(const char *path)
{
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

const struct embedded_file *embedded_next(const char *prefix, const struct embedded_file *previous)
{
    const struct embedded_file *file = previous ? previous + 1 : embedded_files;
    for (; file->path; file++)
        if (strncmp(file->path, prefix, strlen(prefix)) == 0)
            return file;
    return NULL;
}
