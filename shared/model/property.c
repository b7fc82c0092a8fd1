#include "model/property.h"

#include "model/rows.h"
#include "model/rules.h"

#define CLASSIC DK_PROPERTY_CLASSIC
#define ADVANCED DK_PROPERTY_ADVANCED
#define ENDLESS DK_PROPERTY_ENDLESS
#define LOOK DK_PROPERTY_LOOK
#define NEEDED DK_PROPERTY_NEEDED
#define ABILITY DK_PROPERTY_PART
#define VARIES DK_PROPERTY_VARIES
#define VARIANT (DK_PROPERTY_VARIES | DK_PROPERTY_ONLY_CLASSIC | DK_PROPERTY_ADVANCED)
#define NAMESAKE DK_PROPERTY_NAMESAKE
#define NO_FORM (DK_PROPERTY_NO_FORM | DK_PROPERTY_ADVANCED)
#define ON_MAP (DK_PROPERTY_ON_MAP | DK_PROPERTY_OWN | NO_FORM)

const DkChoice dk_directions[] = {
    {"any", N_ ("Any")},   {"up", N_ ("Up")},       {"down", N_ ("Down")},
    {"left", N_ ("Left")}, {"right", N_ ("Right")}, {NULL},
};

const DkChoice dk_prompt_goals[] = {
    {"read", N_ ("A few seconds pass")},      {"build", N_ ("A tower is built")},
    {"upgrade", N_ ("An upgrade is bought")}, {"fly", N_ ("The Dragon flies")},
    {"lightning", N_ ("Lightning is cast")},  {"fire", N_ ("Fire is breathed")},
    {"collect", N_ ("A drop is collected")},  {NULL},
};

const DkChoice dk_engines[] = {
    {"dragonkeep", N_ ("Dragonkeep rules")}, {"classic", N_ ("Classic rules")}, {NULL}};

const DkChoice dk_backdrops[] = {{"usual", N_ ("The usual one")},
                                 {"map", N_ ("Map")},
                                 {"garden", N_ ("Garden")},
                                 {"storm", N_ ("Storm")},
                                 {NULL}};
static const DkChoice slowings[] = {
    {"subtract", N_ ("Tiles a second")}, {"multiply", N_ ("A share of the speed")}, {NULL}};
static const DkChoice aims[] = {
    {"circle", N_ ("All around")}, {"lane", N_ ("Along its lane")}, {NULL}};
static const DkChoice modes[] = {
    {"defence", N_ ("Crystal defence")}, {"garden", N_ ("Garden")}, {NULL}};
static const DkChoice star_bases[] = {
    {"health", N_ ("Health left")}, {"towers_lost", N_ ("Towers lost")}, {NULL}};

#define BASIC(field, type) FIELD (BASIC, DkBasicRules, field, type)
#define PLAYER(field, type) FIELD (PLAYER, DkPlayerRules, field, type)
#define TOWER(field, type) FIELD (TOWER, DkTowerKind, field, type)
#define ENEMY(field, type) FIELD (ENEMY, DkEnemyKind, field, type)
#define LEVEL(field, type) FIELD (LEVEL, DkLevelRules, field, type)
#define EFFECT(field, type) FIELD (EFFECT, DkEffectKind, field, type)
#define SPELL(field, type) FIELD (SPELL, DkSpellKind, field, type)
#define PARTS(most, title) .max = (most), .label = (title)
#define KIND(section, field) FIELD (section, DkKind, field, TEXT)

#define PART(key, type) DK_SECTION_LEVEL, #key, DK_VALUE_##type, 0

static const DkProperty shares[] = {
    {PART (up, NUMBER), 0, 0, DK_MAX_SHARE, 1, N_ ("Up")},
    {PART (down, NUMBER), 0, 0, DK_MAX_SHARE, 1, N_ ("Down")},
    {PART (left, NUMBER), 0, 0, DK_MAX_SHARE, 1, N_ ("Left")},
    {PART (right, NUMBER), 0, 0, DK_MAX_SHARE, 1, N_ ("Right")},
    {0},
};

static const DkProperty fork_fields[] = {
    {PART (at, CELL), NEEDED, .label = N_ ("Fork")},
    {PART (shares, RECORD), .label = N_ ("Shares"), .fields = shares},
    {0},
};

static const DkProperty tunnel_fields[] = {
    {PART (from, CELL), NEEDED, .label = N_ ("Mouth")},
    {PART (to, CELL), NEEDED, .label = N_ ("Far cell")},
    {PART (seconds, NUMBER), 0, 0, MAX_SECONDS, DK_TUNNEL_SECONDS, N_ ("Seconds underground")},
    {0},
};

static const DkProperty note_fields[] = {
    {MEMBER (DkNote, at, CELL), NEEDED, .label = N_ ("Cell")},
    {MEMBER (DkNote, text, TEXT), DK_PROPERTY_LONG_TEXT, .label = N_ ("Text")},
    {0},
};

static const DkProperty basic[] = {
    {BASIC (window_title, TEXT), CLASSIC | LOOK, 0, 0, 0, N_ ("Window title")},
    {BASIC (window_width, INTEGER), CLASSIC | LOOK, 1, 16384, 0, N_ ("Window width")},
    {BASIC (window_height, INTEGER), CLASSIC | LOOK, 1, 16384, 0, N_ ("Window height")},
};

static const DkProperty player[] = {
    {PLAYER (hp, NUMBER), 0, 1, MAX_AMOUNT, 0, N_ ("Health")},
    {PLAYER (speed, NUMBER), CLASSIC, 0, MAX_SPEED, 0, N_ ("Speed"), N_ ("Tiles a second")},
    {PLAYER (normal_attack_interval, NUMBER), CLASSIC, 0, MAX_SECONDS, 0,
     N_ ("Seconds between lightning bolts")},
    {PLAYER (normal_attack_damage, BY_LEVEL), CLASSIC, 0, MAX_AMOUNT, 0, N_ ("Lightning damage")},
    {PLAYER (skill_interval, NUMBER), CLASSIC, 0, MAX_SECONDS, 0,
     N_ ("Seconds to refill the fire")},
    {PLAYER (skill_damage, BY_LEVEL), CLASSIC, 0, MAX_AMOUNT, 0, N_ ("Fire damage"),
     N_ ("Ignores armour")},
    {PLAYER (upgrade_cost, BY_LEVEL), DK_PROPERTY_BETWEEN, 0, MAX_AMOUNT, 0, N_ ("Upgrade price")},
    {PLAYER (normal_attack_length, NUMBER), ADVANCED, 0, MAX_REACH, 0, N_ ("Lightning length")},
    {PLAYER (normal_attack_width, NUMBER), ADVANCED, 0, MAX_REACH, 0, N_ ("Lightning width")},
    {PLAYER (skill_length, NUMBER), ADVANCED, 0, MAX_REACH, 0, N_ ("Fire length")},
    {PLAYER (skill_width, NUMBER), ADVANCED, 0, MAX_REACH, 0, N_ ("Fire width")},
    {PLAYER (attack_gap, NUMBER), ADVANCED, 0, MAX_REACH, 0, N_ ("Gap before its attacks begin")},
    {PLAYER (lightning_waits, BOOLEAN), VARIANT, .label = N_ ("Lightning waits out its seconds"),
     N_ ("Most classic games ignore them")},
    {PLAYER (skill_slow, NUMBER), ADVANCED | VARIES, 0, 1, 0, N_ ("Slowing by its fire")},
    {PLAYER (attack_duration, NUMBER), ADVANCED, 0, MAX_SECONDS, 0, N_ ("Seconds an attack takes"),
     N_ ("The other attack cannot start meanwhile")},
    {PLAYER (burn, NUMBER), ADVANCED, 0, 100, 0, N_ ("Burn"),
     N_ ("The share of the fire’s damage that is dealt again each second")},
    {PLAYER (burn_duration, NUMBER), ADVANCED, 0, MAX_SECONDS, 0, N_ ("Seconds a burn lasts")},
    {PLAYER (respawn_time, NUMBER), ADVANCED, 0, MAX_SECONDS, 0, N_ ("Seconds out when beaten")},
    {PLAYER (pickup_range, NUMBER), ADVANCED, 0, MAX_REACH, 0, N_ ("Reach for coins")},
    {PLAYER (lightning_effects, KINDS), ABILITY, .label = N_ ("Effects of its lightning"),
     OF (EFFECT)},
    {PLAYER (lightning_boosts, KINDS), ABILITY, .label = N_ ("Effects of its lightning on towers"),
     OF (EFFECT)},
    {PLAYER (fire_effects, KINDS), ABILITY, .label = N_ ("Effects of its fire"), OF (EFFECT)},
    {PLAYER (bonuses, RECORDS), ABILITY, PARTS (MAX_PARTS, N_ ("Bonuses")),
     EACH (DkBonus, dk_bonus_fields)},
    {PLAYER (move, RECORDS), ABILITY, PARTS (1, N_ ("Special move")),
     EACH (DkMove, dk_move_fields)},
    {PLAYER (charge, RECORDS), ABILITY, PARTS (1, N_ ("Charged attack")),
     N_ ("Its key is held, and then let go"), EACH (DkCharge, dk_charge_fields)},
    {PLAYER (aims, BOOLEAN), ABILITY, .label = N_ ("Aims apart from its flight"),
     N_ ("It also attacks and dashes at any angle")},
};

static const DkProperty tower[] = {
    {KIND (TOWER, name), LOOK, 0, 0, 0, N_ ("Name")},
    {KIND (TOWER, sprite), DK_PROPERTY_FILE | LOOK, 0, 0, 0, N_ ("Sprite")},
    {TOWER (cost, BY_LEVEL), CLASSIC, 0, MAX_AMOUNT, 50, N_ ("Price")},
    {TOWER (damage, BY_LEVEL), CLASSIC, 0, MAX_AMOUNT, 10, N_ ("Damage")},
    {TOWER (interval, BY_LEVEL), CLASSIC, 0, MAX_SECONDS, 1, N_ ("Seconds between shots")},
    {TOWER (view_range, BY_LEVEL), CLASSIC, 0, MAX_REACH, 3, N_ ("Range"),
     N_ ("In tiles, between centres")},
    {TOWER (upgrade_cost, BY_LEVEL), CLASSIC | DK_PROPERTY_BETWEEN, 0, MAX_AMOUNT, 100,
     N_ ("Upgrade price")},
    {TOWER (splash_radius, BY_LEVEL), VARIES, 0, MAX_REACH, 0, N_ ("Blast radius")},
    {TOWER (slow, BY_LEVEL), VARIES, 0, 1, 0, N_ ("Slowing"), N_ ("The speed taken, from 0 to 1")},
    {TOWER (slow_duration, BY_LEVEL), VARIES, 0, MAX_SECONDS, 2, N_ ("Seconds of slowing")},
    {TOWER (pierce, BOOLEAN), 0, 0, 0, FALSE, N_ ("Pierces"),
     N_ ("Its shot flies through every enemy in line")},
    {TOWER (hits_flying, BOOLEAN), 0, 0, 0, TRUE, N_ ("Reaches flying enemies")},
    {TOWER (levels, INTEGER), ADVANCED | VARIES, 1, DK_N_LEVELS, DK_N_LEVELS,
     N_ ("Number of levels")},
    {TOWER (projectile, TEXT), ADVANCED | LOOK, 0, 0, 0, N_ ("Look of its shots"),
     N_ ("One of arrow, axe, shell, pea, frost and bolt")},
    {TOWER (projectile_speed, BY_LEVEL), ADVANCED | VARIES, 0.1, 1000, 12,
     N_ ("Speed of its shots")},
    {TOWER (restock, NUMBER), ADVANCED, 0, MAX_SECONDS, 0,
     N_ ("Seconds until another can be built")},
    {TOWER (aim, CHOICE), ADVANCED, 0, 0, 0, N_ ("Aims"), NULL, aims},
    {TOWER (on_road, BOOLEAN), ADVANCED, 0, 0, FALSE, N_ ("Stands on the route")},
    {TOWER (hp, BY_LEVEL), ADVANCED, 0, MAX_AMOUNT, 0, N_ ("Health"),
     N_ ("At 0 enemies cannot hurt it")},
    {TOWER (income, BY_LEVEL), ADVANCED, 0, MAX_AMOUNT, 0, N_ ("Income"),
     N_ ("Dropped as sun, to be collected")},
    {TOWER (income_interval, BY_LEVEL), ADVANCED, 0.1, MAX_SECONDS, 5,
     N_ ("Seconds between incomes")},
    {TOWER (damage_type, CHOICE), ABILITY, .label = N_ ("Damage type"), .choices = dk_damage_types},
    {TOWER (delivery, CHOICE), ABILITY, .label = N_ ("Attacks with"),
     N_ ("A straight shot can miss"), dk_deliveries},
    {TOWER (effects, KINDS), ABILITY, .label = N_ ("Effects of a hit"), OF (EFFECT)},
    {TOWER (chain, INTEGER), ABILITY, 0, 20, 0, N_ ("Further enemies that a hit leaps to")},
    {TOWER (chain_range, NUMBER), ADVANCED, 0, MAX_REACH, 2, N_ ("Length of a leap")},
    {TOWER (chain_share, NUMBER), ADVANCED, 0, 1, 0.7, N_ ("Share of damage left after a leap")},
    {TOWER (bonuses, RECORDS), ABILITY, PARTS (MAX_PARTS, N_ ("Bonuses")),
     EACH (DkBonus, dk_bonus_fields)},
    {TOWER (auras, RECORDS), ABILITY, PARTS (MAX_PARTS, N_ ("Auras")),
     EACH (DkAura, dk_aura_fields)},
    {TOWER (soldiers, RECORDS), ABILITY, PARTS (1, N_ ("Soldiers")),
     N_ ("They deal its damage, at a rally point within its range"),
     EACH (DkSoldiers, dk_soldier_fields)},
    {TOWER (blasts, RECORDS), ABILITY, PARTS (MAX_PARTS, N_ ("Blasts when it is built")),
     N_ ("They use it up, like a bomb"), EACH (DkBlast, dk_blast_fields)},
    {TOWER (promotions, KINDS), ABILITY, .label = N_ ("Promotions"),
     N_ ("Each costs that kind’s price"), OF (TOWER)},
};

static const DkProperty enemy[] = {
    {KIND (ENEMY, name), LOOK, 0, 0, 0, N_ ("Name")},
    {KIND (ENEMY, sprite), DK_PROPERTY_FILE | LOOK, 0, 0, 0, N_ ("Sprite")},
    {ENEMY (hp, NUMBER), CLASSIC, 0.001, MAX_AMOUNT, 100, N_ ("Health")},
    {ENEMY (speed, NUMBER), CLASSIC, 0.01, MAX_SPEED, 1, N_ ("Speed"), N_ ("Tiles a second")},
    {ENEMY (damage, NUMBER), CLASSIC, 0, MAX_AMOUNT, 1, N_ ("Damage to the crystal")},
    {ENEMY (bounty, NUMBER), 0, 0, MAX_AMOUNT, 5, N_ ("Bounty")},
    {ENEMY (reward_ratio, NUMBER), CLASSIC, 0, MAX_AMOUNT, 0.3, N_ ("Chance of a coin"),
     N_ ("From 0 to 1")},
    {ENEMY (armour, NUMBER), 0, 0, MAX_AMOUNT, 0, N_ ("Armour"),
     N_ ("Comes off each hit, leaving at least 1")},
    {ENEMY (slow_resist, NUMBER), 0, 0, 1, 0, N_ ("Resistance to slowing"), N_ ("From 0 to 1")},
    {ENEMY (flying, BOOLEAN), 0, 0, 0, FALSE, N_ ("Flies")},
    {ENEMY (boss, BOOLEAN), 0, 0, 0, FALSE, N_ ("Is a boss")},
    {ENEMY (splits_into, KINDS), .label = N_ ("Splits into"), OF (ENEMY)},
    {ENEMY (recover_range, NUMBER), CLASSIC | ADVANCED, -MAX_AMOUNT, MAX_REACH, -1,
     N_ ("Healing range"), N_ ("Negative for no healing; at 0 it heals only itself")},
    {ENEMY (recover_interval, NUMBER), CLASSIC | ADVANCED, -MAX_AMOUNT, MAX_AMOUNT, 5,
     N_ ("Seconds between healings")},
    {ENEMY (recover_intensity, NUMBER), CLASSIC | ADVANCED, 0, MAX_AMOUNT, 0, N_ ("Health healed")},
    {ENEMY (heal_timer, BOOLEAN), VARIANT, .label = N_ ("Waits between healings"),
     N_ ("In most classic games only the priest does; the others heal 60 times a second")},
    {ENEMY (attack_interval, NUMBER), ADVANCED, 0, MAX_SECONDS, 0, N_ ("Seconds between attacks"),
     N_ ("At 0 it never attacks the Dragon or towers")},
    {ENEMY (attack_damage, NUMBER), ADVANCED | NAMESAKE, 0, MAX_AMOUNT, 10, N_ ("Attack damage")},
    {ENEMY (attack_range, NUMBER), ADVANCED | NAMESAKE, 0, MAX_REACH, 0.8, N_ ("Attack range")},
    {ENEMY (resists, RECORDS), ABILITY, PARTS (DK_N_DAMAGE_TYPES, N_ ("Resistances")),
     EACH (DkResistance, dk_resistance_fields)},
    {ENEMY (immune_to, KINDS), ABILITY, .label = N_ ("Immune to"), OF (EFFECT)},
    {ENEMY (effects, KINDS), ABILITY, .label = N_ ("Starts with"), OF (EFFECT)},
    {ENEMY (auras, RECORDS), ABILITY, PARTS (MAX_PARTS, N_ ("Auras")),
     EACH (DkAura, dk_aura_fields)},
    {ENEMY (steals, INTEGER), ABILITY, 0, MAX_AMOUNT, 0,
     N_ ("Coins that it steals at the crystal")},
    {ENEMY (volleys, RECORDS), ABILITY, PARTS (MAX_PARTS, N_ ("Volleys")),
     EACH (DkVolley, dk_volley_fields)},
    {ENEMY (on_death, RECORDS), ABILITY, PARTS (MAX_PARTS, N_ ("Blasts when it dies")),
     EACH (DkBlast, dk_blast_fields)},
    {ENEMY (phases, RECORDS), ABILITY, PARTS (MAX_PARTS, N_ ("Phases")),
     EACH (DkPhase, dk_phase_fields)},
};

static const DkProperty effect[] = {
    {KIND (EFFECT, name), LOOK, 0, 0, 0, N_ ("Name")},
    {KIND (EFFECT, sprite), LOOK, 0, 0, 0, N_ ("Badge")},
    {EFFECT (seconds, NUMBER), 0, 0.1, MAX_SECONDS, 3, N_ ("Seconds that it lasts")},
    {EFFECT (stacking, CHOICE), .label = N_ ("Applied again, it"), .choices = dk_stackings},
    {EFFECT (most, INTEGER), 0, 1, 20, 3, N_ ("Times that it adds up")},
    {EFFECT (damage, NUMBER), 0, -MAX_AMOUNT, MAX_AMOUNT, 0, N_ ("Damage a second"),
     N_ ("Ignores armour. Negative heals")},
    {EFFECT (damage_type, CHOICE), .label = N_ ("Damage type"), .choices = dk_damage_types},
    {EFFECT (speed, NUMBER), 0, 0, MAX_FACTOR, 1, N_ ("Factor on an enemy’s speed")},
    {EFFECT (armour, NUMBER), 0, -MAX_AMOUNT, MAX_AMOUNT, 0, N_ ("Armour added")},
    {EFFECT (damage_taken, NUMBER), 0, 0, MAX_FACTOR, 1, N_ ("Factor on damage taken")},
    {EFFECT (damage_dealt, NUMBER), 0, 0, MAX_FACTOR, 1, N_ ("Factor on damage dealt")},
    {EFFECT (range, NUMBER), 0, 0, MAX_FACTOR, 1, N_ ("Factor on a tower’s range")},
    {EFFECT (rate, NUMBER), 0, 0.1, MAX_FACTOR, 1, N_ ("Factor on a tower’s rate of fire")},
    {EFFECT (shield, NUMBER), 0, 0, MAX_AMOUNT, 0, N_ ("Shield"),
     N_ ("Takes this much damage, and then the effect ends")},
    {EFFECT (stuns, BOOLEAN), .label = N_ ("Stuns")},
    {EFFECT (hides, BOOLEAN), .label = N_ ("Hides"), N_ ("Towers cannot aim at the enemy")},
    {EFFECT (reveals, BOOLEAN), .label = N_ ("Reveals the hidden")},
};

static const DkProperty spell[] = {
    {KIND (SPELL, name), LOOK, 0, 0, 0, N_ ("Name")},
    {KIND (SPELL, sprite), LOOK, 0, 0, 0, N_ ("Badge")},
    {SPELL (cooldown, NUMBER), 0, 0.5, MAX_SECONDS, 30, N_ ("Seconds until it is ready again")},
    {SPELL (cost, INTEGER), 0, 0, MAX_AMOUNT, 0, N_ ("Price")},
    {SPELL (blasts, RECORDS), PARTS (MAX_PARTS, N_ ("Blasts")), EACH (DkBlast, dk_blast_fields)},
};

static const DkProperty level[] = {
    {LEVEL (title, TEXT), DK_PROPERTY_OWN | LOOK, 0, 0, 0, N_ ("Title")},
    {LEVEL (description, TEXT), DK_PROPERTY_LONG_TEXT | LOOK, 0, 0, 0, N_ ("Story")},
    {LEVEL (engine, CHOICE), .label = N_ ("Played by"),
     N_ ("Under classic rules it plays as in a classic game"), dk_engines},
    {LEVEL (mode, CHOICE), 0, 0, 0, 0, N_ ("Mode"), NULL, modes},
    {LEVEL (coins, INTEGER), VARIES, 0, MAX_AMOUNT, 0, N_ ("Coins at the start")},
    {LEVEL (home_hp, INTEGER), VARIES, 1, MAX_AMOUNT, 0, N_ ("Health of the crystal")},
    {LEVEL (dragon, BOOLEAN), VARIES, 0, 0, 0, N_ ("Has a Dragon")},
    {LEVEL (waves_wait, BOOLEAN), VARIANT, 0, 0, TRUE, N_ ("Later waves wait before they start"),
     N_ ("In some classic games only the first does")},
    {LEVEL (slowing, CHOICE), VARIANT, .label = N_ ("Slowing takes"), .choices = slowings},
    {LEVEL (shots_rest, BOOLEAN), VARIANT, 0, 0, TRUE, N_ ("A new shot first moves a tick later"),
     N_ ("As in most classic games")},
    {LEVEL (towers, KINDS), DK_PROPERTY_ALLOWS, .label = N_ ("Towers allowed"), OF (TOWER)},
    {LEVEL (spells, KINDS), DK_PROPERTY_ALLOWS, .label = N_ ("Spells allowed"), OF (SPELL)},
    {LEVEL (events, RECORDS), DK_PROPERTY_OWN | DK_PROPERTY_ON_PAGE,
     PARTS (DK_MAX_EVENTS, N_ ("Events")), EACH (DkLevelEvent, dk_event_fields)},
    {LEVEL (guards, BOOLEAN), .label = N_ ("A guard on each route"),
     N_ ("It clears its route once, when an enemy gets through, and costs a star")},
    {LEVEL (challenge, RECORDS), PARTS (1, N_ ("Challenge")),
     N_ ("A twist in the rules, for players who have won the level"),
     EACH (DkChallenge, dk_challenge_fields)},
    {LEVEL (upgrades, RECORDS), PARTS (DK_MAX_UPGRADES, N_ ("Star upgrades")),
     N_ ("Players buy them for a whole campaign with its stars"),
     EACH (DkUpgrade, dk_upgrade_fields)},
    {LEVEL (music, TEXT), DK_PROPERTY_FILE | LOOK, 0, 0, 0, N_ ("Music")},
    {LEVEL (tileset, TEXT), DK_PROPERTY_FILE | LOOK, 0, 0, 0, N_ ("Tileset")},
    {LEVEL (tile_size, INTEGER), LOOK, 1, 1024, 0, N_ ("Tile size"),
     N_ ("In pixels, in the tileset image")},
    {LEVEL (tile_margin, INTEGER), ADVANCED | LOOK, 0, 1024, 0, N_ ("Margin"),
     N_ ("Pixels around the tiles, in the tileset image")},
    {LEVEL (tile_spacing, INTEGER), ADVANCED | LOOK, 0, 1024, 0, N_ ("Spacing"),
     N_ ("Pixels between the tiles, in the tileset image")},
    {LEVEL (terrains, RECORDS), NO_FORM | LOOK, .label = N_ ("Terrain sets"),
     EACH (DkTerrainSet, dk_terrain_set_fields)},
    {LEVEL (tile_animations, RECORDS), NO_FORM | LOOK, .label = N_ ("Animated tiles"),
     EACH (DkAnimation, dk_animation_fields)},
    {LEVEL (map_notes, RECORDS), NO_FORM | LOOK | DK_PROPERTY_OWN, .label = N_ ("Notes"),
     EACH (DkNote, note_fields)},
    {LEVEL (prompts, PROMPTS), LOOK, 0, 0, 0, N_ ("Prompts"),
     N_ ("Short lessons shown one after another during play")},
    {LEVEL (endless, BOOLEAN), 0, 0, 0, 0, N_ ("Endless"),
     N_ ("After the last wave, ever harder ones follow")},
    {LEVEL (endless_enemies, KINDS), ENDLESS, .label = N_ ("Enemies of endless waves"), OF (ENEMY)},
    {LEVEL (endless_wave_time, NUMBER), ENDLESS, 1, MAX_SECONDS, 0,
     N_ ("Seconds an endless wave lasts")},
    {LEVEL (endless_count, INTEGER), ENDLESS, 1, 1000, 0, N_ ("Enemies in a batch")},
    {LEVEL (endless_count_every, INTEGER), ENDLESS, 1, 1000, 0,
     N_ ("Waves until a batch grows by one")},
    {LEVEL (endless_health, NUMBER), ENDLESS, 0, 1000, 0, N_ ("Health scale to start from")},
    {LEVEL (endless_health_step, NUMBER), ENDLESS, 0.001, 1000, 0,
     N_ ("Health scale added by each wave")},
    {LEVEL (endless_gap, NUMBER), ENDLESS, 0, MAX_SECONDS, 0, N_ ("Seconds between batches")},
    {LEVEL (endless_gap_step, NUMBER), ENDLESS, 0, MAX_SECONDS, 0,
     N_ ("Seconds taken off by each wave")},
    {LEVEL (endless_gap_min, NUMBER), ENDLESS, 0.1, MAX_SECONDS, 0,
     N_ ("Fewest seconds between batches")},
    {LEVEL (endless_rewards, INTEGER), ENDLESS, 0, MAX_AMOUNT, 0,
     N_ ("Reward for an endless wave")},
    {LEVEL (backdrop, CHOICE), ADVANCED | LOOK, .label = N_ ("Picture behind its campaign"),
     .choices = dk_backdrops},
    {LEVEL (suggests, TEXT), ADVANCED | LOOK | DK_PROPERTY_OWN,
     .label = N_ ("Campaign to suggest after a win"), N_ ("The name of its folder")},
    {LEVEL (stars_by, CHOICE), ADVANCED, 0, 0, 0, N_ ("Stars go by"), NULL, star_bases},
    {LEVEL (stars, NUMBERS), ADVANCED, 0, MAX_AMOUNT, 0, N_ ("Bar for two and three stars"),
     N_ ("The share of health left, or the most towers lost")},
    {LEVEL (sell_ratio, NUMBER), ADVANCED, 0, 1, 0, N_ ("Share returned by selling")},
    {LEVEL (early_bonus, NUMBER), ADVANCED, 0, 1000, 0,
     N_ ("Coins for each second skipped by an early call")},
    {LEVEL (drop_value, INTEGER), ADVANCED | VARIES, 0, MAX_AMOUNT, 0,
     N_ ("Worth of a dropped coin")},
    {LEVEL (drop_lifetime, NUMBER), ADVANCED, 0, MAX_SECONDS, 0, N_ ("Seconds until a drop fades")},
    {LEVEL (sky_income, INTEGER), ADVANCED, 0, MAX_AMOUNT, 0, N_ ("Sun from the sky")},
    {LEVEL (sky_interval, NUMBER), ADVANCED, 0.1, MAX_SECONDS, 0,
     N_ ("Seconds between suns from the sky")},
    {LEVEL (kill_score, INTEGER), ADVANCED, 0, MAX_AMOUNT, 0, N_ ("Score for a kill")},
    {LEVEL (easy_health, NUMBER), ADVANCED, 0.01, 100, 0, N_ ("Enemy health scale on easy")},
    {LEVEL (hard_health, NUMBER), ADVANCED, 0.01, 100, 0, N_ ("Enemy health scale on hard")},
    {LEVEL (road_terrain, TILES), ADVANCED | LOOK, 0, 0, 0, N_ ("Road tiles")},
    {LEVEL (unbuildable_terrain, TILES), ADVANCED, 0, 0, 0, N_ ("Terrain that takes no towers")},
    {LEVEL (flat_decorations, TILES), ADVANCED, 0, 0, 0,
     N_ ("Decorations that towers may stand on")},
    {LEVEL (no_build, CELLS), ON_MAP, .label = N_ ("Cells that take no towers")},
    {LEVEL (sites, CELLS), ON_MAP, .label = N_ ("The only cells that take towers")},
    {LEVEL (forks, RECORDS), ON_MAP, .label = N_ ("Shares of forks"), .fields = fork_fields},
    {LEVEL (tunnels, RECORDS), ON_MAP, .label = N_ ("Tunnels"), .fields = tunnel_fields},
};

static const struct {
  const char *key;
  DkScope key_scope;
  const DkProperty *properties;
  guint count;
} sections[DK_N_SECTIONS] = {
    {"basic", DK_SCOPE_PLAIN, basic, G_N_ELEMENTS (basic)},
    {"player", DK_SCOPE_PLAYER_KEY, player, G_N_ELEMENTS (player)},
    {"tower", DK_SCOPE_TOWER_KEY, tower, G_N_ELEMENTS (tower)},
    {"enemy", DK_SCOPE_ENEMY_KEY, enemy, G_N_ELEMENTS (enemy)},
    {"level", DK_SCOPE_PLAIN, level, G_N_ELEMENTS (level)},
    {"effect", DK_SCOPE_PLAIN, effect, G_N_ELEMENTS (effect)},
    {"spell", DK_SCOPE_PLAIN, spell, G_N_ELEMENTS (spell)},
};

int
dk_choice_find (const DkChoice *choices, const char *key)
{
  for (int i = 0; choices[i].key != NULL; i++)
    if (dk_name_equal (DK_SCOPE_PLAIN, choices[i].key, key))
      return i;
  return -1;
}

char *
dk_choices_list (const DkChoice *choices)
{
  GString *list = g_string_new (choices[0].key);

  for (int i = 1; choices[i].key != NULL; i++)
    g_string_append_printf (list, ", %s", choices[i].key);
  return g_string_free (list, FALSE);
}

const char *
dk_section_key (DkSection section)
{
  return sections[section].key;
}

int
dk_section_find (const char *name)
{
  for (int i = 0; i < DK_N_SECTIONS; i++)
    if (dk_name_equal (DK_SCOPE_SECTION, sections[i].key, name))
      return i;
  return -1;
}

DkScope
dk_section_key_scope (DkSection section)
{
  return sections[section].key_scope;
}

DkScope
dk_section_kind_scope (DkSection section)
{
  return section == DK_SECTION_ENEMY ? DK_SCOPE_ENEMY_KIND : DK_SCOPE_PLAIN;
}

const DkProperty *
dk_properties (DkSection section, guint *count)
{
  *count = sections[section].count;
  return sections[section].properties;
}

const DkProperty *
dk_property_find (DkSection section, const char *key)
{
  for (guint i = 0; i < sections[section].count; i++)
    if (dk_name_equal (sections[section].key_scope, sections[section].properties[i].key, key))
      return &sections[section].properties[i];
  return NULL;
}

char *
dk_property_path (const DkProperty *property, const char *kind)
{
  const char *section = sections[property->section].key;

  return kind != NULL ? g_strjoin (".", section, kind, property->key, NULL)
                      : g_strjoin (".", section, property->key, NULL);
}

GVariant *
dk_property_fallback (const DkProperty *property)
{
  switch (property->type) {
  case DK_VALUE_NUMBER:
  case DK_VALUE_INTEGER:
  case DK_VALUE_TILE:
    return g_variant_new_double (property->fallback);
  case DK_VALUE_BY_LEVEL:
  case DK_VALUE_NUMBERS:
    return g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, &property->fallback, 1,
                                      sizeof (double));
  case DK_VALUE_BOOLEAN:
    return g_variant_new_boolean (property->fallback != 0);
  case DK_VALUE_TEXT:
  case DK_VALUE_KIND:
    return g_variant_new_string ("");
  case DK_VALUE_CHOICE:
    return g_variant_new_string (property->choices[0].key);
  case DK_VALUE_TILES:
    return g_variant_new ("ai", NULL);
  case DK_VALUE_KINDS:
    return g_variant_new ("as", NULL);
  case DK_VALUE_CELLS:
    return g_variant_new ("a(ii)", NULL);
  case DK_VALUE_PROMPTS:
    return g_variant_new ("a(iss)", NULL);
  case DK_VALUE_CELL:
    return g_variant_new ("(ii)", 0, 0);
  case DK_VALUE_REGION:
    return g_variant_new ("(iiii)", 0, 0, 1, 1);
  case DK_VALUE_RECORD:
    return g_variant_new ("a{sv}", NULL);
  case DK_VALUE_RECORDS:
    return g_variant_new ("aa{sv}", NULL);
  }
  g_assert_not_reached ();
}
