#include "ingest/sheet.h"

#include "base/spelling.h"
#include "formats/csv.h"
#include "model/cell.h"

#include <sys/stat.h>

struct binding {
    const struct column *column;
    size_t position;
};

struct reading {
    struct intake *intake;
    const struct sheet_order *order;
    cell source;
    size_t width; /* of the header; 0 until it is read */
    struct binding bindings[SCHEMA_MOST_COLUMNS];
    size_t binding_count;
    bool refused;
};

static struct span trim(struct span text)
{
    while (text.length && (unsigned char)text.bytes[0] <= ' ')
        text = (struct span){text.bytes + 1, text.length - 1};
    while (text.length && (unsigned char)text.bytes[text.length - 1] <= ' ')
        text.length--;
    return text;
}

bool sheet_read_cell(struct intake *intake, const struct column *column, struct span text,
                     struct place place, cell *value)
{
    text = trim(text);
    if (text.length > INTAKE_LONGEST_CELL) {
        report_error(intake->findings, place, "limit.cell %s %d", column->name,
                     INTAKE_LONGEST_CELL);
        return false;
    }
    if (!text.length && column_is(column, REQUIRED)) {
        report_error(intake->findings, place, "bad-value.empty %s", column->name);
        return false;
    }
    struct buffer composed = {0};
    bool is_arbiter = strcmp(column->name, "arbiter") == 0;
    cell label = column->type == TYPE_PLAYER || is_arbiter ? receipt_parse_label(text) : NONE;
    if (label != NONE) {
        cell id = receipt_find(&intake->receipt, label);
        if (id == NONE && !intake->in_candidate) {
            report_error(intake->findings, place, "unaccepted-newcomer %d", label);
            return false;
        }
        text =
            span_of(arena_format(&intake->arena, "%d", cell_or(id, INGEST_PROVISIONAL_ID + label)));
    }
    if (column->type == TYPE_TEXT) {
        spelling_compose(&composed, text);
        text = buffer_span(&composed);
    }
    bool sound = cell_parse(column, text, &intake->work->texts, value);
    if (!sound)
        cell_report(column, column->name, text, place, intake->findings);
    buffer_release(&composed);
    return sound;
}

static void bind(struct reading *reading, const struct column *column, const struct csv_row *header)
{
    struct intake *intake = reading->intake;
    struct place place = place_at(reading->order->path, header->line);
    size_t found = 0;
    for (size_t at = 0; at < header->count; at++) {
        if (!span_is(trim(header->cells[at]), column->name) || found++)
            continue;
        reading->bindings[reading->binding_count++] = (struct binding){column, at};
        sources_add_field(&intake->work->sources, column->name, NONE, (cell)at + 1);
    }
    bool missing = !found && (column_is(column, REQUIRED) || column_is(column, EXPECTED));
    if (missing)
        report_error(intake->findings, place, "missing-column %s", column->name);
    else if (found > 1)
        report_error(intake->findings, place, "duplicate-column %s", column->name);
    reading->refused |= missing || found > 1;
}

static bool read_header(struct reading *reading, const struct csv_row *header)
{
    static const struct column tournament =
        COLUMN(struct origin, tournament, TYPE_TEXT, .traits = INPUT);
    const struct sheet_order *order = reading->order;
    reading->width = header->count;
    reading->source =
        sources_add(&reading->intake->work->sources, order->path, NULL, order->submission);
    if (order->submission && order->tournament == NONE)
        bind(reading, &tournament, header);
    SCHEMA_EACH (column, order->table->schema)
        if (column_is(column, INPUT))
            bind(reading, column, header);
    return !reading->refused;
}

/* The number of cells up to the last that is filled. */
static size_t filled_width(const struct csv_row *row)
{
    size_t width = row->count;
    while (width && !trim(row->cells[width - 1]).length)
        width--;
    return width;
}

static bool read_row(void *context, const struct csv_row *row)
{
    struct reading *reading = context;
    const struct sheet_order *order = reading->order;
    struct intake *intake = reading->intake;
    size_t width = filled_width(row);
    if (!width)
        return true;
    if (!reading->width)
        return read_header(reading, row);

    struct origin *origin = table_add(order->table);
    *origin = (struct origin){reading->source, row->line, order->tournament};
    struct place place = place_at(order->path, row->line);
    bool sound = width <= reading->width;
    if (!sound)
        report_error(intake->findings, place, "bad-row %zu %zu", width, reading->width);
    for (size_t i = 0; i < reading->binding_count && width <= reading->width; i++) {
        struct binding binding = reading->bindings[i];
        struct span text = binding.position < width ? row->cells[binding.position] : span_of("");
        sound &= sheet_read_cell(intake, binding.column, text, place,
                                 cell_at(origin, binding.column->offset));
    }
    if (!sound && order->damaged && origin->tournament != NONE)
        idmap_put(order->damaged, origin->tournament, 0);
    reading->refused |= width > reading->width;
    order->table->count -= !sound && !order->keeps_faulty_rows;
    return true;
}

bool sheet_read(struct intake *intake, const struct sheet_order *order)
{
    struct reading reading = {.intake = intake, .order = order};
    struct buffer text = {0};
    bool sound = intake_read_text(intake, order->path, &text);
    char delimiter = strstr(order->path, ".tsv") ? '\t' : ',';
    sound = sound && csv_check(csv_read(buffer_span(&text), delimiter, read_row, &reading),
                               order->path, intake->findings);
    buffer_release(&text);
    return sound && !reading.refused;
}

const char *sheet_find(struct intake *intake, const char *folder, const char *name)
{
    static const char *const endings[] = {"csv", "tsv", "csv.gz", "tsv.gz"};
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *path =
            arena_format(&intake->arena, "%s%s%s.%s", folder, *folder ? "/" : "", name, endings[i]);
        struct stat status;
        if (lstat(intake_path(intake, path), &status) != 0)
            continue;
        if (found)
            report_error(intake->findings, place_at(path, 0), "duplicate-table %s %s", name, found);
        else
            found = path;
    }
    return found;
}

bool sheet_read_people(struct intake *intake, const struct sheet_order *order)
{
    struct texts *texts = &intake->work->texts;
    size_t first = order->table->count;
    bool whole = sheet_read(intake, order);
    struct buffer name = {0};
    for (size_t i = first; i < order->table->count; i++) {
        struct person *person = table_row(order->table, i);
        if (person->name != NONE)
            continue;
        name.length = 0;
        buffer_format(&name, "%s %s", texts_get(texts, person->first_name),
                      texts_get(texts, person->last_name));
        person->name = texts_add_span(texts, trim(buffer_span(&name)));
    }
    buffer_release(&name);
    return whole;
}
