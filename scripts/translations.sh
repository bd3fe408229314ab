#!/usr/bin/env bash
# Brings translations/ up to date with the source. With --check, changes nothing, and fails if a
# string is missing, unused or not yet translated.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=/usr/lib/qt6/bin:$PATH

# English needs a file only for its plural forms.
update() {
    local options=(-silent -no-obsolete -locations none -I src src ui)
    lupdate "${options[@]}" -ts "$1/trivium_zh_CN.ts"
    lupdate "${options[@]}" -pluralonly -ts "$1/trivium_en.ts"
}

if [[ ${1:-} != --check ]]; then
    update translations
    exit
fi

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cp translations/*.ts "$scratch"
update "$scratch"
if ! diff -ru translations "$scratch" || grep -B2 'type="unfinished"' translations/*.ts; then
    echo "Run scripts/translations.sh, then translate what is new in Qt Linguist." >&2
    exit 1
fi
echo "$(grep -c '<source>' translations/trivium_zh_CN.ts) strings are translated."
