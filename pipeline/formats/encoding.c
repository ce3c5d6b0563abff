#include "formats/encoding.h"

#include "base/memory.h"
#include "base/spelling.h"

#include <errno.h>
#include <iconv.h>

enum { CHUNK_SIZE = 64 * 1024, END_OF_DOS_FILE = 0x1A };

/* A program that writes CRLF through a Windows text stream ends its lines with CR CR LF. */
static void unify_line_ends(struct buffer *text)
{
    char *bytes = buffer_text(text);
    if (!memchr(bytes, '\r', text->length))
        return;
    size_t kept = 0;
    for (size_t at = 0; at < text->length; at++)
        if (bytes[at] != '\r')
            bytes[kept++] = bytes[at];
        else if (bytes[at + 1] != '\n' && (bytes[at + 1] != '\r' || bytes[at + 2] != '\n'))
            bytes[kept++] = '\n';
    text->length = kept;
}

/* The line on which the first `length` bytes end. */
static int line_after(struct buffer *text, size_t length)
{
    text->length = length;
    unify_line_ends(text);
    int line = 1;
    for (size_t at = 0; at < text->length; at++)
        line += text->bytes[at] == '\n';
    return line;
}

/* Without a byte order mark, the zero bytes of the first two characters tell. */
static const char *wide_encoding(struct span text)
{
    const char *bytes = text.bytes;
    if (text.length >= 4 && memcmp(bytes, "\xFF\xFE\0\0", 4) == 0)
        return "UTF-32LE";
    if (text.length >= 4 && memcmp(bytes, "\0\0\xFE\xFF", 4) == 0)
        return "UTF-32BE";
    if (text.length >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return "UTF-16LE";
    if (text.length >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0)
        return "UTF-16BE";
    if (text.length >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
        return "UTF-16LE";
    return text.length >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3] ? "UTF-16BE" : NULL;
}

/* Replaces the text by as much of it as can be converted. Returns 0, or the errno of a failure. */
static int convert(struct buffer *text, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return errno;
    struct buffer out = {0};
    char *in = text->bytes;
    size_t left = text->length;
    int error = 0;
    while (left && !error) {
        char *room = buffer_reserve(&out, CHUNK_SIZE);
        size_t unused = CHUNK_SIZE;
        if (iconv(converter, &in, &left, &room, &unused) == (size_t)-1 && errno != E2BIG)
            error = errno;
        out.length += CHUNK_SIZE - unused;
        if (out.length > ENCODING_MOST_BYTES)
            error = EFBIG;
    }
    iconv_close(converter);
    buffer_release(text);
    *text = out;
    return error;
}

static bool is_small(unsigned char byte)
{
    return byte >= 'a' && byte <= 'z';
}

static bool is_letter(unsigned char byte)
{
    return is_small(byte | 0x20);
}

/* Whether a byte makes no sense between its neighbours as Windows-1252. The accents of Mac Roman,
 * DOS and Central Europe fall on its symbols and rare capitals, and those of UTF-8 come in pairs.
 */
static bool is_out_of_place(unsigned char before, unsigned char byte, unsigned char after)
{
    if (strchr("\xC2\xC3\xC5", byte))
        return after >= 0x80 && after <= 0xBF;
    if (byte == 0xE2)
        return after == 0x80;
    if (strchr("\x82\x83\x86\x87\x88\x89\x98", byte))
        return is_letter(before) || is_letter(after);
    if (strchr("\x8A\x8C\x8E\x9F\xD5", byte))
        return is_small(before) || (is_letter(before) && is_small(after));
    return strchr("\x84\x8B\x91\x93\x94\x95\xA1\xA2\xA3\xA4\xB1\xB3\xB6\xB9\xBC\xBD\xBE\xBF",
                  byte) &&
           is_letter(before) && is_small(after);
}

static size_t windows_prefix(struct buffer *text)
{
    const unsigned char *bytes = (const unsigned char *)buffer_text(text);
    size_t at = 0;
    while (bytes[at] &&
           (bytes[at] < 0x80 || !is_out_of_place(at ? bytes[at - 1] : 0, bytes[at], bytes[at + 1])))
        at++;
    return at;
}

/* From Windows-1252: an accent takes two bytes, and most punctuation three. */
static size_t least_converted(struct span text)
{
    size_t length = text.length;
    for (size_t at = 0; at < text.length; at++)
        length += (unsigned char)text.bytes[at] >> 7;
    return length;
}

static bool drop_mark(struct buffer *text)
{
    size_t length = 0;
    while (strncmp(buffer_text(text) + length, "\xEF\xBB\xBF", 3) == 0)
        length += 3;
    text->length -= length;
    if (length)
        memmove(text->bytes, text->bytes + length, text->length);
    return length > 0;
}

/* Returns 0 or an errno. For any but EFBIG, the text is cut where the fault is. */
static int decode(struct buffer *text)
{
    const char *wide = wide_encoding(buffer_span(text));
    int error = wide ? convert(text, wide) : 0;
    bool is_unicode = drop_mark(text) || wide;
    size_t valid = spelling_valid_prefix(span_of(buffer_text(text)));
    if (error || valid == text->length)
        return error;
    if (!is_unicode && least_converted(buffer_span(text)) > ENCODING_MOST_BYTES)
        return EFBIG;
    size_t plausible = is_unicode ? 0 : windows_prefix(text);
    if (plausible == text->length)
        return convert(text, "WINDOWS-1252");
    text->length = valid > plausible ? valid : plausible;
    return EILSEQ;
}

bool encoding_normalise(struct buffer *text, const char *file, struct findings *findings)
{
    int error = decode(text);
    if (error == EFBIG)
        report_error(findings, place_at(file, 0), "limit.inflated %d", ENCODING_MOST_BYTES >> 20);
    else if (error)
        report_error(findings, place_at(file, line_after(text, text->length)), "bad-encoding");
    if (error)
        return false;
    text->length -= text->length && text->bytes[text->length - 1] == END_OF_DOS_FILE;
    unify_line_ends(text);
    return true;
}

bool encoding_is_garbled(struct span text)
{
    static const char *const marks[] = {"\uFFFD", "Ã\xC2", "Ã‰", "Ãˆ", "Ã‡", "Ã€", "Å“", "â€"};
    for (size_t at = 0; at < text.length; at++)
        for (size_t i = 0; i < COUNT_OF(marks) && (unsigned char)text.bytes[at] >= 0xC3; i++)
            if (text.bytes[at] == marks[i][0] && strlen(marks[i]) <= text.length - at &&
                memcmp(text.bytes + at, marks[i], strlen(marks[i])) == 0)
                return true;
    return false;
}
