/* What run and publish share: from a finished work to a new OUT/current. */
#ifndef PALMARES_COMMANDS_RELEASING_H
#define PALMARES_COMMANDS_RELEASING_H

#include "commands/command.h"
#include "work/work.h"

/* Empties the work of its results. */
void releasing_publish(struct invocation *invocation, struct work *work);

#endif
