# shellcheck shell=bash disable=SC2154
# How to build each package of the table "sources". See builders.sh.

# Debian's source lacks the win32 folder, which zlib's own build files need.
recipe_zlib() {
  mkdir -p "$DESTDIR$prefix"/{bin,include,lib/pkgconfig}
  "$host-gcc" -O2 -shared ./*.c -o "$DESTDIR$prefix/bin/zlib1.dll" \
    -Wl,--out-implib,"$DESTDIR$prefix/lib/libz.dll.a"
  cp zlib.h zconf.h "$DESTDIR$prefix/include"
  printf '%s\n' 'Name: zlib' 'Description: zlib' "Cflags: -I$prefix/include" "Libs: -L$prefix/lib -lz" \
    "Version: $(sed -n 's/^#define ZLIB_VERSION "\(.*\)"/\1/p' zlib.h)" >"$DESTDIR$prefix/lib/pkgconfig/zlib.pc"
}

# Only libintl. It has no iconv, so translations come as they are stored: in UTF-8.
recipe_gettext() {
  cd gettext-runtime || return
  run_configure --disable-{java,csharp,libasprintf} --enable-threads=windows
  make -C intl install
}

recipe_pcre2() { with_cmake -DPCRE2_SUPPORT_JIT=ON -D{BUILD_STATIC_LIBS,PCRE2_BUILD_{PCRE2GREP,TESTS}}=OFF; }
recipe_libffi() { run_configure --disable-{docs,multi-os-directory,symvers} && make install; }

# The Windows builds of the two compilers cannot run during a build.
recipe_glib2.0() {
  with_meson -Dtests=false -Dnls=enabled
  sed -i -E 's|^(glib_compile_[a-z]+=).*/|\1/usr/bin/|' "$DESTDIR$prefix/lib/pkgconfig/gio-2.0.pc"
}

recipe_libpng1.6() { with_cmake -DPNG_{STATIC,TESTS,EXECUTABLES}=OFF; }
recipe_libjpeg-turbo() { with_cmake -D{ENABLE_STATIC,WITH_TURBOJPEG}=OFF -DREQUIRE_SIMD=ON; }
recipe_pixman() { with_meson -D{sse2,ssse3,tls}=enabled; }

# Debian gives its own list of exported symbols, and libtool takes only one.
recipe_cairo() {
  GTKDOCIZE=true autoreconf --force --install
  run_configure --enable-{win32,win32-font,gobject} --disable-{xlib,xcb,ft,fc,pthread,trace,interpreter} \
    ax_cv_c_float_words_bigendian=no LIBS=-lssp
  make -C src install export_symbols=
  make -C util/cairo-gobject install
}

recipe_gdk-pixbuf() {
  with_meson -D{png,jpeg}=enabled -Dbuiltin_loaders=all -D{man,tests,installed_tests,gio_sniffing}=false
}

recipe_fribidi() { with_meson -Ddocs=false; }
recipe_harfbuzz() { with_meson -D{glib,gdi}=enabled -D{tests,docs,gobject}=disabled; }
recipe_pango1.0() { with_meson -Dcairo=enabled; }
recipe_graphene() { with_meson -D{tests,installed_tests}=false; }
recipe_libepoxy() { with_meson -D{glx,egl}=no -D{x11,tests}=false; }

recipe_tiff() {
  with_cmake -D{tiff-{tools,tests,contrib,docs},cxx,jbig,lerc,libdeflate,lzma,webp,zstd}=OFF
}

recipe_gtk4() { with_meson -D{demos,build-examples,build-tests}=false -Dmedia-gstreamer=disabled -Df16c=enabled; }

# Its own icons are SVG, which nothing here can load. add-icons converts them, and those it names.
recipe_libadwaita-1() {
  with_meson -D{vapi,tests,examples}=false -Dc_link_args="-L$prefix/lib -fstack-protector"
  install -D -m 644 -t "$DESTDIR$prefix/share/libadwaita-icons" src/icons/scalable/*/*.svg
  grep -h -o -E '[a-z0-9-]+-symbolic' src/*.{c,ui} | sort -u >"$DESTDIR$prefix/share/libadwaita-icons/names"
}

recipe_json-glib() { with_meson -D{tests,conformance,installed_tests}=false -Dnls=enabled; }

recipe_libzstd() {
  with_cmake -S build/cmake -DZSTD_{BUILD_{PROGRAMS,STATIC,TESTS},LEGACY_SUPPORT}=OFF
}

recipe_libarchive() {
  with_autotools --disable-{bsdtar,bsdcat,bsdcpio,acl,xattr} \
    --without-{bz2lib,libb2,iconv,lz4,zstd,lzma,cng,openssl,xml2,expat}
}

recipe_libogg() { with_autotools; }
recipe_libvorbis() { with_autotools --disable-oggtest; }
recipe_opus() { with_autotools --disable-{doc,extra-programs} LIBS=-lssp; }
recipe_opusfile() { with_autotools --disable-{http,doc,examples}; }
recipe_libsdl2() { run_configure && make install; }

# WAV, Ogg Vorbis, MP3 and FLAC are built in.
recipe_libsdl2-mixer() {
  with_cmake -DSDL2MIXER_{VENDORED,SAMPLES,CMD,MOD,MIDI,FLAC_LIBFLAC,OPUS_SHARED}=OFF \
    -DCMAKE_C_FLAGS="-I$prefix/include"
}

recipe_enet() {
  autoreconf --force --install
  run_configure LIBS='-lws2_32 -lwinmm'
  make install LDFLAGS=-no-undefined
  sed -i 's/^Libs:.*/& -lws2_32 -lwinmm/' "$DESTDIR$prefix/lib/pkgconfig/libenet.pc"
}

recipe_libsodium() { with_autotools; }

# Without --enable-gpl, all of this is under the LGPL.
recipe_ffmpeg() {
  ./configure --prefix="$prefix" --target-os=mingw32 --arch=x86_64 --cross-prefix="$host-" \
    --optflags=-O2 --enable-{shared,w32threads} \
    --disable-{static,debug,autodetect,everything,programs,doc,network,avdevice,avfilter,postproc} \
    --enable-protocol=file --enable-demuxer=mov,matroska \
    --enable-decoder=h264,vp8,vp9,aac,mp3float,opus,vorbis \
    --enable-parser=h264,vp8,vp9,aac,mpegaudio,opus,vorbis
  make install-libs install-headers
}
