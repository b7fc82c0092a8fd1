/* The part of a document that is only looked at: the selected wave and the overlays. */
#include "core/document-private.h"

static void
announce (DkDocument *self, DkChange what)
{
  dk_document_emit (self, (DkDamage){what});
}

static int
nearest_wave (DkDocument *self, int wave)
{
  return MIN (MAX (wave, 0), (int) self->level->waves->len - 1);
}

static void
clear_advice (DkOverlays *overlays)
{
  g_clear_pointer (&overlays->scores, g_array_unref);
  g_clear_pointer (&overlays->picks, g_array_unref);
  overlays->serial++;
}

static void
clear_analysis (DkOverlays *overlays)
{
  overlays->serial += overlays->analysis != NULL;
  g_clear_pointer (&overlays->analysis, dk_analysis_free);
}

DkChange
dk_document_prune_view (DkDocument *self, DkChange what)
{
  int wave = nearest_wave (self, self->selected_wave);
  DkChange pruned = wave != self->selected_wave ? DK_CHANGE_SELECTED_WAVE : 0;

  self->selected_wave = wave;
  if (what & DK_CHANGE_SIZE) {
    g_clear_pointer (&self->overlays.preview, dk_sim_free);
    clear_advice (&self->overlays);
    pruned |= DK_CHANGE_OVERLAY;
  }
  if ((what & DK_CHANGE_ROUTES) && self->overlays.analysis != NULL) {
    clear_analysis (&self->overlays);
    pruned |= DK_CHANGE_OVERLAY;
  }
  return pruned;
}

int
dk_document_get_selected_wave (DkDocument *self)
{
  return self->selected_wave;
}

void
dk_document_select_wave (DkDocument *self, int wave)
{
  wave = nearest_wave (self, wave);
  if (wave == self->selected_wave)
    return;
  self->selected_wave = wave;
  announce (self, DK_CHANGE_SELECTED_WAVE);
}

gboolean
dk_document_is_playtesting (DkDocument *self)
{
  return self->playtesting;
}

void
dk_document_set_playtesting (DkDocument *self, gboolean playtesting)
{
  if (playtesting == self->playtesting)
    return;
  self->playtesting = playtesting;
  announce (self, DK_CHANGE_ACTIVITY);
}

const GArray *
dk_document_get_playtests (DkDocument *self)
{
  return self->playtests;
}

void
dk_document_add_playtest (DkDocument *self, const DkStatus *status)
{
  g_array_append_vals (self->playtests, status, 1);
  announce (self, DK_CHANGE_OVERLAY);
}

const DkPlan *
dk_document_get_plan (DkDocument *self, DkPlanSource source)
{
  return self->plans[source];
}

void
dk_document_set_plan (DkDocument *self, DkPlanSource source, const DkPlan *plan)
{
  g_clear_pointer (&self->plans[source], dk_plan_free);
  self->plans[source] = dk_plan_copy (plan);
}

gboolean
dk_document_is_hidden (DkDocument *self)
{
  return self->hidden;
}

void
dk_document_set_hidden (DkDocument *self, gboolean hidden)
{
  self->hidden = hidden;
  announce (self, DK_CHANGE_ACTIVITY);
}

const DkOverlays *
dk_document_get_overlays (DkDocument *self)
{
  return &self->overlays;
}

void
dk_document_set_preview (DkDocument *self, DkSim *preview)
{
  g_clear_pointer (&self->overlays.preview, dk_sim_free);
  self->overlays.preview = preview;
  announce (self, DK_CHANGE_OVERLAY);
}

void
dk_document_set_advice (DkDocument *self, GArray *scores, GArray *picks)
{
  clear_advice (&self->overlays);
  self->overlays.scores = scores;
  self->overlays.picks = picks;
  announce (self, DK_CHANGE_OVERLAY);
}

void
dk_document_set_analysis (DkDocument *self, DkAnalysis *analysis)
{
  clear_analysis (&self->overlays);
  self->overlays.analysis = analysis;
  self->overlays.serial += analysis != NULL;
  announce (self, DK_CHANGE_OVERLAY);
}
