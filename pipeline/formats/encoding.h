/* Text files as editors save them. */
#ifndef PALMARES_FORMATS_ENCODING_H
#define PALMARES_FORMATS_ENCODING_H

#include "findings/findings.h"

/* Turns `text` into UTF-8 with LF line ends and no byte order mark, or reports at `file` why it
 * cannot and returns false. */
bool encoding_normalise(struct buffer *text, const char *file, struct findings *findings);

#endif
