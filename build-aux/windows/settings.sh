# shellcheck shell=bash disable=SC2034
# What the scripts of this folder share: the target, and the layout of the cache.

here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
host=x86_64-w64-mingw32
cache=$(realpath -m "${DK_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dragonkeep-windows}")
prefix=$cache/prefix

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

usage() {
  echo "Usage: build-aux/windows/$(basename "$0") $*" >&2
  exit 2
}
