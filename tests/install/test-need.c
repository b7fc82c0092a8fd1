/* build-aux/need on several systems, whose package managers are stand-ins that print their
 * arguments. Each system has gcc and nothing else. */
#include "support/support.h"

#include <glib/gstdio.h>

static void
stand_in (const char *name, const char *script)
{
  g_autofree char *text = g_strconcat ("#!/bin/sh\n", script, "\n", NULL);
  g_autofree char *path = dk_test_write (name, text);

  g_assert_no_errno (g_chmod (path, 0700));
}

/* What is printed for @group, as one line. */
static char *
need (const char *os_release, const char *group)
{
  g_autofree char *script = dk_test_source ("build-aux/need");
  g_autofree char *file = dk_test_write ("os-release", os_release);
  g_autofree char *folder = g_path_get_dirname (file);
  g_autofree char *system = g_strconcat ("DK_OS_RELEASE=", file, NULL);
  g_autofree char *path = g_strconcat ("PATH=", folder, ":", g_getenv ("PATH"), NULL);
  char *out = NULL;

  stand_in ("id", "echo 1000");
  stand_in ("sudo", "printf 'sudo '; \"$@\"");
  stand_in ("dpkg-query", "echo installed gcc");
  stand_in ("apt-get", "echo apt-get \"$@\"");
  stand_in ("rpm", "test \"$4\" = gcc");
  stand_in ("dnf", "echo dnf \"$@\"; false");
  stand_in ("pacman", "if [ $1 = --deptest ]; then test $2 = gcc; else echo pacman \"$@\"; fi");
  g_assert_cmpint (
      dk_test_run ((const char *[]){"env", system, path, script, group, NULL}, &out, NULL), ==, 0);
  return g_strdelimit (out, "\n", ' ');
}

static void
assert_need (const char *os_release, const char *group, const char *pattern)
{
  g_autofree char *out = need (os_release, group);

  if (!g_pattern_match_simple (pattern, out))
    g_error ("“%s” does not match “%s”", out, pattern);
}

static void
test_ubuntu (void)
{
  const char *pattern =
      "Installing: libc6-dev *sudo apt-get install * libgtk-4-dev * libenet-dev *";

  assert_need ("ID=ubuntu\nID_LIKE=debian\n", "build", pattern);
  assert_need ("ID=linuxmint\nID_LIKE=ubuntu\n", "build", pattern);
}

static void
test_fedora (void)
{
  assert_need ("ID=fedora\n", "build",
               "*sudo dnf install glibc-devel * gtk4-devel * enet-devel * pkgconfig(sdl2) *"
               "Going on without them.*");
  assert_need ("ID=fedora\n", "test", "*sudo dnf install xorg-x11-server-Xvfb *");
}

static void
test_arch (void)
{
  const char *pattern = "*sudo pacman --sync --needed meson * gtk4 * enet libsodium *";

  assert_need ("ID=arch\n", "build", pattern);
  assert_need ("ID=\"manjaro\"\nID_LIKE=\"other arch\"\n", "build", pattern);
}

static void
test_no_list (void)
{
  assert_need ("ID=gentoo\n", "build", "For “build”, * Debian packages:   gcc * libsodium-dev ");
  assert_need ("ID=arch\n", "deb", "For “deb”, * Debian packages:   build-essential debhelper ");
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/need/ubuntu", test_ubuntu);
  g_test_add_func ("/need/fedora", test_fedora);
  g_test_add_func ("/need/arch", test_arch);
  g_test_add_func ("/need/no-list", test_no_list);
  return g_test_run ();
}
