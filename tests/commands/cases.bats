# The shared cases and spreadsheets, whose expected tables and cells were made apart from this code.
# shellcheck disable=SC2154 # bats sets output and status

load common

case_value() {
    sed -n "s/^$2: //p" "$1/case.txt"
}

check_case() {
    local error
    error=$(case_value "$1" error)
    rm -rf tables
    run palmares tables "$1/federation" -o tables --as-of "$(case_value "$1" as-of)"
    if [ -z "$error" ]; then
        same "$status" 0 && "$SHARED/tools/compare-tables" "$1/$(case_value "$1" tables)" tables
    else
        [ "$error" != any ] || error='[a-z-]*'
        same "$status" 65 && grep ": error: .* \[$error\]$" <<<"$output" |
            grep -qF "$(case_value "$1" place)"
    fi
}

@test "each shared case gives its tables, or its error at its place" {
    need_shared
    local file failed=""
    for file in "$SHARED"/cases/*/case.txt; do
        check_case "${file%/*}" || failed+="${file%/*}: $output"$'\n'
    done
    same "$failed" ""
}

@test "each shared spreadsheet gives its listed cells" {
    need_shared
    local file
    for file in "$SHARED"/spreadsheets/*.{xlsx,ods}; do
        mkdir -p expected found
        cp "${file%.*}.cells.csv" "expected/${file##*/}.csv"
        list-cells "$file" >"found/${file##*/}.csv"
    done
    "$SHARED/tools/compare-tables" expected found
}
