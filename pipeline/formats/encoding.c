#include "formats/encoding.h"

#include "base/spelling.h"

static void unify_line_ends(struct buffer *text)
{
    char *bytes = buffer_text(text);
    if (!memchr(bytes, '\r', text->length))
        return;
    size_t kept = 0;
    for (size_t at = 0; at < text->length; at++)
        if (bytes[at] != '\r')
            bytes[kept++] = bytes[at];
        else if (bytes[at + 1] != '\n')
            bytes[kept++] = '\n';
    text->length = kept;
}

bool encoding_normalise(struct buffer *text, const char *file, struct findings *findings)
{
    if (strncmp(buffer_text(text), "\xEF\xBB\xBF", 3) == 0) {
        text->length -= 3;
        memmove(text->bytes, text->bytes + 3, text->length);
    }
    unify_line_ends(text);
    size_t valid = spelling_valid_prefix(span_of(buffer_text(text)));
    if (valid == text->length)
        return true;
    int line = 1;
    for (size_t at = 0; at < valid; at++)
        line += text->bytes[at] == '\n';
    report_error(findings, place_at(file, line), "bad-encoding");
    return false;
}
