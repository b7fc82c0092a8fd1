#include "editor/map-driver.h"

#include "ui/map/palette.h"

DkMapView *
dk_driver_map_view (void)
{
  GtkWidget *canvas = dk_driver_peek ("DkMapView");

  return DK_MAP_VIEW (canvas != NULL ? canvas : dk_driver_find ("DkMapView"));
}

void
dk_driver_point_at_cell (int x, int y)
{
  graphene_point_t point = dk_map_view_locate (dk_driver_map_view (), (DkCell){x, y});

  dk_driver_point_at (GTK_WIDGET (dk_driver_map_view ()), point.x, point.y);
}

void
dk_driver_stroke (int button, const char *path)
{
  g_auto (GStrv) numbers = g_strsplit_set (path, " ,", -1);

  for (char **pair = numbers; *pair != NULL; pair += 2) {
    dk_driver_point_at_cell (g_ascii_strtoll (pair[0], NULL, 10),
                             g_ascii_strtoll (pair[1], NULL, 10));
    if (pair == numbers)
      dk_driver_send ("mousedown %d", button);
  }
  dk_driver_send ("mouseup %d", button);
}

void
dk_driver_pick (int from, int to)
{
  GtkWidget *palette = dk_driver_find ("DkPalette");
  graphene_point_t start, end;

  g_assert_true (dk_palette_reveal (DK_PALETTE (palette), DK_LAYER_TERRAIN, to, &end));
  g_assert_true (dk_palette_reveal (DK_PALETTE (palette), DK_LAYER_TERRAIN, from, &start));
  dk_driver_settle ();
  if (from == to)
    dk_driver_click_at (palette, start.x, start.y, 1);
  else
    dk_driver_drag (palette, start.x, start.y, end.x, end.y);
}

void
dk_driver_press (const char *text)
{
  dk_driver_click (dk_driver_find (text));
}

void
dk_driver_command (const char *words)
{
  dk_driver_send ("key ctrl+shift+p");
  DK_TEST_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (dk_driver_find ("DkCommandPalette"))));
  dk_driver_send ("type --delay 0 '%s'", words);
  dk_driver_send ("key Return");
  DK_TEST_WAIT_UNTIL (dk_driver_peek ("DkCommandPalette") == NULL);
  dk_driver_settle ();
}
