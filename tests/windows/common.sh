# shellcheck shell=bash disable=SC2034
# What the scripts in checks/ share. build-aux/test-windows gives each a display and a wine prefix.
# They start in an empty folder with a Chinese name, and pass by ending with status 0.
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
package=$root/build-windows/Dragonkeep
scratch=$(mktemp -d)
mkdir "$scratch/我的 关卡"
cd "$scratch/我的 关卡"

# As on a bare Windows, no library is found but those in the folder.
export WINEPATH='' LC_ALL=C.UTF-8
unset SDL_VIDEODRIVER GDK_BACKEND GDK_DEBUG GSK_RENDERER DBUS_SESSION_BUS_ADDRESS LANGUAGE

finish() {
  wineserver --kill || true
  rm -rf "$scratch"
}
trap finish EXIT

# Started here, wine's own programs hold no pipe of a check open.
wineserver --persistent
wine cmd /c exit >/dev/null 2>&1

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# Runs one of the three programs: windows dragonkeep-cli --version
windows() { wine "$package/bin/$1.exe" "${@:2}"; }

# Repeats a command until it succeeds.
wait_until() {
  local deadline=$((SECONDS + ${DK_TEST_PATIENCE:-300}))
  until "$@"; do
    [ "$SECONDS" -lt "$deadline" ] || fail "gave up waiting for: $*"
    sleep 0.5
  done
}

# Prints the window whose title matches a pattern, or fails.
find_window() { xdotool search --onlyvisible --limit 1 --name "$1"; }

# Waits for that window, gives it the keyboard, and prints it.
focus() {
  local window
  window=$(wait_until find_window "$1")
  xdotool windowactivate --sync "$window"
  echo "$window"
}

# Prints the hash in the JSON result on standard input.
hash_of() { python3 -c 'import json, sys; print(json.load(sys.stdin)["state_hash"])'; }
