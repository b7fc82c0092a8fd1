#include "view/effects.h"

#include "view/parts.h"

/* Sparks and damage numbers stop at the first count, so that there is room for what matters. */
#define CROWDED 60
#define MAX_EFFECTS 240
#define MAX_BOLT_PIECES 48
#define MERGE_TILES 1.4
#define FLASH_SECONDS 0.08
#define FLASH_PAUSE 0.25
#define SHAKE_SECONDS 0.35

const DkShotLook *
dk_shot_look (const DkTowerKind *kind)
{
  static const DkShotLook looks[] = {
      {"arrow", "shot-arrow", "arrow"},  {"axe", "shot-axe", "axe"},
      {"shell", "shot-shell", "cannon"}, {"pea", "shot-pea", "pea"},
      {"frost", "shot-frost", "pea"},    {"bolt", "shot-bolt", "enemy-shot"},
  };

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    if (g_ascii_strcasecmp (kind->projectile, looks[i].key) == 0)
      return &looks[i];
  return &looks[kind->splash_radius[0] > 0 ? 2 : kind->pierce ? 1 : 0];
}

static void
add (DkField *field, DkEffect effect)
{
  effect.started = field->time + effect.delay;
  if (field->effects->len < MAX_EFFECTS && dk_camera_sees (&field->camera, effect.x, effect.y))
    g_array_append_val (field->effects, effect);
}

static void
play (DkField *field, const DkEvent *event, const char *sheet, double size, double life)
{
  add (field, (DkEffect){DK_EFFECT_PLAY, sheet, event->x, event->y - 0.1, size, life});
}

/* Adds @event's amount to a number that has just come up nearby. */
static gboolean
merge_number (DkField *field, const DkEvent *event, DkEffectType type, DkColour colour)
{
  for (guint i = field->effects->len; i-- > 0;) {
    DkEffect *effect = &g_array_index (field->effects, DkEffect, i);

    if (effect->type == type && effect->colour == colour &&
        field->time - effect->started < effect->life * 0.7 &&
        fabs (effect->x - event->x) < MERGE_TILES &&
        fabs (effect->y + 0.5 - event->y) < MERGE_TILES) {
      effect->value = (int) MIN (effect->value + event->amount + 0.5, G_MAXINT);
      return TRUE;
    }
  }
  return FALSE;
}

static void
show_number (DkField *field, const DkEvent *event, DkEffectType type, DkColour colour)
{
  gboolean gain = type == DK_EFFECT_GAIN;

  if (event->amount >= 1 && dk_field_is_detailed (field) &&
      !merge_number (field, event, type, colour))
    add (field, (DkEffect){type, NULL, event->x, event->y - 0.5, gain ? 17 : 14, gain ? 0.9 : 0.7,
                           .dy = field->ui->settings->reduced_motion ? 0 : -0.6,
                           .value = (int) MIN (event->amount + 0.5, G_MAXINT), .colour = colour});
}

static void
show_hit (DkField *field, const DkEvent *event)
{
  if (event->kind == DK_SOURCE_BURN)
    return;
  if (event->slot >= (int) field->hit_at->len)
    g_array_set_size (field->hit_at, event->slot + 1);

  double *hit_at = &g_array_index (field->hit_at, double, event->slot);
  if (field->effects->len < CROWDED &&
      (event->kind == DK_SOURCE_DRAGON || field->session->speed == 1))
    show_number (field, event, DK_EFFECT_DAMAGE,
                 event->kind == DK_SOURCE_DRAGON ? DK_CYAN : DK_WHITE);
  if (field->time - *hit_at < FLASH_PAUSE)
    return;
  *hit_at = field->time;
  if (field->effects->len < CROWDED)
    play (field, event, "fx-spark", 0.7, 0.2);
}

static void
show_lightning (DkField *field, const DkEvent *event)
{
  const DkPoint way = {event->to_x - event->x, event->to_y - event->y};
  const DkPlayerRules *rules = &field->session->rules->player;
  double length = MAX (rules->attack_gap + rules->normal_attack_length - 0.4, 0.5);
  int pieces = (int) CLAMP (round (length), 1, MAX_BOLT_PIECES);

  /* The sheets have only level and upright bolts. */
  if (way.x != 0 && way.y != 0) {
    add (field,
         (DkEffect){DK_EFFECT_ARC, NULL, event->x + way.x * 0.4, event->y + way.y * 0.4 - 0.1, 1,
                    0.26, way.x * length, way.y * length, .value = TRUE, .colour = DK_CYAN});
    return;
  }
  for (int i = 0; i < pieces; i++) {
    double along = 0.4 + (i + 0.5) * length / pieces;

    add (field, (DkEffect){DK_EFFECT_FLICKER, way.x != 0 ? "fx-lightning-h" : "fx-lightning-v",
                           event->x + way.x * along, event->y + way.y * along - 0.1,
                           length / pieces * 1.03, 0.26, .value = i});
  }
}

static void
show_fire (DkField *field, const DkEvent *event)
{
  const DkPlayerRules *rules = &field->session->rules->player;
  const DkPoint way = {event->to_x - event->x, event->to_y - event->y};

  for (int i = 0; i < 15; i++) {
    int volley = i / 5;
    double aside = (i * 2 % 5 - 2) * rules->skill_width * (0.2 - 0.04 * volley);
    double along = (rules->attack_gap + rules->skill_length - 0.5) * (1 - 0.16 * volley);

    add (field, (DkEffect){DK_EFFECT_PLAY, "fx-fire", event->x + way.x * 0.5,
                           event->y + way.y * 0.5 - 0.1, 1.3, 0.45, way.x * along + way.y * aside,
                           way.y * along - way.x * aside, i * 0.02});
  }
}

/* The event after an attack is its victim's. */
static const char *
show_attack (DkField *field, const DkEvent *event, const DkEvent *victim)
{
  double dx = victim->x - event->x, dy = victim->y - event->y;

  if (hypot (dx, dy) <= 1)
    return "bite";
  add (field, (DkEffect){DK_EFFECT_MISSILE, "shot-bolt", event->x, event->y - 0.2, 1.4, 0.18, dx,
                         dy, .value = dk_heading (atan2 (dy, dx))});
  return "enemy-shot";
}

static void
show_upgrade (DkField *field, int kind)
{
  DkTowerInfo tower;

  for (int slot = 0; slot < dk_sim_tower_slots (field->session->sim); slot++)
    if (dk_sim_get_tower (field->session->sim, slot, &tower) && tower.kind == kind)
      play (field, &(DkEvent){.x = tower.cell.x + 0.5, .y = tower.cell.y + 0.4}, "fx-upgrade", 1.6,
            0.6);
}

static const char *
show_entrance (DkField *field, const DkEvent *event)
{
  field->shaken_at = field->time;
  play (field, event, "fx-dust", 4, 0.8);
  for (int i = 0; i < 3; i++)
    add (field, (DkEffect){DK_EFFECT_RING, NULL, event->x, event->y, 4, 0.7, .delay = 0.25 * i,
                           .colour = DK_RED});
  return "roar";
}

static void
show_throw (DkField *field, const DkEvent *event)
{
  const double dx = event->to_x - event->x, dy = event->to_y - event->y;

  if (dx != 0 || dy != 0)
    add (field, (DkEffect){DK_EFFECT_MISSILE, "shot-bolt", event->x, event->y - 0.2, 1.2, 0.3, dx,
                           dy, .value = dk_heading (atan2 (dy, dx))});
}

static const char *
show_death (DkField *field, const DkEvent *event)
{
  gboolean boss = field->session->rules->enemies[event->kind].boss;

  add (field, (DkEffect){DK_EFFECT_CORPSE, NULL, event->x, event->y - 0.12, 1, 0.25,
                         .value = event->kind});
  play (field, event, "fx-death", boss ? 3 : 1.3, boss ? 0.9 : 0.5);
  show_number (field, event, DK_EFFECT_GAIN, DK_GOLD);
  if (boss) {
    field->shaken_at = field->time;
    dk_audio_play (field->ui->audio, "boss-death");
  }
  return "death";
}

static DkColour
colour_of (DkDamageType type)
{
  static const DkColour colours[DK_N_DAMAGE_TYPES] = {DK_PARCHMENT, 0xe08cff, 0xff9a3c,
                                                      0x8fdcff,     DK_GREEN, DK_CYAN};

  return colours[type];
}

static void
show_arc (DkField *field, const DkEvent *event, DkDamageType type)
{
  add (field, (DkEffect){DK_EFFECT_ARC, NULL, event->x, event->y - 0.2, 1, 0.16,
                         event->to_x - event->x, event->to_y - event->y,
                         .value = type == DK_DAMAGE_LIGHTNING, .colour = colour_of (type)});
}

static const char *
show_blast (DkField *field, const DkEvent *event)
{
  add (field, (DkEffect){DK_EFFECT_RING, NULL, event->x, event->y, event->amount, 0.35,
                         .colour = colour_of (event->kind)});
  if (event->kind == DK_DAMAGE_LIGHTNING) {
    play (field, event, "fx-thunder", MIN (event->amount, 6) * 0.8, 0.45);
    return "thunder";
  }
  if (event->kind == DK_DAMAGE_FROST)
    return "ice";
  if (event->kind != DK_DAMAGE_FIRE && event->kind != DK_DAMAGE_PHYSICAL)
    return "bubble";
  play (field, event, "fx-explosion", MIN (event->amount, 6) * 0.78, 0.36);
  return "explosion";
}

static const char *
sound_of_shot (const DkTowerKind *kind)
{
  static const char *const sounds[DK_N_DAMAGE_TYPES] = {
      [DK_DAMAGE_FROST] = "ice", [DK_DAMAGE_POISON] = "bubble", [DK_DAMAGE_LIGHTNING] = "zap"};

  if (sounds[kind->damage_type] != NULL)
    return sounds[kind->damage_type];
  return kind->delivery == DK_DELIVERY_BEAM ? "beam" : dk_shot_look (kind)->sound;
}

static const char *
sound_of_deed (const DkDeed *deed)
{
  return deed->action == DK_DEED_GATE    ? "gate"
         : deed->action == DK_DEED_SPAWN ? "drum"
         : deed->action == DK_DEED_COINS ? "coin"
                                         : "hint";
}

/* Returns the sound that goes with it, or NULL. */
static const char *
show (DkField *field, const DkEvent *event, const DkEvent *following)
{
  const DkRules *rules = field->session->rules;

  switch (event->type) {
  case DK_EVENT_WAVE_STARTED:
    return "wave-start";
  case DK_EVENT_WAVE_CLEARED:
    return "wave-cleared";
  case DK_EVENT_ENEMY_SPAWNED:
    return rules->enemies[event->kind].boss ? show_entrance (field, event) : NULL;
  case DK_EVENT_ENEMY_HIT:
    show_hit (field, event);
    return event->kind >= 0 ? "hit" : NULL;
  case DK_EVENT_ENEMY_SLOWED:
    if (field->effects->len < CROWDED)
      play (field, event, "fx-frost", 1, 0.35);
    return "frost";
  case DK_EVENT_ENEMY_DIED:
    return show_death (field, event);
  case DK_EVENT_ENEMY_LEAKED:
    if (event->amount == 0)
      return NULL;
    field->crystal_hit_at = field->shaken_at = field->time;
    play (field, event, "fx-frost", 2, 0.5);
    show_number (field, event, DK_EFFECT_DAMAGE, DK_RED);
    return "leak";
  case DK_EVENT_ENEMY_HEALS:
    play (field, event, "fx-heal", MIN (event->amount, 6), 0.6);
    return "heal";
  case DK_EVENT_ENEMY_ATTACKS:
    return show_attack (field, event, following);
  case DK_EVENT_TOWER_BUILT:
    play (field, event, "fx-dust", 1.7, 0.45);
    return rules->towers[event->kind].on_road ? "plant" : "build";
  case DK_EVENT_TOWER_SOLD:
    play (field, event, "fx-dust", 1.5, 0.45);
    show_number (field, event, DK_EFFECT_GAIN, DK_GOLD);
    return "sell";
  case DK_EVENT_TOWER_FIRED:
    return sound_of_shot (&rules->towers[event->kind]);
  case DK_EVENT_TOWER_PROMOTED:
    play (field, event, "fx-upgrade", 1.8, 0.7);
    return "promote";
  case DK_EVENT_ARC:
    show_arc (field, event, rules->towers[event->kind].damage_type);
    return NULL;
  case DK_EVENT_BLAST:
    return show_blast (field, event);
  case DK_EVENT_CLASH:
    return "sword";
  case DK_EVENT_ENEMY_CHANGES:
    play (field, event, "fx-dust", 2.6, 0.5);
    return "roar";
  case DK_EVENT_CAST:
    return "spell";
  case DK_EVENT_DRAGON_MOVE:
    show_arc (field, event, DK_DAMAGE_PHYSICAL);
    play (field, event, "fx-dash", 1.4, 0.35);
    return "dash";
  case DK_EVENT_THUNDER:
    show_arc (field, event, DK_DAMAGE_LIGHTNING);
    return "charge";
  case DK_EVENT_BOOSTED:
    play (field, event, "fx-charge", 0.8, 0.35);
    return "combo";
  case DK_EVENT_VOLLEY:
    show_throw (field, event);
    return "warning";
  case DK_EVENT_STOLEN:
    show_number (field, event, DK_EFFECT_DAMAGE, DK_GOLD);
    return "denied";
  case DK_EVENT_GUARD:
    field->shaken_at = field->time;
    return "roller";
  case DK_EVENT_DEED:
    return sound_of_deed (dk_events_get_deed (rules->level.events, event->kind, event->slot));
  case DK_EVENT_TOWER_HURT:
    play (field, event, "fx-spark", 0.7, 0.25);
    return NULL;
  case DK_EVENT_TOWER_LOST:
    play (field, event, "fx-dust", 1.5, 0.5);
    return "plant-lost";
  case DK_EVENT_TOWERS_UPGRADED:
    show_upgrade (field, event->kind);
    return "upgrade";
  case DK_EVENT_EXPLOSION:
    play (field, event, "fx-explosion", MIN (event->amount, 6) * 0.78, 0.36);
    return "explosion";
  case DK_EVENT_DROPPED:
    return NULL;
  case DK_EVENT_COLLECTED:
    play (field, event, "fx-spark", 1, 0.3);
    show_number (field, event, DK_EFFECT_GAIN, DK_GOLD);
    return event->kind == DK_DROP_SUN ? "sun" : "coin";
  case DK_EVENT_LIGHTNING:
    show_lightning (field, event);
    return "lightning";
  case DK_EVENT_FIRE:
    show_fire (field, event);
    return "fire";
  case DK_EVENT_DRAGON_HURT:
    field->dragon_hit_at = field->time;
    show_number (field, event, DK_EFFECT_DAMAGE, DK_RED);
    return "dragon-hurt";
  case DK_EVENT_DRAGON_DOWN:
    play (field, event, "fx-death", 2.4, 0.7);
    return "dragon-down";
  case DK_EVENT_DRAGON_BACK:
  case DK_EVENT_DRAGON_UPGRADED:
    play (field, event, "fx-upgrade", 2.4, 0.7);
    return event->type == DK_EVENT_DRAGON_BACK ? "dragon-back" : "upgrade";
  }
  g_assert_not_reached ();
}

/* The kind of enemy in whose voice @event sounds, or NULL. One that changes speaks as what it has
 * become. */
static const DkEnemyKind *
find_speaker (const DkSession *session, const DkEvent *event)
{
  DkEnemyInfo enemy;

  switch (event->type) {
  case DK_EVENT_ENEMY_CHANGES:
    return &session->rules
                ->enemies[dk_sim_get_enemy (session->sim, event->slot, 0, &enemy) ? enemy.kind
                                                                                  : event->kind];
  case DK_EVENT_ENEMY_SPAWNED:
  case DK_EVENT_ENEMY_DIED:
    return &session->rules->enemies[event->kind];
  default:
    return NULL;
  }
}

void
dk_effects_react (DkField *field)
{
  const GArray *events = field->session->events;
  /* A bit for each type of event: one sound a frame is enough, and one more for bosses. */
  guint64 heard_of_others = 0, heard_of_bosses = 0;

  for (guint i = 0; i < events->len; i++) {
    const DkEvent *event = &g_array_index (events, DkEvent, i);
    const char *sound = show (field, event, i + 1 < events->len ? event + 1 : event);
    const DkEnemyKind *speaker = find_speaker (field->session, event);
    guint64 *heard = speaker != NULL && speaker->boss ? &heard_of_bosses : &heard_of_others;

    if (sound == NULL || (*heard & (guint64) 1 << event->type) != 0)
      continue;
    *heard |= (guint64) 1 << event->type;
    if (speaker != NULL)
      dk_audio_play_voice (field->ui->audio, sound, speaker->kind.sprite, speaker->boss);
    else
      dk_audio_play (field->ui->audio, sound);
  }
}

void
dk_effects_ping (DkField *field, DkCell cell)
{
  const DkPoint at = dk_cell_centre (cell);

  for (int i = 0; i < 3; i++)
    add (field, (DkEffect){DK_EFFECT_RING, NULL, at.x, at.y, 1.5, 0.6, .delay = 0.4 * i,
                           .colour = DK_GOLD});
  add (field, (DkEffect){DK_EFFECT_MISSILE, "icon-ping", at.x, at.y - 0.3, 1, 1.6});
  dk_audio_play (field->ui->audio, "ping");
}

static void
draw_arc (DkField *field, const DkEffect *effect, double share)
{
  const double length = MAX (0.1, hypot (effect->dx, effect->dy));
  const int pieces = effect->value ? (int) MIN (2 + 3 * length, 24) : 1;
  cairo_t *cr = field->canvas->cr;

  for (int i = 0; i <= pieces; i++) {
    const double along = (double) i / pieces,
                 aside = i % pieces == 0 ? 0 : (i % 2 ? 0.11 : -0.09) / length;
    const DkPoint at =
        dk_camera_to_view (&field->camera, effect->x + effect->dx * along + effect->dy * aside,
                           effect->y + effect->dy * along - effect->dx * aside);

    cairo_line_to (cr, at.x, at.y);
  }
  dk_set_colour (cr, dk_fade (effect->colour, 1 - share * share));
  cairo_set_line_width (cr, field->camera.tile / 8);
  cairo_stroke_preserve (cr);
  dk_set_colour (cr, dk_fade (DK_WHITE, 1 - share));
  cairo_set_line_width (cr, field->camera.tile / 22);
  cairo_stroke (cr);
}

static void
draw_effect (DkField *field, const DkEffect *effect, double share)
{
  double travelled = effect->type == DK_EFFECT_MISSILE ? share : 1 - (1 - share) * (1 - share);
  double x = effect->x + effect->dx * travelled, y = effect->y + effect->dy * travelled;
  DkPoint at = dk_camera_to_view (&field->camera, x, y);
  DkPose pose = {effect->value, .size = effect->size};

  switch (effect->type) {
  case DK_EFFECT_CORPSE:
    dk_sheet_draw (field->canvas, dk_view_cast_enemy (field->cast, effect->value), at.x, at.y,
                   (DkPose){.size = dk_enemy_size (field, effect->value),
                            .tint = dk_fade (DK_WHITE, 0.7),
                            .faded = share});
    return;
  case DK_EFFECT_ARC:
    draw_arc (field, effect, share);
    return;
  case DK_EFFECT_RING:
    dk_draw_circle (field, (DkPoint){x, y}, effect->size * travelled, effect->colour);
    return;
  case DK_EFFECT_DAMAGE:
  case DK_EFFECT_GAIN:
    dk_text (
        field->canvas,
        dk_format (field->canvas, effect->type == DK_EFFECT_GAIN ? "+%d" : "−%d", effect->value),
        dk_rect_around (at.x, at.y, 140, 30), effect->size, effect->colour, DK_CENTRED,
        .outlined = TRUE, .faded = MAX (0, share * 3 - 2));
    return;
  case DK_EFFECT_PLAY:
    pose.column = (int) (share * 6);
    break;
  case DK_EFFECT_FLICKER:
    pose.column += field->ui->settings->reduced_motion ? 0 : (int) (share * 7);
    break;
  case DK_EFFECT_MISSILE:
    break;
  }
  dk_field_stamp (field, effect->sheet, x, y, pose);
}

void
dk_effects_draw (DkField *field, gboolean numbers)
{
  guint kept = 0;

  for (guint i = 0; i < field->effects->len; i++) {
    DkEffect effect = g_array_index (field->effects, DkEffect, i);
    double share = (field->time - effect.started) / effect.life;

    if (share >= 1)
      continue;
    g_array_index (field->effects, DkEffect, kept++) = effect;
    if (share >= 0 && (effect.type >= DK_EFFECT_DAMAGE) == numbers)
      draw_effect (field, &effect, share);
  }
  g_array_set_size (field->effects, kept);
  field->ui->busy |= kept > 0 && !field->ui->inert;
}

DkColour
dk_effects_flash (const DkField *field, double time, DkColour colour)
{
  if (field->time - time >= FLASH_SECONDS || field->ui->settings->reduced_motion)
    return 0;
  return dk_fade (colour, 0.55);
}

double
dk_effects_shake (const DkField *field)
{
  double share = (field->time - field->shaken_at) / SHAKE_SECONDS;

  if (share >= 1 || field->ui->settings->reduced_motion)
    return 0;
  return 5 * (1 - share) * sin (share * 8 * G_PI);
}
