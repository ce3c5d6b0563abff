/* What rate and decay share: both are filters on the ratings table. */
#ifndef PALMARES_COMMANDS_FILTER_H
#define PALMARES_COMMANDS_FILTER_H

#include "commands/command.h"
#include "work/folder.h"

#define SEASON_OPTION                                                                              \
    {                                                                                              \
        "season", .takes_value = true, .is_required = true                                         \
    }

struct filter {
    bool accepts_nothing; /* empty input is an empty table, rather than a failure upstream */
    bool (*load)(const struct work_folder *folder, int season);
    void (*stage)(struct work *work, int season, struct table *ratings);
    bool (*save)(const struct work_folder *folder, int season);
};

/* Reads the table from standard input, runs the stage, and writes the table to standard output. */
void filter_run(struct invocation *invocation, const struct filter *filter);

#endif
