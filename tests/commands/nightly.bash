# What the tests of releases share. They work on ./federation and publish to ./out.

# night [OPTIONS]: a run as of 2025-06-01, unless the options give another date. It is by
# tests/tools/faulty.c, which is quicker, unless PROGRAM is set to palmares.
night() {
    "${PROGRAM:-faulty}" run federation -o out --as-of 2025-06-01 "$@"
}

# One language, so that each release is small.
lean_federation() {
    small_federation federation
    echo 'languages: [en]' >>federation/federation.yaml
}

# tournament ID DATE GAME...: each game is round,player_a,player_b,result,score_a,score_b.
tournament() {
    mkdir -p "federation/results/$1"
    printf 'name: Open %s\nstart: %s\n' "$1" "$2" >"federation/results/$1/tournament.yaml"
    printf '%s\n' round,player_a,player_b,result,score_a,score_b "${@:3}" \
        >"federation/results/$1/games.csv"
}

# Player 2 wins the first game of brume, which player 1 had won.
correct_first_game() {
    sed -i 's/^1,1,2,a,4,20,20,20/1,1,2,b,20,20,4,20/' federation/results/brume/games.csv
}

# Every file's path, inode and date.
snapshot() {
    find "$1" -type f ! -name status.json -printf '%p %i %T@\n' | sort
}

status_of() {
    sqlite3 :memory: "SELECT json_extract(CAST(readfile('out/status.json') AS TEXT), '\$.$1')"
}

releases() {
    palmares log out | grep -c '^== '
}

# section HEADING: the lines under it in the last run's output.
section() {
    # shellcheck disable=SC2154 # bats sets it
    sed -n "/^$1\$/,/^\$/p" <<<"$output"
}

# is_fresh [OPTIONS]: current is what a build from nothing gives.
is_fresh() {
    rm -rf fresh
    "${PROGRAM:-faulty}" run federation -o fresh --as-of 2025-06-01 --quiet "$@"
    diff -r fresh/current out/current
}
