#include "release/reread.h"

#include "base/file.h"
#include "formats/csv.h"
#include "model/cell.h"

struct reader {
    struct rereading *rereading;
    bool has_header;
    size_t positions[SCHEMA_MOST_COLUMNS]; /* in the file; SIZE_MAX for a column that it lacks */
    struct table row;
};

static void read_header(struct reader *reader, const struct csv_row *header)
{
    const struct schema *schema = reader->rereading->schema;
    for (size_t i = 0; i < schema->count; i++) {
        const struct column *column = &schema->columns[i];
        reader->positions[i] = SIZE_MAX;
        for (size_t at = 0; at < header->count && column_is(column, PUBLIC); at++)
            if (span_is(header->cells[at], column_public_name(column)))
                reader->positions[i] = at;
        reader->rereading->has_column[i] = reader->positions[i] != SIZE_MAX;
    }
    reader->has_header = true;
}

static bool read_row(void *context, const struct csv_row *line)
{
    struct reader *reader = context;
    struct rereading *rereading = reader->rereading;
    if (!reader->has_header) {
        read_header(reader, line);
        return true;
    }
    reader->row.count = 0;
    void *row = table_add(&reader->row);
    const size_t *position = reader->positions;
    SCHEMA_EACH (column, rereading->schema) {
        cell value = NONE;
        if (*position < line->count &&
            cell_parse(column, line->cells[*position], rereading->texts, &value))
            *cell_at(row, column->offset) = value;
        position++;
    }
    rereading->take(rereading->context, row);
    return true;
}

bool reread(struct rereading *rereading, const char *current)
{
    struct reader reader = {.rereading = rereading, .row = table_of(rereading->schema)};
    struct buffer path = {0};
    struct buffer text = {0};
    buffer_format(&path, "%s/tables/%s.csv", current, rereading->schema->name);
    if (file_read(buffer_text(&path), SIZE_MAX, &text) == 0)
        csv_read(buffer_span(&text), ',', read_row, &reader);
    table_release(&reader.row);
    buffer_release(&text);
    buffer_release(&path);
    return reader.has_header;
}
