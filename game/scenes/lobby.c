/* The lobby. Either player may change what it shows; the host keeps it, and starts the game. */
#include "base/line.h"
#include "base/paths.h"
#include "format/campaign/campaign-store.h"
#include "scenes/company.h"
#include "scenes/flow.h"
#include "view/decor.h"

#include <glib/gi18n.h>

#define ROW 50
#define GAP 7

typedef struct {
  DkScene scene;
  /* The rest is the host's. */
  char *first_folder, *first_entry;
  GStrv folders;
  int campaign, level, address;
  GPtrArray *entries; /* of that campaign: those that the host has opened */
  DkLobby lobby;
} Lobby;

static int
step_round (int index, int step, guint count)
{
  return count > 0 ? (int) ((index + step + count) % count) : 0;
}

static void
read_campaign (Lobby *self, DkApp *app)
{
  const char *folder = self->folders[self->campaign];
  g_autoptr (DkCampaign) campaign = folder != NULL ? dk_campaign_open (folder, NULL, NULL) : NULL;
  g_autofree char *name = g_filename_display_basename (folder != NULL ? folder : "");

  g_ptr_array_set_size (self->entries, 0);
  dk_copy_as_line (self->lobby.campaign, sizeof self->lobby.campaign,
                   campaign != NULL && *campaign->title != '\0' ? campaign->title : name);
  if (campaign == NULL)
    return;

  const int next = dk_progress_next_level (app->progress, folder, campaign);
  for (int i = 0; i < (int) campaign->levels->len; i++)
    if (dk_progress_is_open (app->progress, folder, campaign, next, i))
      g_ptr_array_add (self->entries, g_strdup (campaign->levels->pdata[i]));
  self->level = MAX (0, MIN (next, (int) self->entries->len - 1));
  if (*campaign->endless != '\0')
    g_ptr_array_add (self->entries, g_strdup (campaign->endless));
}

static void
publish (Lobby *self, DkApp *app)
{
  const char *entry = self->entries->len > 0 ? self->entries->pdata[self->level] : "–";
  g_autoptr (DkStage) stage = self->entries->len > 0
                                  ? dk_stage_open_entry (self->folders[self->campaign], entry, NULL)
                                  : NULL;

  dk_copy_as_line (self->lobby.level, sizeof self->lobby.level,
                   stage != NULL && *stage->level->rules->level.title != '\0'
                       ? stage->level->rules->level.title
                       : entry);
  self->lobby.difficulty = app->settings.difficulty;
  self->lobby.host_role = app->coop->host_role;
  dk_coop_show_lobby (app->coop, &self->lobby);
}

static void
open_lobby (Lobby *self, DkApp *app)
{
  const char *folder = self->first_folder != NULL ? self->first_folder
                                                  : dk_progress_get_last_campaign (app->progress);
  guint level = 0;

  self->folders = dk_campaigns_list ();
  for (int i = 0; self->folders[i] != NULL; i++)
    if (g_strcmp0 (self->folders[i], folder) == 0)
      self->campaign = i;
  read_campaign (self, app);
  if (self->first_entry != NULL &&
      g_ptr_array_find_with_equal_func (self->entries, self->first_entry, g_str_equal, &level))
    self->level = (int) level;
  publish (self, app);
}

static void
choose (Lobby *self, DkApp *app, DkLobbyChoice choice, int step)
{
  if (step == 0)
    return;
  if (app->coop->guest != NULL) {
    dk_guest_choose (app->coop->guest, choice, step);
    return;
  }
  if (choice == DK_CHOOSE_CAMPAIGN) {
    self->campaign = step_round (self->campaign, step, g_strv_length (self->folders));
    read_campaign (self, app);
  } else if (choice == DK_CHOOSE_LEVEL) {
    self->level = step_round (self->level, step, self->entries->len);
  } else if (choice == DK_CHOOSE_DIFFICULTY) {
    app->settings.difficulty = step_round (app->settings.difficulty, step, DK_N_DIFFICULTIES);
  } else {
    app->coop->host_role = step_round (app->coop->host_role, 1, DK_N_ROLES);
  }
  publish (self, app);
}

static void
run_choices (Lobby *self, DkApp *app, DkRect *rest, DkLobby lobby)
{
  const gboolean builds = (lobby.host_role == DK_ROLE_GUARDIAN) == (app->coop->host != NULL);
  const char *const labels[DK_N_CHOICES] = {_ ("Campaign"), _ ("Level"), _ ("Difficulty"),
                                            _ ("Your role")};
  const char *const values[DK_N_CHOICES] = {
      dk_title_or (lobby.campaign, ""), dk_title_or (lobby.level, ""),
      _ (dk_difficulties[lobby.difficulty].label), builds ? _ ("Guardian") : _ ("Dragon")};

  for (int choice = 0; choice < DK_N_CHOICES; choice++)
    choose (self, app, choice,
            dk_stepper (&app->ui, dk_cut_top (rest, ROW, GAP), labels[choice], values[choice]));
}

static void
run_host (Lobby *self, DkApp *app, DkRect rest)
{
  DkCoop *coop = app->coop;
  const char *partner = dk_coop_get_partner (coop);
  DkRect row = dk_cut_top (&rest, 54, 4);

  if (self->folders == NULL)
    open_lobby (self, app);
  for (guint i = 0; i < coop->notices->len; i++)
    if (g_array_index (coop->notices, DkNotice, i).type == DK_NOTICE_CHOICE)
      choose (self, app, g_array_index (coop->notices, DkNotice, i).choice,
              g_array_index (coop->notices, DkNotice, i).step);
  if (g_strv_length (coop->addresses) > 2 &&
      dk_button (&app->ui, dk_cut_right (&row, 56, 10), "icon-next", _ ("Another address"),
                 DK_BUTTON_BARE))
    self->address++;
  dk_company_offer_invitation (app, row, self->address);
  dk_text (app->canvas,
           dk_format (app->canvas,
                      _ ("For a partner on the internet, forward UDP port %d to this machine, and "
                         "put your public address in the invitation."),
                      coop->invitation.port),
           dk_cut_top (&rest, 50, 8), 17, DK_BROWN, DK_CENTRED, .light = TRUE);
  run_choices (self, app, &rest, self->lobby);
  dk_text (app->canvas,
           partner != NULL ? dk_format (app->canvas, _ ("%s is here."), partner)
                           : _ ("Waiting for a partner…"),
           dk_cut_top (&rest, 50, 4), 22, DK_BROWN, DK_CENTRED);
  if (dk_button (&app->ui, dk_rect_inset (rest, 260, 0), "icon-play", _ ("Start"),
                 partner != NULL && self->entries->len > 0 ? DK_BUTTON_MAIN : DK_BUTTON_DISABLED))
    dk_go_play (app, self->folders[self->campaign], self->entries->pdata[self->level],
                DK_START_AT_ONCE);
}

static void
run_guest (Lobby *self, DkApp *app, DkRect rest)
{
  const DkCoop *coop = app->coop;
  const char *partner = dk_coop_get_partner (coop);
  const DkLobby *lobby = dk_guest_get_lobby (coop->guest);
  const double fetched = dk_guest_get_fetched (coop->guest);

  dk_text (app->canvas,
           partner == NULL ? dk_format (app->canvas, _ ("Calling %s:%d…"), coop->invitation.address,
                                        coop->invitation.port)
           : fetched >= 0
               ? dk_format (app->canvas, _ ("%s is sending the level…"), partner)
               : dk_format (app->canvas, _ ("You have joined %s, who starts the game."), partner),
           dk_cut_top (&rest, lobby != NULL ? 116 : 300, 0), 24, DK_BROWN, DK_CENTRED);
  if (lobby != NULL)
    run_choices (self, app, &rest, *lobby);
  else if (fetched >= 0)
    dk_gauge (app->canvas, dk_cut_top (&rest, 20, 0), fetched, DK_GREEN);
}

static void
frame (DkScene *scene, DkApp *app)
{
  if (app->coop == NULL)
    return;
  dk_audio_set_music (app->audio, "menu", NULL);
  dk_backdrop (app->canvas, "backdrop-menu", dk_fade (DK_NIGHT, 0.45));
  (app->coop->host != NULL ? run_host : run_guest) (
      (Lobby *) scene, app,
      dk_panel (app->canvas, dk_rect_around (640, 382, 900, 540), _ ("Lobby")));
  g_array_set_size (app->coop->notices, 0);
  if (dk_back_button (&app->ui))
    dk_go_out (app);
}

static void
clear (DkScene *scene, DkApp *app)
{
  Lobby *self = (Lobby *) scene;

  g_free (self->first_folder);
  g_free (self->first_entry);
  g_strfreev (self->folders);
  g_ptr_array_unref (self->entries);
}

DkScene *
dk_lobby_scene_new (const char *folder, const char *entry)
{
  static const DkSceneKind kind = {"lobby", frame, clear};
  Lobby *self = dk_scene_new (Lobby, &kind);

  *self = (Lobby){self->scene, g_strdup (folder), g_strdup (entry),
                  .entries = g_ptr_array_new_with_free_func (g_free)};
  return &self->scene;
}
