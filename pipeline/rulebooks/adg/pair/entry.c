#include "rulebooks/adg/pair/entry.h"

#include "rulebooks/adg/rules.h"

static const struct column columns[] = {
    ORIGIN_COLUMNS,
    COLUMN(struct adg_entry, player, TYPE_PLAYER, .traits = REQUIRED),
    COLUMN(struct adg_entry, name, TYPE_TEXT, .traits = INPUT | NAMES,
           .about = offsetof(struct adg_entry, player)),
    COLUMN(struct adg_entry, pool, TYPE_TEXT, .traits = INPUT),
    COLUMN(struct adg_entry, army, TYPE_TEXT, .traits = INPUT),
    COLUMN(struct adg_entry, army_date, TYPE_TEXT, .traits = INPUT),
    COLUMN(struct adg_entry, group, TYPE_TEXT, .traits = INPUT),
    COLUMN(struct adg_entry, challenge, TYPE_PLAYER, .traits = INPUT),
    COLUMN(struct adg_entry, choice, TYPE_TEXT, .traits = INPUT),
    COLUMN(struct adg_entry, from_round, TYPE_NUMBER, .traits = INPUT, .least = 1,
           .most = ADG_MOST_ROUNDS),
    COLUMN(struct adg_entry, until_round, TYPE_NUMBER, .traits = INPUT, .most = ADG_MOST_ROUNDS),
};
const struct schema adg_entry_schema = SCHEMA("entries", struct adg_entry, columns);
