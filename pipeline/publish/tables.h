/* The public tables, as CSV files. */
#ifndef PALMARES_PUBLISH_TABLES_H
#define PALMARES_PUBLISH_TABLES_H

#include "publish/view.h"
#include "release/release.h"

/* Writes them straight into `folder`, which is created if need be. Each is replaced whole. */
void tables_save(const struct view *view, const char *folder, struct findings *findings);

/* Puts them under tables/ in a release. */
void tables_publish(const struct view *view, struct release *release);

#endif
