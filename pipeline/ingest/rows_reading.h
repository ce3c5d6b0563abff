/* A table while it is being read, and the checks that none of it is lost on the way. */
#ifndef PALMARES_INGEST_ROWS_READING_H
#define PALMARES_INGEST_ROWS_READING_H

#include "ingest/plan.h"
#include "ingest/rows.h"

struct rows_reading {
    struct intake *intake;
    const struct rows_order *order;
    const struct sheet *sheet;
    struct form form;
    struct header header;
    struct plan plan;
    void *model;          /* what each row starts from */
    size_t first, errors; /* how many rows and errors there were before */
    size_t width;         /* of the header */
    cell *rounds_above;   /* by position, in a crosstable */
    struct idmap numbers; /* in a crosstable, from a player's number to his ID */
    cell owner;           /* the tournament that rows have named so far */
    int short_line;       /* the first row with fewer cells than the header */
    int last_line;
    bool *is_named; /* by position: whether the header is filled */
    bool has_unnamed, told_unnamed, told_skipped;
    bool refused, is_past_limit;
};

/* In a text file, a misplaced delimiter or quote shifts the cells that follow it. Returns false
 * after reporting one. */
bool rows_check_cells(struct rows_reading *reading, const struct grid_row *row);

/* Each warns once for a table: of a row that was read and has a cell under no header, and of a row
 * that holds no record but is far from empty. */
void rows_check_unnamed(struct rows_reading *reading, const struct grid_row *row);
void rows_check_skipped(struct rows_reading *reading, const struct grid_row *row);

/* After the last row: looks for rows above the header, and for an end that is missing. */
void rows_check_ends(struct rows_reading *reading);

#endif
