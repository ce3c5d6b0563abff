/* The tournaments and champions that are out, or about to be, and the guards that defend them. */
#ifndef PALMARES_RELEASE_PUBLISHED_H
#define PALMARES_RELEASE_PUBLISHED_H

#include "release/identities.h"
#include "release/journal.h"

/* From the journal and from current, so that the loss of either leaves the guards standing. The
 * caller releases it. */
struct published published_load(struct journal *journal);

/* From the tables of a work, before they are redacted. `placings` may have no schema. */
struct published published_make(const struct table *tournaments, const struct table *placings,
                                cell as_of, struct texts *texts);

/* Appends the titles that are won or lost. A champion who is merged or hidden is the same one. */
void published_compare_champions(const struct published *before, const struct published *after,
                                 const struct identities *identities, struct table *changes);

struct guards {
    const struct published *before, *after;
    const struct table *changes;
    const struct findings *warnings; /* validate's; it may be `findings` */
    const struct texts *texts;
    cell closed_through;
    struct findings *findings;
};

/* Each reports an error that names its flag, for each thing that it defends. */
void guard_date(const struct guards *guards);
void guard_tournaments(const struct guards *guards);
void guard_champions(const struct guards *guards);

#endif
