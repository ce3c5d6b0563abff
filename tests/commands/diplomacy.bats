# The Diplomacy rulebook, through the commands.

load common

@test "the shared federation gives the expected tables" {
    need_shared
    palmares tables --quiet "$SHARED/federations/diplomacy" -o tables --as-of 2025-12-31
    "$SHARED/tools/compare-tables" "$SHARED/federations/expected/diplomacy/2025-12-31" tables
}
