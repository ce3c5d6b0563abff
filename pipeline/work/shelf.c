#include "work/shelf.h"

#include "base/file.h"
#include "model/codec.h"

#include <errno.h>

struct shelf shelf_open(const struct work_folder *folder, const char *name, const char *tool,
                        bool saving)
{
    struct shelf shelf = {.folder = folder, .tool = tool, .saving = saving};
    shelf.path = arena_format(&shelf.arena, "%s%s%s", folder->path, *name ? "/" : "", name);
    shelf.failed = saving && !check_write(folder->findings, shelf.path, folder_make(shelf.path));
    return shelf;
}

bool shelf_close(struct shelf *shelf)
{
    arena_release(&shelf->arena);
    return !shelf->failed;
}

static bool read_file(struct shelf *shelf, const char *path, struct buffer *bytes)
{
    int error = file_read(path, SIZE_MAX, bytes);
    if (error == ENOENT)
        report_failure(shelf->folder->findings, EX_NOINPUT, place_at(path, 0),
                       "missing-input.stage %s", shelf->tool);
    else
        check_read(shelf->folder->findings, path, error);
    return !error;
}

void shelf_table(struct shelf *shelf, const char *name, struct table *table)
{
    if (shelf->failed || !table->schema)
        return;
    const char *path = arena_format(&shelf->arena, "%s/%s.csv", shelf->path, name);
    struct texts *texts = &shelf->folder->work->texts;
    struct findings *findings = shelf->folder->findings;
    struct buffer bytes = {0};
    if (shelf->saving)
        shelf->failed = !check_write(findings, path, codec_save(path, table, CODEC_WHOLE, texts));
    else
        shelf->failed = !read_file(shelf, path, &bytes) ||
                        !codec_read(table, buffer_span(&bytes), path, texts, findings);
    buffer_release(&bytes);
}

void shelf_attachments(struct shelf *shelf, struct table *attachments)
{
    struct texts *texts = &shelf->folder->work->texts;
    shelf_table(shelf, "attachments", attachments);
    for (size_t i = 0; i < attachments->count && !shelf->failed; i++) {
        struct attachment *attachment = table_row(attachments, i);
        const char *path = arena_format(&shelf->arena, "%s/attachment-%zu", shelf->path, i + 1);
        struct buffer bytes = {0};
        if (shelf->saving) {
            int error = file_replace(path, texts_span(texts, attachment->content));
            shelf->failed = !check_write(shelf->folder->findings, path, error);
        } else {
            shelf->failed = !read_file(shelf, path, &bytes);
            attachment->content = texts_add_span(texts, buffer_span(&bytes));
        }
        buffer_release(&bytes);
    }
}

void shelf_remove(struct shelf *shelf, const char *name)
{
    const char *path = arena_format(&shelf->arena, "%s/%s", shelf->path, name);
    if (!shelf->failed)
        shelf->failed = !check_write(shelf->folder->findings, path, file_remove_tree(path));
}

struct finding_row {
    cell status, file, sheet, line, column, tournament, key;
    cell arguments[MESSAGE_MOST_ARGUMENTS];
};

#define ARGUMENT(number)                                                                           \
    {                                                                                              \
        .name = "argument_" #number, .type = TYPE_TEXT,                                            \
        .offset = offsetof(struct finding_row, arguments[(number)-1])                              \
    }

static const struct column finding_columns[] = {
    COLUMN(struct finding_row, status, TYPE_NUMBER, .most = EX__MAX),
    COLUMN(struct finding_row, file, TYPE_TEXT),
    COLUMN(struct finding_row, sheet, TYPE_TEXT),
    COLUMN(struct finding_row, line, TYPE_NUMBER),
    COLUMN(struct finding_row, column, TYPE_NUMBER),
    COLUMN(struct finding_row, tournament, TYPE_TEXT),
    COLUMN(struct finding_row, key, TYPE_TEXT),
    ARGUMENT(1),
    ARGUMENT(2),
    ARGUMENT(3),
    ARGUMENT(4),
    ARGUMENT(5),
    ARGUMENT(6),
    ARGUMENT(7),
    ARGUMENT(8),
};
static const struct schema finding_schema = SCHEMA("findings", struct finding_row, finding_columns);

static cell pack(struct texts *texts, const char *text)
{
    return text ? texts_add(texts, text) : NONE;
}

static const char *unpack(const struct texts *texts, cell text)
{
    return text == NONE ? NULL : texts_get(texts, text);
}

static void pack_finding(struct finding_row *row, const struct finding *finding,
                         struct texts *texts)
{
    *row = (struct finding_row){
        .status = finding->status,
        .file = pack(texts, finding->place.file),
        .sheet = pack(texts, finding->place.sheet),
        .line = finding->place.line,
        .column = finding->place.column,
        .tournament = pack(texts, finding->tournament),
        .key = pack(texts, finding->message.key),
    };
    for (size_t i = 0; i < MESSAGE_MOST_ARGUMENTS; i++)
        row->arguments[i] = pack(texts, finding->message.arguments[i]);
}

static struct finding unpack_finding(const struct finding_row *row, const struct texts *texts)
{
    struct finding finding = {
        .status = cell_or(row->status, EX_DATAERR),
        .place = {unpack(texts, row->file), unpack(texts, row->sheet), row->line, row->column},
        .message.key = texts_get(texts, row->key),
        .tournament = unpack(texts, row->tournament),
    };
    bool later_is_filled = false; /* an empty argument must not end the list */
    for (size_t i = MESSAGE_MOST_ARGUMENTS; i-- > 0;) {
        later_is_filled |= row->arguments[i] != NONE;
        if (later_is_filled)
            finding.message.arguments[i] = texts_get(texts, row->arguments[i]);
    }
    return finding;
}

void shelf_findings(struct shelf *shelf, struct findings *findings)
{
    struct texts *texts = &shelf->folder->work->texts;
    struct table rows = table_of(&finding_schema);
    for (size_t i = 0; shelf->saving && i < findings->count; i++)
        pack_finding(table_add(&rows), &findings->items[i], texts);
    shelf_table(shelf, "findings", &rows);
    for (size_t i = 0; !shelf->saving && i < rows.count; i++) {
        struct finding finding = unpack_finding(table_row(&rows, i), texts);
        findings_add(findings, &finding);
    }
    table_release(&rows);
}
