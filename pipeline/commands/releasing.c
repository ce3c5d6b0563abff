#include "commands/releasing.h"

#include "publish/publish.h"

void releasing_publish(struct invocation *invocation, struct work *work)
{
    struct findings *findings = &invocation->findings;
    struct release *release = release_start(invocation_option(invocation, "output"), findings);
    if (!release)
        return;
    struct view view;
    view_make(&view, work);
    publish(&view, release, findings);
    view_release(&view);
    if (!findings->errors)
        release_commit(release, findings);
    release_end(release, findings);
}
