/* The keys of federation.yaml that only the site reads. */
#ifndef PALMARES_MODEL_SITE_SETTINGS_H
#define PALMARES_MODEL_SITE_SETTINGS_H

#include "model/setting.h"

struct site_settings {
    struct {
        cell count; /* 0 stands for French, then English */
        cell items[8];
    } languages;
    cell base_url;
};

extern const struct setting site_setting_keys[];

#endif
