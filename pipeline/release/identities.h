/* Who has been merged or hidden. The view no longer knows, and a comparison with the last release
 * must, so that it does not take either for a changed result. */
#ifndef PALMARES_RELEASE_IDENTITIES_H
#define PALMARES_RELEASE_IDENTITIES_H

#include "model/people.h"

struct identities {
    struct idmap survivors; /* from a merged ID to the one that it is merged into */
    struct idmap hidden;
    struct texts hidden_names;
};

void identities_init(struct identities *identities, const struct roster *roster,
                     const struct texts *texts);
void identities_release(struct identities *identities);

/* Adds the names under which the public database at `path` shows players who are now hidden: the
 * register may have lost them already. Without that file it does nothing. */
void identities_recall_names(struct identities *identities, const char *path);

static inline cell identities_survivor(const struct identities *identities, cell player)
{
    size_t survivor = idmap_get(&identities->survivors, player);
    return survivor == IDMAP_ABSENT ? player : (cell)survivor;
}

static inline bool identities_hide(const struct identities *identities, cell player)
{
    return idmap_get(&identities->hidden, player) != IDMAP_ABSENT;
}

/* Appends `text` with "[…]" for each hidden name in it, whatever its case, accents and word
 * order. Returns whether there was one. */
bool identities_redact(const struct identities *identities, const char *text, struct buffer *out);

#endif
