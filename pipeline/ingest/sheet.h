/* One table that people wrote, read into typed rows by its header. */
#ifndef PALMARES_INGEST_SHEET_H
#define PALMARES_INGEST_SHEET_H

#include "ingest/intake.h"

struct sheet_order {
    const char *path;
    const char *submission; /* NULL outside results/ */
    struct table *table;    /* whose rows start with struct origin */
    cell tournament;        /* of every row; NONE if a `tournament` column may tell */
    bool keeps_faulty_rows; /* with NONE in their faulty cells; else they are left out */
    struct idmap *damaged;  /* gains the tournament of each faulty row, if not NULL */
};

/* Appends the file's rows, and reports its faults. Returns false if any rows are unaccounted for.
 */
bool sheet_read(struct intake *intake, const struct sheet_order *order);

/* Reads one cell, or reports why it cannot. */
bool sheet_read_cell(struct intake *intake, const struct column *column, struct span text,
                     struct place place, cell *value);

/* The file of `folder` that holds the table `name`, or NULL. Two such files are an error. */
const char *sheet_find(struct intake *intake, const char *folder, const char *name);

/* Reads a table of people, and joins first and last names. */
bool sheet_read_people(struct intake *intake, const struct sheet_order *order);

#endif
