#include "rulebooks/rulebook.h"

const struct rulebook *rulebook_find(const char *name)
{
    for (const struct rulebook *const *rulebook = rulebooks; *rulebook; rulebook++)
        if (strcmp((*rulebook)->name, name) == 0)
            return *rulebook;
    return NULL;
}
