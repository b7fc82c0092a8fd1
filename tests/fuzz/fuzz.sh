#!/usr/bin/env bash
# Usage: tests/fuzz/fuzz.sh json|map|packet|plan|tiled [SECONDS]
# Runs one target under libFuzzer, ASan and UBSan. What it finds goes to build-fuzz/; a file that
# showed a fault belongs in tests/fuzz/seeds once the fault is mended.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [ ! -f build-fuzz/build.ninja ]; then
  CC=clang meson setup build-fuzz -Dbuildtype=debugoptimized -Db_sanitize=address,undefined \
    -Db_lundef=false -Dc_args=-fsanitize=fuzzer-no-link
fi
ninja -C build-fuzz "tests/fuzz/fuzz-$1"
mkdir -p "build-fuzz/corpus/$1"
export DK_SOURCE_ROOT=$PWD G_DEBUG=fatal-warnings G_SLICE=always-malloc
export UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
fuzzer=("build-fuzz/tests/fuzz/fuzz-$1" -max_len=4096 -timeout=30 -artifact_prefix=build-fuzz/
  "build-fuzz/corpus/$1" "tests/fuzz/seeds/$1")
ASAN_OPTIONS=detect_leaks=0 "${fuzzer[@]}" -max_total_time="${2:-300}"

# GLib drops its old tables of interned names on purpose, and telling those from leaks takes full
# stack traces. They are too slow for the search, so leaks are looked for in what it found.
ASAN_OPTIONS=fast_unwind_on_malloc=0 LSAN_OPTIONS=suppressions=$PWD/tests/fuzz/leaks.supp \
  "${fuzzer[@]}" -runs=0
