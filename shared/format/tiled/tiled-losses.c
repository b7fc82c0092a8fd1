/* Telling what an import could not carry. */
#include "format/tiled/tiled-private.h"

#include <glib/gi18n.h>

int
dk_tiled_count_properties (JsonObject *object)
{
  g_autoptr (GPtrArray) properties = dk_json_list_objects (object, "properties");
  int count = *dk_tiled_text (object, "class") != '\0';

  for (guint i = 0; i < properties->len; i++)
    count += !g_str_has_prefix (dk_tiled_text (properties->pdata[i], "name"), "dragonkeep:");
  return count;
}

static const char *
get_sentence (DkTiledLoss loss, int n)
{
  switch (loss) {
  case DK_LOSS_FLIPS:
    return ngettext ("%d flipped or turned tile is shown the usual way up.",
                     "%d flipped or turned tiles are shown the usual way up.", n);
  case DK_LOSS_OVERLAPS:
    return ngettext ("%d overlapping tile was left out: a cell keeps its topmost decoration.",
                     "%d overlapping tiles were left out: a cell keeps its topmost decoration.", n);
  case DK_LOSS_EMPTY_CELLS:
    return ngettext ("%d empty cell shows the first tile.", "%d empty cells show the first tile.",
                     n);
  case DK_LOSS_SHAPES:
    return ngettext ("%d tile was scaled to a square cell.",
                     "%d tiles were scaled to square cells.", n);
  case DK_LOSS_OBJECTS:
    return ngettext ("%d object was left out.", "%d objects were left out.", n);
  case DK_LOSS_IMAGE_LAYERS:
    return ngettext ("%d image layer was left out.", "%d image layers were left out.", n);
  case DK_LOSS_HIDDEN_LAYERS:
    return ngettext ("%d hidden layer was left out.", "%d hidden layers were left out.", n);
  case DK_LOSS_LAYER_STYLES:
    return ngettext ("%d layer lost its opacity, tint, offset or parallax.",
                     "%d layers lost their opacity, tint, offset or parallax.", n);
  case DK_LOSS_BLEND_MODES:
    return ngettext ("%d layer lost its blend mode.", "%d layers lost their blend mode.", n);
  case DK_LOSS_ANIMATIONS:
    return ngettext ("%d tile lost its animation.", "%d tiles lost their animation.", n);
  case DK_LOSS_COLLISIONS:
    return ngettext ("%d tile lost its collision shapes.", "%d tiles lost their collision shapes.",
                     n);
  case DK_LOSS_TERRAIN_SETS:
    return ngettext ("%d terrain set was left out.", "%d terrain sets were left out.", n);
  default:
    return ngettext ("%d custom property was left out.", "%d custom properties were left out.", n);
  }
}

void
dk_tiled_list_losses (const int counts[DK_N_LOSSES], GPtrArray *sentences)
{
  for (int loss = 0; loss < DK_N_LOSSES; loss++)
    if (counts[loss] > 0)
      g_ptr_array_add (sentences,
                       g_strdup_printf (get_sentence (loss, counts[loss]), counts[loss]));
}
