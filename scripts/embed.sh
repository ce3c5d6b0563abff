#!/bin/sh
# Prints the C source that builds the files of schema/ into the programs (see base/embedded.h).
# usage: embed.sh schema/FILE...    in byte order
set -eu

echo '#include "base/embedded.h"'
number=0
for file in "$@"; do
    number=$((number + 1))
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const struct embedded_file embedded_files[] = {'
number=0
for file in "$@"; do
    number=$((number + 1))
    echo "{\"${file#schema/}\", {(const char *)file_$number, sizeof file_$number - 1}},"
done
echo '{0}};'
