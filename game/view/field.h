/* The field: a session as it is seen. The board, the effects, the HUD and the Guardian's tools all
 * draw from it. */
#pragma once

#include "logic/outlook.h"
#include "view/camera.h"
#include "view/cast.h"
#include "view/terrain.h"
#include "view/ui.h"

typedef struct {
  DkUi *ui;
  DkCanvas *canvas;
  DkSession *session;
  DkCamera camera;
  DkViewCast *cast;
  DkTerrain *terrain;
  int changes; /* that the terrain shows; see dk_sim_count_changes () */
  DkOutlook outlook;
  gboolean aiming; /* `aim`, a spell or a rally, only waits for its place */
  DkCommand aim;
  gboolean show_routes; /* the pointer is on the outlook */
  gboolean tries_site;  /* it is on free open ground, and the outlook's `detour` shows instead */

  double time;     /* seconds that it has been watched; effects run on this, not on game time */
  GArray *effects; /* of DkEffect */
  GArray *hit_at;  /* of double: by enemy slot, the time of its last flash */
  double dragon_hit_at, crystal_hit_at, shaken_at;
  GArray *actors; /* of DkActor */
} DkField;

/* Borrows both. */
void dk_field_init (DkField *field, DkUi *ui, DkSession *session);
void dk_field_clear (DkField *field);

/* Carries out a player's @command, or tells why not. */
gboolean dk_field_order (DkField *field, DkCommand command);

/* Makes the next press on the map the place of @command, a spell or a rally. */
void dk_field_take_aim (DkField *field, DkCommand command);

/* The icon of the level's money. */
const char *dk_field_currency (const DkField *field);

/* Draws a frame of the built-in sheet @name on the map. The pose's size is a factor on the sheet's
 * own. */
void dk_field_stamp (DkField *field, const char *name, double x, double y, DkPose pose);

/* On smaller tiles, bars and badges would only hide the actors. */
#define DK_DETAILED_TILE 12

static inline gboolean
dk_field_is_detailed (const DkField *field)
{
  return field->camera.tile >= DK_DETAILED_TILE;
}

/* A health bar of @width tiles around (@x, @y) on the map. */
void dk_field_draw_bar (DkField *field, double x, double y, double width, double share,
                        DkColour colour);

/* Counts up @rate times a second of game time, for loops that stop with the game. */
static inline int
dk_field_beat (const DkField *field, double rate)
{
  return (int) ((gint64) (dk_session_time (field->session) * rate) % G_MAXINT16);
}
