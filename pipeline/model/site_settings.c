#include "model/site_settings.h"

static const struct setting language = {.column = {"", 0, TYPE_TEXT, .traits = REQUIRED}};

const struct setting site_setting_keys[] = {
    LIST(struct site_settings, languages, &language),
    OPTIONAL_SETTING(struct site_settings, base_url, TYPE_TEXT),
    SETTINGS_END,
};
