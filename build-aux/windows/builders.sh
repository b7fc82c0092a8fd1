# shellcheck shell=bash disable=SC2154
# One function for each build system. Each starts in the sources, takes the library's own options,
# and installs below $DESTDIR. A change to one rebuilds the libraries that use it.

use_toolchain() {
  unset CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS PKG_CONFIG_PATH
  MAKEFLAGS=-j$(nproc)
  export MAKEFLAGS
}

with_meson() {
  meson setup _build --cross-file "$cache/libraries.ini" --prefix "$prefix" --libdir lib \
    --wrap-mode nofallback --auto-features disabled -Doptimization=2 -Ddebug=false "$@"
  ninja -C _build -j "$(nproc)"
  meson install -C _build --no-rebuild
}

with_cmake() {
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig cmake -B _build -G Ninja -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_SYSTEM_PROCESSOR=x86_64 -DCMAKE_C_COMPILER="$host-gcc" -DCMAKE_CXX_COMPILER="$host-g++" \
    -DCMAKE_RC_COMPILER="$host-windres" -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$host" \
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' "$@"
  ninja -C _build -j "$(nproc)" install
}

# Naming the build machine keeps configure from running test programs where wine could. Without
# pass_all, libtool makes no DLL of a library that needs libssp.
run_configure() {
  PKG_CONFIG=pkg-config PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig ./configure --host "$host" \
    --build "$(gcc -dumpmachine)" --prefix "$prefix" --enable-shared --disable-static \
    --disable-dependency-tracking CFLAGS=-O2 CXXFLAGS=-O2 CPPFLAGS="-I$prefix/include" \
    LDFLAGS="-L$prefix/lib" lt_cv_deplibs_check_method=pass_all "$@"
}

with_autotools() {
  autoreconf --force --install
  run_configure "$@"
  make
  make install
}
