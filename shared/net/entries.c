#include "net/entries.h"

#define MAX_NOTICES 64

void
dk_notices_add (GArray *notices, DkNotice notice)
{
  if (notices->len < MAX_NOTICES)
    g_array_append_val (notices, notice);
}

static const DkRules *
rules_of (const DkSim *sim)
{
  return dk_board_get_level (dk_sim_get_board (sim))->rules;
}

static DkSection
section_of (DkAction action)
{
  return action == DK_ACTION_CAST ? DK_SECTION_SPELL : DK_SECTION_TOWER;
}

DkEntry
dk_entry_of_command (const DkSim *sim, DkCommand command)
{
  const int kind = command.tower != NULL
                       ? dk_kinds_index (rules_of (sim), section_of (command.action), command.tower)
                       : -1;

  command.tower = NULL;
  return (DkEntry){DK_ENTRY_COMMAND, command, kind};
}

DkCommand
dk_entry_get_command (const DkEntry *entry, const DkSim *sim)
{
  const DkSection section = section_of (entry->command.action);
  DkCommand command = entry->command;
  const gboolean names_kind = command.action <= DK_ACTION_UPGRADE ||
                              command.action == DK_ACTION_PROMOTE ||
                              command.action == DK_ACTION_CAST;

  if (names_kind && entry->kind >= 0 && entry->kind < dk_kinds_count (rules_of (sim), section))
    command.tower = dk_kinds_get (rules_of (sim), section, entry->kind)->key;
  else if (section == DK_SECTION_SPELL)
    command.tower = "";
  return command;
}

DkOffer
dk_offer_make (const DkMatch *match, DkRole host_role)
{
  const DkSim *sim = dk_match_get_sim (match);
  const DkLevelRules *rules = &rules_of (sim)->level;
  const DkSetup setup = dk_match_get_setup (match);
  DkOffer offer = {
      .digest = dk_board_digest (dk_sim_get_board (sim)),
      .engine = rules->engine,
      .seed = setup.seed,
      .difficulty = setup.difficulty,
      .first_wave = setup.first_wave,
      .challenge = setup.terms.challenge,
      /* Without a Dragon both build. */
      .host_role = rules->dragon ? host_role : DK_ROLE_GUARDIAN,
      .guest_role =
          rules->dragon && host_role == DK_ROLE_GUARDIAN ? DK_ROLE_DRAGON : DK_ROLE_GUARDIAN,
  };

  for (int i = 0; i < MIN (rules->upgrades.count, DK_MAX_UPGRADES); i++)
    offer.ranks[i] =
        dk_terms_get_rank (setup.terms, DK_RECORD (DkUpgrade, rules->upgrades, i)->name);
  return offer;
}

DkMatch *
dk_offer_start (const DkOffer *offer, const DkBoard *board)
{
  const DkRecords upgrades = dk_board_get_level (board)->rules->level.upgrades;
  g_autoptr (DkPlan) plan = dk_plan_new ();

  plan->setup = (DkSetup){offer->seed, offer->difficulty, offer->first_wave, {offer->challenge}};
  for (int i = 0; i < MIN (upgrades.count, DK_MAX_UPGRADES); i++)
    dk_terms_set_rank (&plan->setup.terms, DK_RECORD (DkUpgrade, upgrades, i)->name,
                       offer->ranks[i]);

  DkMatch *match = dk_match_new (board, plan);
  dk_match_follow (match);
  return match;
}
