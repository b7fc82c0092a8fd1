#include "ui/map/map-page.h"
#include "ui/pages/pages.h"
struct _DkMapPage { AdwBin parent; DkPainter *painter; };
G_DEFINE_FINAL_TYPE (DkMapPage, dk_map_page, ADW_TYPE_BIN)
static void dk_map_page_class_init (DkMapPageClass *klass) {}
static void dk_map_page_init (DkMapPage *self) {}
DkMapPage *dk_map_page_new (DkDocument *document) {
  DkMapPage *self = g_object_new (DK_TYPE_MAP_PAGE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *timeline = dk_timeline_new (document);
  self->painter = dk_painter_new (document);
  g_object_set_data_full (G_OBJECT (self), "painter", self->painter, g_object_unref);
  gtk_box_append (GTK_BOX (box), dk_advisor_button_new (document));
  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_BIN, "vexpand", TRUE, NULL));
  g_object_set (timeline, "height-request", 220, "margin-start", 236, "vexpand", FALSE, NULL);
  gtk_box_append (GTK_BOX (box), timeline);
  adw_bin_set_child (ADW_BIN (self), box);
  return self;
}
DkPainter *dk_map_page_get_painter (DkMapPage *self) { return self->painter; }
GActionGroup *dk_map_page_get_actions (DkMapPage *self) { return NULL; }
void dk_map_page_show_problems (DkMapPage *self) {}
void dk_map_page_remember (DkMapPage *self, DkPreferences *preferences) {}
