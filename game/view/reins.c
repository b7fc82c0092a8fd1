#include "view/reins.h"

/* An aim has few enough directions that a trembling hand does not fill the recording. */
#define AIM_STEPS 8

/* The pointer aims once no person at this machine builds with it. */
static DkCell
read_aim (DkReins *reins, const DkField *field)
{
  const DkInput *input = field->ui->input;
  DkDragonInfo dragon;

  if (!dk_sim_get_dragon (field->session->sim, 0, &dragon))
    return (DkCell){0, 0};
  if (input->keys[DK_CONTROL_AIM])
    return reins->kept;
  reins->kept = dk_aim_along (dragon.aim_x, dragon.aim_y, AIM_STEPS);
  if (input->aim_x != 0 || input->aim_y != 0)
    return dk_aim_along (input->aim_x, input->aim_y, AIM_STEPS);
  if (dk_session_person_plays (field->session, DK_ROLE_GUARDIAN) ||
      !dk_ui_hovers (field->ui, field->camera.view))
    return (DkCell){0, 0};

  const DkPoint place = dk_camera_to_map (&field->camera, input->x, input->y);
  return dk_aim_along (place.x - dragon.x, place.y - dragon.y, AIM_STEPS);
}

DkSteering
dk_reins_read (DkReins *reins, const DkField *field)
{
  const DkInput *input = field->ui->input;
  DkAttacks attacks = input->attacks | reins->tapped;

  /* With no building to do, the mouse is free to strike. */
  if (!dk_session_has_role (field->session, DK_ROLE_GUARDIAN) && input->dragging &&
      dk_ui_hovers (field->ui, field->camera.view))
    attacks |= DK_ATTACK_LIGHTNING;
  if (field->session->rules->player.charge.count == 0)
    attacks &= ~DK_ATTACK_CHARGE;
  return (DkSteering){
      {input->fly_x, input->fly_y}, read_aim (reins, field), MIN (attacks, DK_ATTACK_CHARGE)};
}
