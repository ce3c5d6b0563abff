#include "model/codec.h"

#include "base/date.h"
#include "base/digits.h"
#include "base/file.h"
#include "formats/csv.h"
#include "model/cell.h"

static bool is_written(const struct column *column, enum codec_form form)
{
    return form == CODEC_WHOLE || column_is(column, PUBLIC);
}

void codec_write_header(struct buffer *out, const struct schema *schema, enum codec_form form)
{
    const char *separator = "";
    SCHEMA_EACH (column, schema) {
        if (!is_written(column, form))
            continue;
        buffer_add_text(out, separator);
        buffer_add_text(out, form == CODEC_PUBLIC ? column_public_name(column) : column->name);
        separator = ",";
    }
    buffer_add_char(out, '\n');
}

/* The commonest types are written here, without cell_print()'s calls: this is the hot loop. */
static inline void write_cell(struct buffer *out, const struct column *column, cell value,
                              enum codec_form form, const struct texts *texts)
{
    char *start = buffer_reserve(out, DIGITS_ROOM);
    if (column->type == TYPE_NUMBER || column->type == TYPE_PLAYER)
        out->length += (size_t)(digits_put(start, value, column->decimals, '.') - start);
    else if (column->type == TYPE_TEXT)
        csv_add_cell(out, texts_span(texts, value));
    else if (column->type != TYPE_FLAG || form == CODEC_WHOLE || value == YES)
        cell_print(out, column, value, texts);
}

void codec_write_rows(struct buffer *out, const struct table *table, enum codec_form form,
                      const struct texts *texts)
{
    const struct column *columns[SCHEMA_MOST_COLUMNS];
    size_t count = 0;
    SCHEMA_EACH (column, table->schema)
        if (is_written(column, form))
            columns[count++] = column;
    TABLE_EACH (const void *, row, table) {
        for (size_t i = 0; i < count; i++) {
            cell value = cell_get(row, columns[i]->offset);
            if (value != NONE)
                write_cell(out, columns[i], value, form, texts);
            buffer_add_char(out, i + 1 < count ? ',' : '\n');
        }
    }
}

void codec_stream(const struct table *table, enum codec_form form, const struct texts *texts,
                  codec_sink *sink, void *context)
{
    enum { ROWS_A_PIECE = 4096 };
    struct buffer piece = {0};
    codec_write_header(&piece, table->schema, form);
    size_t done = 0;
    do {
        size_t left = table->count - done;
        struct table rows = table_slice(table, done, left < ROWS_A_PIECE ? left : ROWS_A_PIECE);
        codec_write_rows(&piece, &rows, form, texts);
        sink(context, buffer_span(&piece));
        piece.length = 0;
        done += rows.count;
    } while (done < table->count);
    buffer_release(&piece);
}

static void write_to_draft(void *draft, struct span bytes)
{
    file_draft_write(draft, bytes);
}

int codec_save(const char *path, const struct table *table, enum codec_form form,
               const struct texts *texts)
{
    struct file_draft draft;
    file_draft_open(&draft, path);
    codec_stream(table, form, texts, write_to_draft, &draft);
    return file_draft_commit(&draft);
}

struct reading {
    struct table *table;
    const char *file;
    struct texts *texts;
    struct findings *findings;
    size_t width;                          /* of the header; 0 until it is read */
    size_t positions[SCHEMA_MOST_COLUMNS]; /* in the file, of each of the schema's columns */
};

static bool read_header(struct reading *reading, const struct csv_row *row)
{
    const struct schema *schema = reading->table->schema;
    reading->width = row->count;
    for (size_t i = 0; i < schema->count; i++) {
        size_t at = 0;
        while (at < row->count && !span_is(row->cells[at], schema->columns[i].name))
            at++;
        if (at == row->count) {
            report_error(reading->findings, place_at(reading->file, row->line), "missing-column %s",
                         schema->columns[i].name);
            return false;
        }
        reading->positions[i] = at;
    }
    return true;
}

static bool read_row(void *context, const struct csv_row *row)
{
    struct reading *reading = context;
    struct place place = place_at(reading->file, row->line);
    if (!reading->width)
        return read_header(reading, row);
    if (row->count != reading->width) {
        report_error(reading->findings, place, "bad-row %zu %zu", row->count, reading->width);
        return false;
    }
    void *cells = table_add(reading->table);
    const size_t *position = reading->positions;
    SCHEMA_EACH (column, reading->table->schema) {
        struct span text = row->cells[*position++];
        if (!cell_parse(column, text, reading->texts, cell_at(cells, column->offset))) {
            cell_report(column, column->name, text, place, reading->findings);
            return false;
        }
    }
    return true;
}

bool codec_read(struct table *table, struct span text, const char *file, struct texts *texts,
                struct findings *findings)
{
    size_t errors = findings->errors;
    struct reading reading = {.table = table, .file = file, .texts = texts, .findings = findings};
    struct csv_outcome outcome = csv_read(text, ',', read_row, &reading);
    if (csv_check(outcome, file, findings) && !reading.width)
        report_error(findings, place_at(file, 1), "missing-column %s",
                     table->schema->columns[0].name);
    return findings->errors == errors;
}
