# What the tests of reading share: the small federation in f, and its tables as they should come out.
# shellcheck disable=SC2034,SC2154 # the tests use these variables, and bats sets those

BRUME=f/results/brume
GAMES=$BRUME/games.csv

setup_file() {
    palmares tables "$ROOT/fixtures/small" -o "$BATS_FILE_TMPDIR/clean" --as-of 2025-12-31
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    afresh
}

afresh() {
    rm -rf f
    small_federation f
}

tables() {
    rm -rf tables
    run palmares tables f -o tables --as-of 2025-12-31
}

# as_clean: the tables are those of the clean files, and nothing is reported.
as_clean() {
    tables
    same "$status: $output" "0: "
    diff -r "$BATS_FILE_TMPDIR/clean" tables
}

# warns PLACE CODE: the same tables, and that warning.
warns() {
    tables
    reports "$1" warning "$2"
    diff -r "$BATS_FILE_TMPDIR/clean" tables
}

# refused PLACE CODE [WORDS]
refused() {
    tables
    reports "$1" error "$2"
    contains "$output" "${3:-}"
    same "$status" 65
}

# through FILE COMMAND...: rewrites the file through a filter.
through() {
    "${@:2}" <"$1" >filtered
    mv filtered "$1"
}

raw_workbook() {
    python3 "$BATS_TEST_DIRNAME/raw_workbook.py" "$@"
}

# as_tabs: takes the tournament out of f, and leaves Tournament.csv and Games.csv here.
as_tabs() {
    sed 's/: /,/' "$BRUME/tournament.yaml" >Tournament.csv
    mv "$GAMES" Games.csv
    rm -r "$BRUME"
}

# as_archive: two tournaments, brume and givre, in one pair of tables.
as_archive() {
    mkdir f/results/old
    printf '%s\n' id,name,start brume,Brume,15/03/2025 givre,Givre,06/12/2025 \
        >f/results/old/tournaments.csv
    { sed '1s/^/tournament,/; 2,$s/^/brume,/' "$GAMES" && sed '1d; s/^/givre,/' "$GAMES"; } \
        >f/results/old/games.csv
    rm -r "$BRUME"
}
