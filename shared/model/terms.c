#include "model/terms.h"

#include "model/rows.h"

#include <glib/gi18n.h>

#define WITH_FACTOR ((1U << DK_ALTER_NO_TOWER) - 1)

const DkChoice dk_changes[] = {
    {"tower_damage", N_ ("Towers’ damage")},
    {"tower_range", N_ ("Towers’ range")},
    {"tower_rate", N_ ("Towers’ rate of fire")},
    {"tower_price", N_ ("Towers’ price")},
    {"upgrade_price", N_ ("Price of towers’ levels")},
    {"dragon_damage", N_ ("The Dragon’s damage")},
    {"dragon_health", N_ ("The Dragon’s health")},
    {"dragon_speed", N_ ("The Dragon’s speed")},
    {"spell_wait", N_ ("Wait for spells")},
    {"coins", N_ ("Coins at the start")},
    {"crystal", N_ ("Health of the crystal")},
    {"enemy_health", N_ ("Enemies’ health")},
    {"enemy_speed", N_ ("Enemies’ speed")},
    {"bounty", N_ ("Bounties")},
    {"no_tower", N_ ("Without a tower")},
    {"no_promotions", N_ ("No promotions")},
    {"no_spells", N_ ("No spells")},
    {"no_dragon", N_ ("No Dragon")},
    {NULL},
};

static const DkProperty change_fields[] = {
    {MEMBER (DkAlteration, change, CHOICE), DK_PROPERTY_NEEDED, .label = N_ ("What"),
     .choices = dk_changes},
    {MEMBER (DkAlteration, tower, KIND), DK_PROPERTY_OR_ANY, .label = N_ ("Tower"),
     N_ ("With its promotions"), OF (TOWER), .used_by = DK_ALTER_WITH_TOWER},
    {MEMBER (DkAlteration, factor, NUMBER), 0, 0.01, MAX_FACTOR, 1.1, N_ ("Factor"),
     .used_by = WITH_FACTOR},
    {0},
};

const DkProperty dk_upgrade_fields[] = {
    {MEMBER (DkUpgrade, name, TEXT), DK_PROPERTY_NEEDED, .label = N_ ("Name")},
    {MEMBER (DkUpgrade, stars, INTEGER), 0, 1, 100, 1, N_ ("Stars for each rank")},
    {MEMBER (DkUpgrade, ranks, INTEGER), 0, 1, DK_MAX_RANKS, 1, N_ ("Ranks")},
    {MEMBER (DkUpgrade, changes, RECORDS), .max = MAX_PARTS, .label = N_ ("Changes"),
     N_ ("Each rank makes them once more"), EACH (DkAlteration, change_fields)},
    {0},
};

const DkProperty dk_challenge_fields[] = {
    {MEMBER (DkChallenge, name, TEXT), .label = N_ ("Name")},
    {MEMBER (DkChallenge, changes, RECORDS), .max = MAX_PARTS, .label = N_ ("Changes"),
     EACH (DkAlteration, change_fields)},
    {0},
};

/* From names to ranks, both as text. */
static GHashTable *
read_ranks (DkTerms terms)
{
  return g_uri_parse_params (terms.upgrades != NULL ? terms.upgrades : "", -1, "&",
                             G_URI_PARAMS_NONE, NULL);
}

int
dk_terms_get_rank (DkTerms terms, const char *name)
{
  g_autoptr (GHashTable) ranks = read_ranks (terms);
  const char *rank = g_hash_table_lookup (ranks, name);

  return rank != NULL ? g_ascii_digit_value (*rank) : 0;
}

static GStrv
list_names (GHashTable *ranks)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GList) sorted = g_list_sort (g_hash_table_get_keys (ranks), (GCompareFunc) strcmp);

  for (const GList *name = sorted; name != NULL; name = name->next)
    g_strv_builder_add (names, name->data);
  return g_strv_builder_end (names);
}

GStrv
dk_terms_list (DkTerms terms)
{
  g_autoptr (GHashTable) ranks = read_ranks (terms);

  return list_names (ranks);
}

void
dk_terms_set_rank (DkTerms *terms, const char *name, int rank)
{
  g_autoptr (GHashTable) ranks = read_ranks (*terms);
  g_autoptr (GString) text = g_string_new (NULL);

  g_hash_table_remove (ranks, name);
  if (rank > 0 && *name != '\0' && g_hash_table_size (ranks) < DK_MAX_UPGRADES)
    g_hash_table_insert (ranks, g_utf8_make_valid (name, -1),
                         g_strdup_printf ("%d", MIN (rank, DK_MAX_RANKS)));

  g_auto (GStrv) names = list_names (ranks);
  for (char **each = names; *each != NULL; each++) {
    g_string_append (text, each > names ? "&" : "");
    g_string_append_uri_escaped (text, *each, NULL, FALSE);
    g_string_append_printf (text, "=%s", (const char *) g_hash_table_lookup (ranks, *each));
  }
  terms->upgrades = text->len > 0 ? g_intern_string (text->str) : NULL;
}

int
dk_terms_count_stars (DkTerms terms, DkRecords upgrades)
{
  int stars = 0;

  DK_FOR_RECORDS (DkUpgrade, upgrade, upgrades)
    stars += upgrade->stars * dk_terms_get_rank (terms, upgrade->name);
  return stars;
}

DkTerms
dk_terms_afford (DkTerms wanted, DkRecords upgrades, int stars)
{
  DkTerms terms = {wanted.challenge};

  DK_FOR_RECORDS (DkUpgrade, upgrade, upgrades) {
    const int asked = dk_terms_get_rank (wanted, upgrade->name);
    const int left = stars - dk_terms_count_stars (terms, upgrades);

    if (dk_terms_get_rank (terms, upgrade->name) == 0)
      dk_terms_set_rank (&terms, upgrade->name,
                         MIN (MIN (asked, upgrade->ranks), left / MAX (1, upgrade->stars)));
  }
  return terms;
}
