#!/bin/sh
# Runs bats files side by side, prints each one's report whole, and ends with the totals.
# usage: run-bats.sh FILE...
set -eu

# The tests sync and delete thousands of files, which is far quicker in memory, if there is room.
if [ -z "${TMPDIR:-}" ] && [ -w /dev/shm ] && ! grep -q ' /dev/shm .*noexec' /proc/mounts &&
    [ "$(df --output=avail -B 1G /dev/shm | tail -n 1)" -ge 4 ]; then
    export TMPDIR=/dev/shm
fi

reports=$(mktemp -d)
trap 'rm -rf "$reports"' EXIT
status=0
# shellcheck disable=SC2016 # the inner shell expands them
printf '%s\n' "$@" | xargs -d '\n' -P "$(nproc)" -n 1 sh -c \
    'bats --tap --print-output-on-failure "$1" >"$0/$(basename "$1")" 2>&1 </dev/null' \
    "$reports" || status=1

cd "$reports"
tail -v -n +1 -- *
cat -- * | awk '/^not ok/ { failed++ } /^ok.* # skip/ { skipped++; next } /^ok/ { passed++ }
    END { printf "commands: %d passed, %d failed, %d skipped\n", passed, failed, skipped }'
exit "$status"
