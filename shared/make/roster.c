#include "make/roster.h"

#define SLIME "Slim"
#define KING "KingSlim"
#define SKELETON "Skeleton"
#define GOBLIN "Goblin"
#define PRIEST "GoblinPriest"

typedef struct {
  const char *enemy;
  int count;
  double gap;
} Group;

/* Two choices for each wave. A group without an enemy ends a list. */
static const Group choices[DK_ROSTER_WAVES][2][5] = {
    {{{SLIME, 5, 2.5}}, {{SLIME, 3, 2.5}, {SLIME, 3, 2}}},
    {{{SLIME, 5, 1.5}, {SLIME, 4, 1.5}}, {{SLIME, 6, 1.5}, {KING, 1, 2}}},
    {{{KING, 2, 2.5}, {SLIME, 8, 1.2}}, {{SLIME, 6, 1}, {KING, 3, 2.5}}},
    {{{SLIME, 8, 1}, {SKELETON, 3, 2}}, {{KING, 4, 2}, {SKELETON, 3, 2}}},
    {{{KING, 4, 1.5}, {SLIME, 8, 0.8}, {GOBLIN, 1, 2}},
     {{SKELETON, 4, 1.2}, {SLIME, 6, 0.8}, {SKELETON, 3, 1.2}}},
    {{{SKELETON, 6, 0.8}, {SKELETON, 6, 0.8}}, {{SLIME, 12, 0.5}, {SLIME, 12, 0.5}}},
    {{{KING, 6, 1.2}, {GOBLIN, 4, 2}}, {{SLIME, 10, 0.6}, {SKELETON, 4, 1}, {GOBLIN, 3, 2}}},
    {{{PRIEST, 1, 2}, {KING, 6, 1}, {SLIME, 10, 0.6}, {SKELETON, 4, 1}},
     {{KING, 5, 1}, {PRIEST, 2, 2}, {KING, 5, 1}}},
    {{{GOBLIN, 5, 1.2}, {SLIME, 10, 0.5}, {GOBLIN, 4, 1.2}},
     {{SKELETON, 8, 0.6}, {KING, 6, 1}, {GOBLIN, 4, 1.2}}},
    {{{PRIEST, 2, 2}, {KING, 8, 0.8}, {SKELETON, 6, 0.7}, {GOBLIN, 5, 1}},
     {{SLIME, 12, 0.4}, {PRIEST, 3, 1.5}, {KING, 6, 0.8}, {GOBLIN, 6, 1}}},
};

#define FIRST_WAIT 10
#define WAIT 6
#define PAUSE 3 /* between two groups */

static void
add_group (DkWave *wave, const Group *group, int point)
{
  guint first = wave->spawns->len;
  int number = first == 0 ? 1 : dk_wave_spawn (wave, first - 1)->group + 1;

  for (int i = 0; i < group->count; i++) {
    dk_wave_add_spawn (wave, i > 0 ? group->gap : (first > 0) * PAUSE, point, group->enemy);
    dk_wave_spawn (wave, first + i)->group = number;
  }
}

DkWaves *
dk_roster_defence (DkRandom *random, int count, int spawns)
{
  DkWaves *waves = dk_waves_new ();
  int turn = 0;

  for (int i = 0; i < count; i++) {
    DkWave *wave = dk_waves_insert (waves, -1, NULL);
    int open = MIN (spawns, i + 1);

    wave->interval = i == 0 ? FIRST_WAIT : WAIT;
    wave->rewards = 50 + 10 * i;
    /* A spawn point that opens is used at once; after that they take turns. */
    if (i < spawns)
      turn = i;
    for (const Group *group = choices[i][dk_random_below (random, 2)]; group->enemy != NULL;
         group++)
      add_group (wave, group, turn++ % open + 1);
  }
  return waves;
}

DkWaves *
dk_roster_garden (int count, int lanes)
{
  DkWaves *waves = dk_waves_new ();

  for (int i = 0; i < count; i++) {
    DkWave *wave = dk_waves_insert (waves, -1, NULL);

    wave->interval = i == 0 ? 2 * FIRST_WAIT : WAIT;
    wave->hp_scale = 1 + i * 0.25;
    /* From the middle lane outward, two more with each wave. */
    for (int k = 0; k < MIN (lanes, 1 + 2 * i); k++)
      add_group (wave, &(Group){"Walker", 1 + i / 2, 4},
                 (lanes + 1) / 2 + (k % 2 == 0 ? k / 2 : -(k + 1) / 2));
  }
  return waves;
}
