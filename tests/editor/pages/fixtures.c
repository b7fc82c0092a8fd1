#include "editor/pages/fixtures.h"

DkLevel *
dk_fixture_level (void)
{
  DkLevel *level = dk_sketch_level (".......... 1>>>>>>>>v .........H 2>>>>>>>>^ ..........");
  DkWave *wave = dk_waves_insert (level->waves, -1, NULL);

  for (int i = 0; i < 3; i++)
    dk_wave_add_spawn (wave, i > 0, 1, "slim");
  dk_wave_add_spawn (wave, 8, 2, "goblin");
  dk_wave_add_spawn (wave, 2, 2, "goblin");
  wave = dk_waves_insert (level->waves, -1, NULL);
  for (int i = 0; i < 5; i++)
    dk_wave_add_spawn (wave, i > 0, 1, "slim");
  return level;
}

char *
dk_fixture_spell (const DkWave *wave)
{
  g_autoptr (DkBlocks) blocks = dk_blocks_new (wave);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < blocks->blocks->len; i++) {
    const DkBlock *block = dk_blocks_get (blocks, i);

    g_string_append_printf (text, "%s%d:%s@%g+%gx%d", i > 0 ? " " : "", block->point, block->enemy,
                            (double) block->start / DK_SECOND, (double) block->gap / DK_SECOND,
                            block->count);
  }
  return g_string_free (text, FALSE);
}

void
dk_fixture_type (GtkWidget *field, const char *text)
{
  dk_driver_click_at (field, 10, gtk_widget_get_height (field) / 2.0, 1);
  dk_driver_send ("key ctrl+a type --delay 0 '%s'", text);
}

void
dk_fixture_undo_only_step (DkDocument *document)
{
  g_assert_true (dk_document_can_undo (document));
  dk_driver_send ("key ctrl+z");
  g_assert_false (dk_document_can_undo (document));
}

graphene_point_t
dk_fixture_handle (DkTracks *tracks, guint block)
{
  graphene_rect_t bounds = dk_tracks_block_bounds (tracks, block);

  return GRAPHENE_POINT_INIT (bounds.origin.x + MIN (15, bounds.size.width / 2),
                              bounds.origin.y + bounds.size.height / 2);
}

DkFormField *
dk_fixture_field (const char *path)
{
  GtkWidget *row = dk_driver_find (path);
  GtkWidget *view = gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT);
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  double top = 0;

  gtk_widget_translate_coordinates (row, view, 0, 0, NULL, &top);
  gtk_adjustment_set_value (down, gtk_adjustment_get_value (down) + top - 100);
  dk_driver_settle ();
  return DK_FORM_FIELD (row);
}
