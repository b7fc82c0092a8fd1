/* The "map" actions. */
#include "ui/map/map-page-private.h"

#include "check/roads.h"
#include "ui/map/resize-dialog.h"
#include "ui/map/tileset-dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/shell.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define STAMP_TYPE "application/x-dragonkeep-stamp"

static const char *const tool_names[DK_N_TOOLS] = {
    "brush", "eraser", "fill", "line", "rectangle", "ellipse", "picker", "select", "same",
    "route", "spawn",  "home", "note", "no-build",  "tunnel",  "open",   "pad",
};

static const struct {
  const char *name;
  gsize offset;
} switches[] = {
    {"scatter", offsetof (DkPaintOptions, scatter)},
    {"hollow", offsetof (DkPaintOptions, hollow)},
    {"bare", offsetof (DkPaintOptions, bare)},
    {"highlight", offsetof (DkPaintOptions, highlight)},
};

char *
dk_tool_dup_action (DkTool tool)
{
  return g_strconcat ("map.tool::", tool_names[tool], NULL);
}

static GSimpleAction *
action_of (DkMapPage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name));
}

gboolean
dk_map_page_is_on (DkMapPage *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (action_of (self, action)));

  return g_variant_get_boolean (state);
}

static gboolean
is_offered (DkMapPage *self, DkTool tool)
{
  return tool < DK_TOOL_NO_BUILD ||
         !dk_rules_are_classic (dk_document_get_level (self->document)->rules);
}

static void
show_tools (DkMapPage *self, GtkWidget *widget)
{
  const char *name = gtk_widget_get_name (widget);

  for (int tool = 0; g_str_has_prefix (name, "map.tool::") && tool < DK_N_TOOLS; tool++)
    if (g_str_equal (strrchr (name, ':') + 1, tool_names[tool]))
      gtk_widget_set_visible (widget, is_offered (self, tool));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    show_tools (self, child);
}

static void
follow_rules (DkMapPage *self, DkChange what)
{
  DkPaintOptions options = dk_painter_get_options (self->painter);

  if (!(what & DK_CHANGE_RULES))
    return;
  show_tools (self, GTK_WIDGET (self));
  if (!is_offered (self, options.tool)) {
    options.tool = DK_TOOL_BRUSH;
    dk_painter_set_options (self->painter, options);
  }
}

static void
follow_painter (DkMapPage *self)
{
  static const char *const need_selection[] = {"cut", "copy", "delete", "select-none"};
  DkPaintOptions options = dk_painter_get_options (self->painter);

  g_simple_action_set_state (action_of (self, "tool"),
                             g_variant_new_string (tool_names[options.tool]));
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_simple_action_set_state (
        action_of (self, switches[i].name),
        g_variant_new_boolean (G_STRUCT_MEMBER (gboolean, &options, switches[i].offset)));
  for (gsize i = 0; i < G_N_ELEMENTS (need_selection); i++)
    g_simple_action_set_enabled (action_of (self, need_selection[i]),
                                 dk_painter_get_selection (self->painter) != NULL);
}

/* All actions that only set an option of the painter. */
static void
set_option (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  DkMapPage *self = page;
  DkPaintOptions options = dk_painter_get_options (self->painter);
  const char *name = g_action_get_name (G_ACTION (action));

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    G_STRUCT_MEMBER (gboolean, &options, switches[i].offset) ^=
        g_str_equal (name, switches[i].name);
  for (int tool = 0; tool < DK_N_TOOLS && g_str_equal (name, "tool"); tool++)
    if (g_str_equal (g_variant_get_string (parameter, NULL), tool_names[tool]))
      options.tool = tool;
  if (!is_offered (self, options.tool)) {
    dk_ui_toast (page, "%s", _ ("A classic game has no use for that tool"));
    return;
  }
  if (g_str_equal (name, "pen"))
    options.pen_size += g_variant_get_int32 (parameter);
  else if (g_str_equal (name, "step-layer"))
    options.layer = dk_wrap ((int) options.layer + g_variant_get_int32 (parameter), DK_N_LAYERS);
  else if (g_str_equal (name, "hide-layer"))
    options.hidden ^= DK_LAYER_BIT (options.layer);
  else if (g_str_equal (name, "lock-layer"))
    options.locked ^= DK_LAYER_BIT (options.layer);
  dk_painter_set_options (self->painter, options);
}

static void
set_view (GSimpleAction *action, GVariant *state, gpointer page)
{
  DkMapPage *self = page;

  g_simple_action_set_state (action, state);
  dk_map_view_set_guides (self->canvas, dk_map_page_is_on (self, "grid"),
                          dk_map_page_is_on (self, "sites"));
  gtk_widget_set_visible (self->inspector, dk_map_page_is_on (self, "inspector"));
  gtk_widget_set_visible (GTK_WIDGET (self->timeline), dk_map_page_is_on (self, "timeline"));
}

static void
transform (GSimpleAction *action, GVariant *way, gpointer page)
{
  static const char *const ways[] = {"across", "down", "right", "left"};

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    if (g_str_equal (g_variant_get_string (way, NULL), ways[i]))
      dk_painter_transform (DK_MAP_PAGE (page)->painter, i);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (DkStamp) stamp = dk_painter_copy (DK_MAP_PAGE (page)->painter);
  g_autoptr (GBytes) bytes = dk_stamp_to_bytes (stamp);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (STAMP_TYPE, bytes);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (page), content);
}

static void
erase (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  dk_painter_delete (DK_MAP_PAGE (page)->painter);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  copy (action, parameter, page);
  erase (action, parameter, page);
}

static void
take_paste (DkMapPage *self, DkStamp *stamp)
{
  if (stamp == NULL)
    dk_ui_toast (GTK_WIDGET (self), "%s", _ ("The clipboard holds no piece of a map"));
  else if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    dk_stamp_free (stamp);
  else
    dk_ui_take_stamp (GTK_WIDGET (self), self->painter, stamp);
}

static void
on_paste_read (GObject *buffer, GAsyncResult *result, gpointer data)
{
  g_autoptr (DkMapPage) self = data;
  gboolean whole = g_output_stream_splice_finish (G_OUTPUT_STREAM (buffer), result, NULL) > 0;
  g_autoptr (GBytes) bytes =
      whole ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (buffer)) : NULL;

  take_paste (self, whole ? dk_stamp_from_bytes (bytes) : NULL);
}

static void
on_paste_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (DkMapPage) self = data;
  g_autoptr (GOutputStream) buffer = g_memory_output_stream_new_resizable ();
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  if (stream == NULL)
    take_paste (self, NULL);
  else
    g_output_stream_splice_async (
        buffer, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_paste_read, g_object_ref (self));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gdk_clipboard_read_async (gtk_widget_get_clipboard (page), (const char *[]){STAMP_TYPE, NULL},
                            G_PRIORITY_DEFAULT, NULL, on_paste_opened, g_object_ref (page));
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  DkMapPage *self = page;

  dk_painter_release (self->painter);
  dk_painter_select (
      self->painter,
      dk_area_new (dk_region_of_map (dk_document_get_level (self->document)->map), TRUE));
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  dk_painter_release (DK_MAP_PAGE (page)->painter);
  dk_painter_select (DK_MAP_PAGE (page)->painter, NULL);
}

static void
route_roads (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  DkMapPage *self = page;
  g_autoptr (GError) error = NULL;

  dk_painter_release (self->painter);

  const DkLevel *level = dk_document_get_level (self->document);
  g_autoptr (DkMap) map = dk_roads_route (level, &error);
  if (map == NULL) {
    dk_ui_show_error (page, _ ("Could Not Route Along the Roads"), error);
  } else if (dk_map_equal (map, level->map)) {
    dk_ui_toast (page, "%s", _ ("The routes already take the shortest roads"));
  } else {
    dk_document_set_map (self->document, g_steal_pointer (&map));
    dk_ui_toast_undoable (page, _ ("Arrows laid along the roads"));
  }
}

static void
resize (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  dk_resize_dialog_present (dk_ui_get_window (page), DK_MAP_PAGE (page)->document);
}

static void
zoom (GSimpleAction *action, GVariant *steps, gpointer page)
{
  dk_map_view_zoom_by (DK_MAP_PAGE (page)->canvas, g_variant_get_int32 (steps));
}

static void
zoom_normal (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  dk_map_view_set_cell_size (DK_MAP_PAGE (page)->canvas, DK_NORMAL_CELL);
}

static void
zoom_fit (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  dk_map_view_fit (DK_MAP_PAGE (page)->canvas);
}

static void
focus_map (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_grab_focus (page);
}

static void
focus_palette (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_grab_focus (GTK_WIDGET (dk_tile_panel_get_palette (DK_MAP_PAGE (page)->tiles)));
}

static void
find_tile (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  dk_tile_panel_start_search (DK_MAP_PAGE (page)->tiles);
}

static void
zoom_tiles (GSimpleAction *action, GVariant *steps, gpointer page)
{
  dk_palette_zoom (dk_tile_panel_get_palette (DK_MAP_PAGE (page)->tiles),
                   g_variant_get_int32 (steps));
}

static void
edit_tileset (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  dk_painter_release (DK_MAP_PAGE (page)->painter);
  dk_tileset_dialog_present (dk_ui_get_window (page), DK_MAP_PAGE (page)->document,
                             DK_MAP_PAGE (page)->canvas);
}

static void
set_state (DkMapPage *self, const char *name, gboolean on)
{
  g_action_change_state (G_ACTION (action_of (self, name)), g_variant_new_boolean (on));
}

void
dk_map_page_add_actions (DkMapPage *self, const DkPreferences *preferences)
{
  static const GActionEntry actions[] = {
      {"tool", set_option, "s", "'brush'"},
      {"scatter", set_option, NULL, "false"},
      {"hollow", set_option, NULL, "false"},
      {"bare", set_option, NULL, "false"},
      {"highlight", set_option, NULL, "false"},
      {"pen", set_option, "i"},
      {"step-layer", set_option, "i"},
      {"hide-layer", set_option},
      {"lock-layer", set_option},
      {"grid", NULL, NULL, "false", set_view},
      {"sites", NULL, NULL, "false", set_view},
      {"inspector", NULL, NULL, "false", set_view},
      {"timeline", NULL, NULL, "false", set_view},
      {"transform", transform, "s"},
      {"cut", cut},
      {"copy", copy},
      {"paste", paste},
      {"delete", erase},
      {"select-all", select_all},
      {"select-none", select_none},
      {"route-roads", route_roads},
      {"resize", resize},
      {"zoom", zoom, "i"},
      {"zoom-normal", zoom_normal},
      {"zoom-fit", zoom_fit},
      {"focus", focus_map},
      {"focus-palette", focus_palette},
      {"find-tile", find_tile},
      {"zoom-tiles", zoom_tiles, "i"},
      {"tileset", edit_tileset},
  };

  g_action_map_add_action_entries (self->actions, actions, G_N_ELEMENTS (actions), self);
  set_state (self, "grid", preferences->show_grid);
  set_state (self, "inspector", preferences->show_inspector);
  set_state (self, "timeline", preferences->show_timeline);
  follow_painter (self);
  follow_rules (self, DK_CHANGE_RULES);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (follow_rules), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->painter, "changed", G_CALLBACK (follow_painter), self,
                           G_CONNECT_SWAPPED);
}
