#include "view/field.h"

#include "view/board.h"
#include "view/decor.h"
#include "view/effects.h"

#include <glib/gi18n.h>

void
dk_field_init (DkField *field, DkUi *ui, DkSession *session)
{
  const DkLevel *level = session->stage->level;
  const DkRoutes *routes = dk_board_get_routes (session->stage->board);

  *field = (DkField){
      .ui = ui,
      .canvas = ui->canvas,
      .session = session,
      .cast = dk_view_cast_new (level),
      .terrain = dk_terrain_new (level, dk_board_get_routes (session->stage->board)->tunnels),
      .time = 1, /* so that nothing has just happened at 0 */
      .effects = g_array_new (FALSE, FALSE, sizeof (DkEffect)),
      .hit_at = g_array_new (FALSE, TRUE, sizeof (double)),
      .actors = g_array_new (FALSE, FALSE, sizeof (DkActor)),
  };
  dk_camera_init (&field->camera, level->map,
                  dk_cell_centre (g_array_index (routes->homes, DkCell, 0)));
}

void
dk_field_clear (DkField *field)
{
  dk_view_cast_free (field->cast);
  dk_terrain_free (field->terrain);
  dk_outlook_clear (&field->outlook);
  g_array_unref (field->effects);
  g_array_unref (field->hit_at);
  g_array_unref (field->actors);
}

gboolean
dk_field_order (DkField *field, DkCommand command)
{
  if (field->session->replay != NULL)
    return FALSE;

  DkRefusal refusal = dk_session_send (field->session, command);
  if (refusal != DK_ACCEPTED) {
    dk_ui_remark (field->ui, dk_refusal_message (refusal));
    dk_audio_play (field->ui->audio, "denied");
  }
  return refusal == DK_ACCEPTED;
}

void
dk_field_take_aim (DkField *field, DkCommand command)
{
  field->aiming =
      field->session->replay == NULL && dk_session_has_role (field->session, DK_ROLE_GUARDIAN);
  field->aim = command;
  if (field->aiming)
    dk_ui_remark (field->ui, command.action == DK_ACTION_CAST
                                 ? _ ("Choose where to cast it.")
                                 : _ ("Choose where the soldiers stand."));
}

const char *
dk_field_currency (const DkField *field)
{
  return dk_session_is_garden (field->session) ? "icon-sun" : "icon-coin";
}

void
dk_field_stamp (DkField *field, const char *name, double x, double y, DkPose pose)
{
  const DkSheet *sheet = dk_sheet_get (field->canvas, name);
  DkPoint at = dk_camera_to_view (&field->camera, x, y);

  pose.size *= dk_sheet_size (sheet, field->camera.tile);
  dk_sheet_draw (field->canvas, sheet, at.x, at.y, pose);
}

void
dk_field_draw_bar (DkField *field, double x, double y, double width, double share, DkColour colour)
{
  const DkPoint at = dk_camera_to_view (&field->camera, x, y);

  if (dk_field_is_detailed (field))
    dk_health_bar (field->canvas, at.x, at.y, width * MIN (field->camera.tile, 72), share, colour);
}
