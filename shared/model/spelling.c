#include "model/spelling.h"

/* Both sides are folded: lower case, without underscores. */
static const struct {
  DkScope scope;
  const char *found, *classic;
} spellings[] = {
    {DK_SCOPE_WAVE_KEY, "waveinterval", "interval"},
    {DK_SCOPE_WAVE_KEY, "coinrewards", "rewards"},
    {DK_SCOPE_SPAWN_KEY, "eventinterval", "interval"},
    {DK_SCOPE_SPAWN_KEY, "spawnpoint", "point"},
    {DK_SCOPE_SPAWN_KEY, "enemytype", "enemy"},
    {DK_SCOPE_ENEMY_KIND, "slime", "slim"},
    {DK_SCOPE_ENEMY_KIND, "kingslime", "kingslim"},
    {DK_SCOPE_ENEMY_KIND, "slimeking", "kingslim"},
    {DK_SCOPE_SECTION, "window", "basic"},
    {DK_SCOPE_SECTION, "playerdragon", "player"},
    {DK_SCOPE_PLAYER_KEY, "skill00cooldown", "normalattackinterval"},
    {DK_SCOPE_PLAYER_KEY, "skill00damage", "normalattackdamage"},
    {DK_SCOPE_PLAYER_KEY, "skill01cooldown", "skillinterval"},
    {DK_SCOPE_PLAYER_KEY, "skill01damage", "skilldamage"},
    {DK_SCOPE_TOWER_KEY, "cooldown", "interval"},
    {DK_SCOPE_TOWER_KEY, "fireradius", "viewrange"},
    {DK_SCOPE_TOWER_KEY, "buildcost", "cost"},
    {DK_SCOPE_ENEMY_KEY, "health", "hp"},
    {DK_SCOPE_ENEMY_KEY, "coinratio", "rewardratio"},
    {DK_SCOPE_ENEMY_KEY, "skillrecovercooldown", "recoverinterval"},
    {DK_SCOPE_ENEMY_KEY, "skillrecoverradius", "recoverrange"},
    {DK_SCOPE_ENEMY_KEY, "skillrecoverintensity", "recoverintensity"},
    {DK_SCOPE_ENEMY_KEY, "armor", "armour"},
};

static gboolean
folds_equal (const char *a, const char *b)
{
  for (;; a++, b++) {
    while (*a == '_')
      a++;
    while (*b == '_')
      b++;
    if (g_ascii_tolower (*a) != g_ascii_tolower (*b))
      return FALSE;
    if (*a == '\0')
      return TRUE;
  }
}

static const char *
classic_spelling (DkScope scope, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (spellings[i].scope == scope && folds_equal (spellings[i].found, name))
      return spellings[i].classic;
  return name;
}

const char *
dk_name_id (DkScope scope, const char *name)
{
  g_autoptr (GString) id = g_string_new (classic_spelling (scope, name));

  g_string_replace (id, "_", "", 0);
  return g_intern_string (g_string_ascii_down (id)->str);
}

gboolean
dk_name_equal (DkScope scope, const char *a, const char *b)
{
  return folds_equal (classic_spelling (scope, a), classic_spelling (scope, b));
}

const char *
dk_name_in_camel_case (const char *key)
{
  g_autoptr (GString) name = g_string_new (NULL);
  gboolean starts_word = TRUE;

  for (; *key != '\0'; key++) {
    if (*key != '_')
      g_string_append_c (name, starts_word ? g_ascii_toupper (*key) : g_ascii_tolower (*key));
    starts_word = *key == '_';
  }
  return g_intern_string (name->str);
}

const char *
dk_name_in_waves (const char *key)
{
  static const char *const classic[] = {"slim", "king_slim", "goblin_priest"};

  for (guint i = 0; i < G_N_ELEMENTS (classic); i++)
    if (dk_name_equal (DK_SCOPE_ENEMY_KIND, key, classic[i]))
      return dk_name_in_camel_case (classic[i]);
  return dk_name_in_camel_case (key);
}
