#include "scenes/flow.h"

#include "format/campaign/campaign-store.h"
#include "view/carousel.h"
#include "view/decor.h"

#include <glib/gi18n.h>

typedef struct {
  char *folder, *title, *story;
  int levels, won, stars;
} Entry;

typedef struct {
  DkScene scene;
  DkCarousel carousel;
  GArray *entries; /* NULL until the first frame */
} Campaigns;

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->folder);
  g_free (entry->title);
  g_free (entry->story);
}

/* One that cannot be read is listed too, with the reason for its story. */
static void
add_campaign (Campaigns *self, const DkProgress *progress, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, &error);
  g_autofree char *name = g_filename_display_basename (folder);
  Entry entry = {
      g_strdup (folder),
      g_strdup (campaign != NULL ? dk_title_or (campaign->title, name) : name),
      g_strdup (campaign != NULL ? dk_title_or (campaign->story, "") : error->message),
      campaign != NULL ? (int) campaign->levels->len : 0,
  };

  for (int i = 0; i < entry.levels; i++) {
    int stars = dk_progress_get_stars (progress, folder, campaign->levels->pdata[i]);

    entry.won += stars > 0;
    entry.stars += stars;
  }
  if (g_strcmp0 (folder, dk_progress_get_last_campaign (progress)) == 0)
    self->carousel.position = self->carousel.chosen = (int) self->entries->len;
  g_array_append_val (self->entries, entry);
  dk_carousel_add (&self->carousel, folder,
                   entry.levels > 0 ? campaign->levels->pdata[MIN (entry.won, entry.levels - 1)]
                                    : NULL);
}

static void
draw_caption (gpointer data, DkCanvas *canvas, int index, DkRect picture, DkRect caption)
{
  const Entry *entry = &g_array_index (((Campaigns *) data)->entries, Entry, index);

  dk_text (canvas, entry->title, dk_cut_top (&caption, 44, 0), 27, DK_INK, DK_CENTRED);
  caption = dk_rect_inset (caption, 10, 2);
  dk_text (canvas, dk_format (canvas, "%d / %d", entry->stars, 3 * entry->levels),
           dk_cut_right (&caption, 76, 2), 19, DK_BROWN, DK_CENTRED);
  dk_icon (canvas, "icon-star", dk_cut_right (&caption, 30, 0));
  dk_text (canvas,
           dk_format (canvas, ngettext ("%d of %d level won", "%d of %d levels won", entry->levels),
                      entry->won, entry->levels),
           caption, 19, DK_BROWN, .light = TRUE);
}

static void
frame (DkScene *scene, DkApp *app)
{
  Campaigns *self = (Campaigns *) scene;
  DkRect below = {200, 488, 880, 176};

  if (self->entries == NULL) {
    g_auto (GStrv) folders = dk_campaigns_list ();

    self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
    g_array_set_clear_func (self->entries, entry_clear);
    for (int i = 0; folders[i] != NULL; i++)
      add_campaign (self, app->progress, folders[i]);
  }
  dk_audio_set_music (app->audio, "menu", NULL);
  dk_backdrop (app->canvas, "backdrop-map", dk_fade (DK_NIGHT, 0.12));
  dk_ribbon (app->canvas, dk_rect_around (640, 52, 520, 62), _ ("Choose a campaign"), DK_RED);

  const char *words = _ ("There are no campaigns. Make one in the editor.");
  if (self->entries->len > 0) {
    gboolean pressed = dk_carousel_run (&self->carousel, &app->ui, 274, draw_caption, self);
    const Entry *entry = &g_array_index (self->entries, Entry, self->carousel.chosen);

    words = entry->story;
    if (pressed)
      dk_go_levels (app, entry->folder, NULL);
  }
  if (*words != '\0')
    dk_text (app->canvas, words, dk_panel (app->canvas, below, NULL), 21, DK_INK, DK_CENTRED,
             .light = TRUE);
  if (dk_button (&app->ui, (DkRect){1042, 24, 210, 52}, "icon-daily", _ ("Daily level"), 0))
    dk_app_push (app, dk_daily_scene_new ());
  if (dk_back_button (&app->ui))
    dk_go_out (app);
}

static void
clear (DkScene *scene, DkApp *app)
{
  Campaigns *self = (Campaigns *) scene;

  dk_carousel_clear (&self->carousel);
  g_clear_pointer (&self->entries, g_array_unref);
}

DkScene *
dk_campaigns_scene_new (void)
{
  static const DkSceneKind kind = {"campaigns", frame, clear};
  Campaigns *self = dk_scene_new (Campaigns, &kind);

  dk_carousel_init (&self->carousel);
  return &self->scene;
}
