/* Recognises hidden players where people are named without an ID. In doubt, it says that it has. */
#ifndef PALMARES_PUBLISH_HIDDEN_NAMES_H
#define PALMARES_PUBLISH_HIDDEN_NAMES_H

#include "base/texts.h"

/* A zeroed struct is an empty set. */
struct hidden_names {
    struct texts keys; /* by name_add_key() */
    struct texts words;
};

void hidden_names_add(struct hidden_names *hidden, const char *name);
void hidden_names_release(struct hidden_names *hidden);

/* For Anne Roy: "Roy Anne", "A. Roy", "Anne R." or "Mme Roy", alone or among other names. */
bool hidden_names_find(const struct hidden_names *hidden, const char *text);

#endif
