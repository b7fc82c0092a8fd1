/* Reads the input as level.json, config.json and campaign.json. */
#include "fuzz.h"

#include "format/campaign/campaign-store.h"
#include "format/classic/classic-json.h"
#include "format/json/json-edit.h"
#include "format/json/json-read.h"
#include "format/level/config-file.h"
#include "format/level/waves-json.h"
#include "make/template.h"
#include "model/problem.h"
#include "sim/sim.h"

static void
try_waves (GBytes *bytes, DkLevel *level, GPtrArray *notes)
{
  g_autoptr (GError) error = NULL;
  DkWaves *waves = dk_waves_json_read (bytes, "level.json", notes, &error);

  if (!was_read (waves, error))
    return;
  dk_level_set_waves (level, waves);
  dk_waves_insert (waves, -1, NULL);
  for (guint w = 0; w < waves->len; w++) {
    dk_waves_get (waves, w)->rewards = 0.1;
    dk_waves_get (waves, w)->timed = w % 2;
    dk_wave_add_spawn (dk_waves_get (waves, w), 1, 2, "unheard of");
  }

  g_autoptr (GBytes) saved = dk_waves_json_write (waves, level->rules, bytes);
  g_autoptr (DkWaves) loaded = dk_waves_json_read (saved, "level.json", NULL, &error);
  g_assert_no_error (error);
  g_assert_true (dk_waves_equal (waves, loaded));

  g_autoptr (JsonNode) root = dk_json_read (saved, "", NULL);
  g_autoptr (JsonNode) classic = dk_classic_waves (level, root);
  g_autoptr (GBytes) exported = dk_json_print (classic);
  g_autoptr (DkWaves) again = dk_waves_json_read (exported, "level.json", NULL, &error);
  g_assert_no_error (error);
}

/* Rules that pass the check must also play. */
static void
try_playing (const DkConfig *config)
{
  static DkLevel *level;

  if (level == NULL)
    level = dk_template_make ("fork", 0, 0, NULL);
  dk_level_set_config (level, dk_config_copy (config));

  g_autoptr (DkBoard) board = dk_board_new (level, NULL);
  if (board == NULL)
    return;

  g_autoptr (DkSim) sim = dk_sim_new (board, DK_SETUP_DEFAULT, 1);
  for (int kind = 0; kind < MIN (level->rules->n_towers, 20); kind++)
    dk_sim_command (sim, &(DkCommand){0, DK_ACTION_BUILD, level->rules->towers[kind].kind.key, 6,
                                      3 + kind % 7});
  dk_sim_advance (sim, 30 * DK_TICKS_PER_SECOND);
}

static void
try_config (GBytes *bytes, GPtrArray *notes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkConfig) config = dk_config_file_read (bytes, "config.json", notes, &error);

  if (!was_read (config, error))
    return;
  try_playing (config);
  dk_config_remove_kind (config, DK_SECTION_TOWER, "archer");
  dk_config_set (config, dk_property_find (DK_SECTION_LEVEL, "coins"), NULL, NULL);
  dk_config_set (config, dk_property_find (DK_SECTION_ENEMY, "hp"), "slim",
                 g_variant_new_double (0.1));

  g_autoptr (GBytes) saved = dk_config_file_write (config, NULL, bytes);
  g_autoptr (DkConfig) loaded = dk_config_file_read (saved, "config.json", NULL, &error);
  g_assert_no_error (error);
  g_assert_true (dk_config_equal (config, loaded));

  g_autoptr (DkRules) rules = dk_rules_new (NULL, config);
  g_autoptr (JsonNode) root = dk_json_read (saved, "", NULL);
  g_autoptr (JsonNode) classic = dk_classic_config (rules, root);
  g_autoptr (GBytes) exported = dk_json_print (classic);
  g_autoptr (DkConfig) again = dk_config_file_read (exported, "config.json", NULL, &error);
  g_assert_no_error (error);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static DkLevel *level;
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GPtrArray) notes = dk_problems_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (DkCampaign) campaign = dk_campaign_parse (bytes, "/nowhere/campaign.json", &error);

  if (level == NULL)
    level = dk_level_new (dk_map_new (1, 1));
  was_read (campaign, error);
  try_waves (bytes, level, notes);
  try_config (bytes, notes);
  for (guint i = 0; i < notes->len; i++)
    g_assert_true (g_utf8_validate (((DkProblem *) notes->pdata[i])->message, -1, NULL));
  return 0;
}
