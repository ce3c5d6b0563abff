#include "publish/publish.h"

#include "publish/database.h"
#include "publish/tables.h"

#include <stdlib.h>

static void publish_database(const struct view *view, struct release *release,
                             struct findings *findings)
{
    static const char name[] = "palmares.sqlite";
    char *path = release_staged_path(release, name);
    if (database_save(view, path, findings))
        release_adopt(release, name);
    free(path);
}

void publish(const struct view *view, struct release *release, struct findings *findings)
{
    tables_publish(view, release);
    publish_database(view, release, findings);
}
