/* The first stage: a federation's folder, as people saved it, into clean typed tables. */
#ifndef PALMARES_INGEST_INGEST_H
#define PALMARES_INGEST_INGEST_H

#include "work/work.h"

/*
 * Fills the settings, the sources and the submitted tables of an empty work. It reports every
 * fault and reads on: a tournament that lost a cell or a row is marked `damaged`. Returns whether
 * the settings are sound, without which nothing can be validated.
 */
bool ingest(struct work *work, const char *federation, struct findings *findings);

#endif
