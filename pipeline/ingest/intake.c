#include "ingest/intake.h"

#include "base/file.h"
#include "formats/encoding.h"
#include "formats/gzip.h"
#include "formats/workbook.h"
#include "ingest/typed.h"

#include <errno.h>

const char *intake_path(struct intake *intake, const char *path)
{
    return path[0] == '/' || intake->in_candidate || !intake->federation
               ? path
               : arena_format(&intake->arena, "%s/%s", intake->federation, path);
}

static bool unpack(struct intake *intake, const char *path, struct buffer *bytes)
{
    struct buffer packed = *bytes;
    *bytes = (struct buffer){0};
    enum gzip_outcome outcome = gzip_inflate(buffer_span(&packed), INTAKE_LARGEST_FILE, bytes);
    buffer_release(&packed);
    if (outcome == GZIP_DAMAGED)
        report_error(intake->findings, place_at(path, 0), "unreadable.gzip");
    else if (outcome == GZIP_TOO_LARGE)
        report_error(intake->findings, place_at(path, 0), "limit.inflated %d",
                     INTAKE_LARGEST_FILE >> 20);
    return outcome == GZIP_SOUND;
}

bool intake_check_read(struct intake *intake, const char *path, int error, int limit)
{
    if (error == EFBIG)
        report_error(intake->findings, place_at(path, 0), "limit.bytes %d", limit >> 20);
    else if (error == ELOOP)
        report_error(intake->findings, place_at(path, 0), "symlink-loop");
    else
        check_read(intake->findings, path, error);
    return !error;
}

bool intake_read_text(struct intake *intake, const char *path, struct buffer *text)
{
    int error = file_read(intake_path(intake, path), INTAKE_LARGEST_FILE, text);
    if (!intake_check_read(intake, path, error, INTAKE_LARGEST_FILE) ||
        (gzip_recognise(buffer_span(text)) && !unpack(intake, path, text)))
        return false;
    if (workbook_recognise(buffer_span(text))) {
        report_error(intake->findings, place_at(path, 0), "unreadable.misnamed");
        return false;
    }
    return encoding_normalise(text, path, intake->findings);
}

void intake_blame(struct intake *intake, size_t first, cell tournament)
{
    struct findings *findings = intake->findings;
    for (size_t i = first; i < findings->count && tournament != NONE; i++)
        findings->items[i].tournament =
            arena_copy_text(&findings->arena, texts_get(&intake->work->texts, tournament));
}

const struct node *intake_read_yaml(struct intake *intake, const char *path)
{
    struct buffer text = {0};
    const struct node *root = NULL;
    if (intake_read_text(intake, path, &text)) {
        typed_plain_spaces(&text); /* French keyboards put them around a colon */
        root = yaml_read(buffer_span(&text), path, &intake->arena, intake->findings);
    }
    buffer_release(&text);
    if (root && root->kind != NODE_MAP) {
        report_error(intake->findings, place_at(path, root->line), "bad-yaml.keys");
        return NULL;
    }
    return root;
}
