#include "commands/releasing.h"
#include "commands/stages.h"

static void run(struct invocation *invocation)
{
    struct work work;
    work_init(&work);
    cell as_of = NONE;
    if (stages_read_options(invocation, &work, &as_of) &&
        stages_compute(&work, invocation->operands[0], as_of, &invocation->findings))
        releasing_publish(invocation, &work);
    work_release(&work);
}

const struct command run_command = {
    "run", {OUTPUT_OPTION, VALUE_OPTION("as-of"), VALUE_OPTION("jobs")}, 1, 1, run};
