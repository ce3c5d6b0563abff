# What the command tests share. Each test runs in an empty folder of its own, in English, with the
# programs and the test tools of $BUILD on its PATH.
# shellcheck disable=SC2034,SC2154 # the tests use these variables, and bats sets those

bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
SHARED=$ROOT/../shared
DEMO=$ROOT/fixtures/demo
export PALMARES_BIN=${BUILD:-$ROOT/build}/bin
export PATH=$PALMARES_BIN:${BUILD:-$ROOT/build}/tests:$PATH
export LC_ALL=C.UTF-8

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

need_shared() {
    [ -d "$SHARED" ] || skip "there is no ../shared"
}

# small_federation [DIR]: eight invented players of four clubs, and one counted tournament, brume.
small_federation() {
    cp -r "$ROOT/fixtures/small" "${1:-federation}"
}

# contains TEXT PART, lacks TEXT PART, same ACTUAL EXPECTED: each says what it found when it fails.
contains() {
    [[ $1 == *"$2"* ]] || { printf 'expected "%s" in:\n%s\n' "$2" "$1" >&2 && return 1; }
}

lacks() {
    [[ $1 != *"$2"* ]] || { printf 'did not expect "%s" in:\n%s\n' "$2" "$1" >&2 && return 1; }
}

same() {
    [ "$1" = "$2" ] || { printf 'expected:\n%s\nfound:\n%s\n' "$2" "$1" >&2 && return 1; }
}

# reports PLACE SEVERITY CODE: the last `run` printed that finding.
reports() {
    local line
    for line in "${lines[@]}"; do
        [[ $line != "$1: $2: "*" [$3]" ]] || return 0
    done
    printf 'expected %s: %s: ... [%s] in:\n%s\n' "$1" "$2" "$3" "$output" >&2
    return 1
}
