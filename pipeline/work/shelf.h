/* One directory of a work folder: tables and findings in, and out again. */
#ifndef PALMARES_WORK_SHELF_H
#define PALMARES_WORK_SHELF_H

#include "work/folder.h"

/* After a failure, which is reported, a shelf does nothing more. */
struct shelf {
    const struct work_folder *folder;
    const char *path;
    const char *tool; /* that fills it, to be named when a file is missing */
    bool saving;      /* else loading, which appends to the tables */
    bool failed;
    struct arena arena;
};

/* Every shelf must be closed. Closing returns whether all went well. */
struct shelf shelf_open(const struct work_folder *folder, const char *name, const char *tool,
                        bool saving);
bool shelf_close(struct shelf *shelf);

/* Each saves or loads. A table without a schema is passed over. */
void shelf_table(struct shelf *shelf, const char *name, struct table *table);
void shelf_findings(struct shelf *shelf, struct findings *findings);
void shelf_attachments(struct shelf *shelf, struct table *attachments);

/* Removes a file or a tree of the shelf's directory. */
void shelf_remove(struct shelf *shelf, const char *name);

#endif
