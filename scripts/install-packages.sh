#!/bin/sh
# Installs those of the listed Debian packages that are missing, and says which.
# usage: install-packages.sh LIST...    files with one package to a line
set -eu

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian: install your system's equivalents of the packages in $*" >&2
    exit 0
fi

missing=
for package in $(sort -u "$@" | tr '\n' ' '); do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}
as_root apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
