#!/usr/bin/env bash
# Gives each fuzzer a folder of valid inputs to start from, and all a dictionary, in the current folder.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../..")
mkdir -p flame cuburn chaotica palette png checkpoint resources picture mesh svg expression
cp "$root"/tests/fuzz/seeds/*.flame "$root"/flames/{nautilus,tide-pool}.flame flame/
cp "$root"/tests/fuzz/seeds/*.json cuburn/
cp "$root"/tests/fuzz/seeds/*.chaos chaotica/
cp "$root"/tests/fuzz/seeds/*.{ugr,map,xml} palette/
cp "$root"/tests/stored/*.{png,jpg} png/
cp "$root"/tests/stored/*.checkpoint checkpoint/
cp "$root"/tests/fuzz/seeds/*.gif "$root"/tests/stored/*.{png,jpg} picture/
cp "$root"/tests/fuzz/seeds/*.obj mesh/
cp "$root"/tests/fuzz/seeds/*.svg svg/
cp "$root"/tests/fuzz/seeds/*.expression expression/
printf '4142 43' >resources/hexadecimal
printf 'maps/../up/flame/maps/inside' >resources/name
printf 'DejaVu Sans Bold\nFlambeau' >resources/text
small=("$root/tests/fuzz/seeds/fractorium.flame" --size 3x2 --quality 9 --denoise off --quiet)
rm -f checkpoint/{whole,shard}
flambeau render "${small[@]}" --checkpoint checkpoint/whole -o png/small.png --bits 16 --dpi 9
flambeau render "${small[@]}" --checkpoint checkpoint/shard --shard 1/2

{
    grep -rhoE '"[a-zA-Z_<][a-zA-Z0-9_.]+"' "$root"/genome/{fields.h,fields.cpp,formats,palettes} \
        "$root"/genome/variations/shared/expression_reader.cpp "$root"/render/jobs/{checkpoint,prov,stored}*
    flambeau variations | cut -d '`' -f 2 | sed -n 's/^[a-zA-Z0-9_]*$/" &=\\"1\\""/p'
    printf '"%s"\n' 1e308 -1e308 1e-320 nan inf 2147483648 18446744073709551615 ../ outside link
} | sort -u >words
