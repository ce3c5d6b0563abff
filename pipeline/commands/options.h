/* The command line. Options are never abbreviated, so that a new one cannot break a crontab. */
#ifndef PALMARES_COMMANDS_OPTIONS_H
#define PALMARES_COMMANDS_OPTIONS_H

#include "base/spelling.h"
#include "commands/command.h"

struct common_options {
    bool wants_help, wants_version;
    const char *language;
};

/* Fills the invocation's operands and values, which point into `argv`; reports usage errors. */
struct common_options options_parse(struct invocation *invocation, int argc, char **argv);

#endif
