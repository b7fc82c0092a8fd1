/* A stage: a playable level, with where it came from and its place in a campaign.
 * It is immutable, and shared by the games that are played on it. */
#pragma once

#include "format/level/level-store.h"
#include "model/campaign.h"
#include "sim/board.h"

typedef struct {
  char *path, *waves, *config; /* absolute; the last two may be NULL */
  char *name;                  /* of its folder */
  DkLevelStore *store;
  DkBoard *board;
  const DkLevel *level;

  DkCampaign *campaign; /* NULL, like the next two, for a lone level */
  char *campaign_folder;
  const char *entry; /* as the campaign lists it */
  int index;         /* in the campaign's levels; -1 for the endless one */
} DkStage;

/* See dk_level_open (). Fails with DK_ERROR_UNPLAYABLE for a level with errors. */
DkStage *dk_stage_open (const char *path, const char *waves, const char *config, GError **error);

/* Opens @entry, one of the levels of the campaign in @folder. */
DkStage *dk_stage_open_entry (const char *folder, const char *entry, GError **error);

/* For a newly opened @stage. It stays as it is if it cannot be played by those rules. */
void dk_stage_set_engine (DkStage *stage, DkEngine engine);

DkStage *dk_stage_ref (DkStage *stage);
void dk_stage_unref (DkStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkStage, dk_stage_unref)

/* Translated. */
const char *dk_stage_title (const DkStage *stage);

/* The campaign's entry after this one, or NULL. */
const char *dk_stage_next_entry (const DkStage *stage);

/* @title translated, or @fallback where it is empty. */
const char *dk_title_or (const char *title, const char *fallback);
