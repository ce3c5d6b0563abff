/*
 * The work folder, through which the six tools pass their tables. Its layout is private:
 *
 *     format.csv        the version of this layout
 *     ingest/           settings, sources, submitted tables, findings
 *     validate/         calendar, register, tournaments, findings
 *     seasons/YEAR/     entries and games; then starts and ledger; then penalties and ratings
 *     champion/         standings and season tables
 *
 * Saving a stage removes what later stages made of its earlier output, so nothing stale is ever
 * published. Each function returns false after reporting why.
 */
#ifndef PALMARES_WORK_FOLDER_H
#define PALMARES_WORK_FOLDER_H

#include "work/work.h"

struct work_folder {
    const char *path;
    struct work *work;
    struct findings *findings;
};

/* Creates the folder if need be. The findings so far are saved too. */
bool work_save_ingested(const struct work_folder *folder);

/* Adds ingest's findings to the collector. Fails if the settings were among what was wrong. */
bool work_load_ingested(const struct work_folder *folder);

/* After errors, it only removes the earlier output. */
bool work_save_validated(const struct work_folder *folder);

/* The settings, the calendar, the openings and the tournaments. */
bool work_load_validated(const struct work_folder *folder);

/* Those, and one season's entries and games. */
bool work_load_season(const struct work_folder *folder, int season);

/* The work must hold that season's starts, ledger and ratings, and no other's. */
bool work_save_rated(const struct work_folder *folder, int season);
bool work_save_decayed(const struct work_folder *folder, int season);

/* All that champion reads. */
bool work_load_history(const struct work_folder *folder);
bool work_save_ranked(const struct work_folder *folder);

/* All that publish reads. It adds the warnings of ingest and validate to `warnings`. */
bool work_load_ranked(const struct work_folder *folder, struct findings *warnings);

#endif
