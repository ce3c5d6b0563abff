# Whole federations, real and invented, against tables that were computed apart from this code.

load common

matches_expected() {
    need_shared
    local expected table
    for expected in "$SHARED/federations/expected/$1"/*; do
        palmares run --quiet "$SHARED/federations/$1" -o out --as-of "${expected##*/}"
        "$SHARED/tools/compare-tables" "$expected" out/current/tables
        for table in "$expected"/*.csv.gz; do
            zcat "$table" | cmp - "out/current/tables/$(basename "$table" .gz)" # the order too
        done
    done
}

@test "edge-cases gives the expected tables at each date" {
    matches_expected edge-cases
}

@test "migration gives the expected tables at each date" {
    matches_expected migration
}

@test "xwing-2019 gives the expected tables at each date" {
    matches_expected xwing-2019
}

@test "football gives the expected tables" {
    matches_expected football
}
