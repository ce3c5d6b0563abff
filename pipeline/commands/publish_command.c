#include "commands/releasing.h"
#include "commands/stages.h"
#include "work/folder.h"

static void run(struct invocation *invocation)
{
    struct work work;
    work_init(&work);
    const struct work_folder folder = {invocation->operands[0], &work, &invocation->findings};
    struct findings warnings = {0};
    cell today = NONE;
    if (stages_read_options(invocation, &work, &today) && work_load_ranked(&folder, &warnings))
        releasing_publish(invocation, &work);
    findings_release(&warnings);
    work_release(&work);
}

const struct command publish_command = {
    "publish", {OUTPUT_OPTION, VALUE_OPTION("jobs")}, 1, 1, run};
