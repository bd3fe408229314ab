#!/usr/bin/env bash
# Renders every scene of the layout test into build-release/pictures/, and renews those in docs/.
set -euo pipefail
cd "$(dirname "$0")/.."

all=$PWD/build-release/pictures
TRIVIUM_PICTURES=$all ./test.sh -R gui/look
for picture in docs/pictures/*.png; do
    name=${picture##*/}
    if [[ $name == *-zh_CN.png ]]; then
        cp "$all/1366x768-zh_CN/${name%-zh_CN.png}.png" "$picture"
    else
        cp "$all/1366x768-en/$name" "$picture"
    fi
done
