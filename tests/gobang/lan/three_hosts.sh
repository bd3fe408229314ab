#!/usr/bin/env bash
# Three real programs, each in a network namespace and on a display of its own, find each other and
# play. The guest's link dies silently for 30 seconds, and the game is then finished.
# Needs root and a finished build. Usage: tests/gobang/lan/three_hosts.sh [FOLDER FOR SCREENSHOTS]
set -euo pipefail
screenshots=${1:+$(realpath "$1")}
cd "$(dirname "$0")/../../.."

source scripts/packages.sh
install_packages iproute2 xvfb xdotool x11-apps

hosts=(host guest teacher)
prefix=trivium-$$
work=$(mktemp -d)
processes=()
declare -A displays

clean_up() {
    ((${#processes[@]} == 0)) || kill "${processes[@]}" 2>/dev/null || true
    wait
    for name in switch "${hosts[@]}"; do ip netns delete "$prefix-$name" 2>/dev/null || true; done
    rm -r "$work"
}
trap clean_up EXIT

# Repeats a command until it succeeds, for at most that many seconds.
within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        ((SECONDS < deadline)) || { echo "FAILED: ${*:2}" >&2; exit 1; }
        sleep 0.2
    done
}

on() { DISPLAY=:${displays[$1]} "${@:2}"; }
autosave_of() { compgen -G "$work/$1/Trivium/Trivium/games/*.network.sgf"; }
has_saved() { grep -qs "$2" "$(autosave_of "$1")"; }
shows() { build-release/trivium-cli gobang info --json "$(autosave_of "$1")" 2>/dev/null | grep -q "$2"; }

photograph() {
    [[ $screenshots ]] || return 0
    for name in "${hosts[@]}"; do on "$name" xwd -root -silent -out "$screenshots/$1-$name.xwd"; done
}

start() {
    local name=$1 number=$2
    ip netns add "$prefix-$name"
    ip -n "$prefix-switch" link add "$name" type veth peer name eth0 netns "$prefix-$name"
    ip -n "$prefix-switch" link set "$name" master bridge up
    ip -n "$prefix-$name" address add "192.168.61.$number/24" dev eth0
    ip -n "$prefix-$name" link set eth0 up

    Xvfb -displayfd 3 -screen 0 1024x812x24 3>"$work/$name.display" 2>/dev/null &
    processes+=($!)
    within 10 test -s "$work/$name.display"
    displays[$name]=$(<"$work/$name.display")

    mkdir -p "$work/$name/Trivium"
    printf '[gobang]\nname=%s\n' "$name" >"$work/$name/Trivium/Trivium.ini"
    DISPLAY=:${displays[$name]} XDG_CONFIG_HOME=$work/$name XDG_DATA_HOME=$work/$name \
        XDG_RUNTIME_DIR=$work QT_QPA_PLATFORM=xcb \
        ip netns exec "$prefix-$name" build-release/trivium --lang en --tab gobang "${@:3}" &
    processes+=($!)
    within 10 on "$name" xdotool search --onlyvisible --name '^Trivium$' windowfocus --sync
}

# Opens the network view, and presses Enter on its list until there is a table in it to join.
pick_table() {
    autosave_of "$1" >/dev/null && return
    on "$1" xdotool key alt+1 alt+3 sleep 1.5 key Next Return sleep 0.5
    autosave_of "$1" >/dev/null
}

play() {
    on "$1" xdotool type "$2"
    on "$1" xdotool key Return
    for name in "${@:3}"; do within 10 shows "$name" "\"$2\""; done
}

ip netns add "$prefix-switch"
ip -n "$prefix-switch" link add bridge type bridge
ip -n "$prefix-switch" link set bridge up
start host 1 --host
start guest 2
start teacher 3

echo "Finding each other"
photograph 1-open
within 20 pick_table guest
within 10 has_saved host '"kind":"play"'
on host xdotool key ctrl+Return
within 20 pick_table teacher

echo "Playing"
play host h8 "${hosts[@]}"
play guest a1 "${hosts[@]}"
play host h9 "${hosts[@]}"
play guest a2 "${hosts[@]}"

echo "Cutting the guest off"
ip -n "$prefix-switch" link set guest nomaster
mend_at=$((SECONDS + 30))
play host h10 host teacher
within 12 has_saved host '"presence":"away"'
sleep 2
photograph 2-cut
sleep $((mend_at - SECONDS))
ip -n "$prefix-switch" link set guest master bridge
within 15 shows guest '"h10"'

echo "Finishing"
play guest a3 "${hosts[@]}"
play host h11 "${hosts[@]}"
play guest a4 "${hosts[@]}"
play host h12 "${hosts[@]}"
for name in "${hosts[@]}"; do
    within 5 shows "$name" '"h8","a1","h9","a2","h10","a3","h11","a4","h12"\].*"winner":"black"'
done
photograph 3-over
echo "All three hold the same finished game."
