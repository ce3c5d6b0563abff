/* The last stage: a view, written out as the files of a release. */
#ifndef PALMARES_PUBLISH_PUBLISH_H
#define PALMARES_PUBLISH_PUBLISH_H

#include "publish/view.h"
#include "release/release.h"

/* Puts the public tables, the database and the site in a release that has been started. The
 * caller commits it, unless errors were reported. */
void publish(const struct view *view, struct release *release, struct findings *findings);

#endif
