/* Text files as editors and spreadsheets save them. */
#ifndef PALMARES_FORMATS_ENCODING_H
#define PALMARES_FORMATS_ENCODING_H

#include "findings/findings.h"

enum { ENCODING_MOST_BYTES = 256 * 1024 * 1024 };

/* Turns UTF-8, UTF-16, UTF-32 or Windows-1252 `text` into UTF-8 with LF line ends and no byte order
 * mark, or reports at `file` why it cannot and returns false. */
bool encoding_normalise(struct buffer *text, const char *file, struct findings *findings);

/* Whether UTF-8 `text` bears the marks of a wrong decoding in its past, such as "Ã©" for "é". */
bool encoding_is_garbled(struct span text);

#endif
