#include "model/abilities.h"
#include "model/rows.h"

const DkChoice dk_damage_types[] = {
    {"physical", N_ ("Physical")},
    {"magic", N_ ("Magic")},
    {"fire", N_ ("Fire")},
    {"frost", N_ ("Frost")},
    {"poison", N_ ("Poison")},
    {"lightning", N_ ("Lightning")},
    {NULL},
};
const DkChoice dk_sides[] = {{"enemies", N_ ("Enemies")}, {"towers", N_ ("Towers")}, {NULL}};
const DkChoice dk_deliveries[] = {{"homing", N_ ("Homing shot")},
                                  {"straight", N_ ("Straight shot")},
                                  {"beam", N_ ("Beam")},
                                  {"loose", N_ ("Shot that flies on")},
                                  {NULL}};
const DkChoice dk_stackings[] = {{"refresh", N_ ("Starts over")},
                                 {"extend", N_ ("Lasts longer")},
                                 {"stack", N_ ("Grows stronger")},
                                 {NULL}};
const DkChoice dk_soldier_looks[] = {{"footman", N_ ("Footman")},
                                     {"paladin", N_ ("Paladin")},
                                     {"berserker", N_ ("Berserker")},
                                     {NULL}};

const DkProperty dk_blast_fields[] = {
    {MEMBER (DkBlast, on, CHOICE), .label = N_ ("Acts on"), .choices = dk_sides},
    {MEMBER (DkBlast, radius, NUMBER), 0, 0, MAX_REACH, 1.5, N_ ("Radius")},
    {MEMBER (DkBlast, damage, NUMBER), 0, 0, MAX_AMOUNT, 0, N_ ("Damage")},
    {MEMBER (DkBlast, damage_type, CHOICE), .label = N_ ("Damage type"),
     .choices = dk_damage_types},
    {MEMBER (DkBlast, effects, KINDS), .label = N_ ("Effects"), OF (EFFECT)},
    {MEMBER (DkBlast, delay, NUMBER), 0, 0, MAX_SECONDS, 0, N_ ("Seconds of warning")},
    {0},
};

const DkProperty dk_aura_fields[] = {
    {MEMBER (DkAura, on, CHOICE), .label = N_ ("Acts on"), .choices = dk_sides},
    {MEMBER (DkAura, radius, NUMBER), 0, 0, MAX_REACH, 2.5, N_ ("Radius")},
    {MEMBER (DkAura, effects, KINDS), .label = N_ ("Effects"), OF (EFFECT)},
    {0},
};

const DkProperty dk_bonus_fields[] = {
    {MEMBER (DkBonus, against, KIND), DK_PROPERTY_NEEDED, .label = N_ ("Against enemies with"),
     OF (EFFECT)},
    {MEMBER (DkBonus, factor, NUMBER), 0, 0, MAX_FACTOR, 2, N_ ("Factor on damage")},
    {0},
};

const DkProperty dk_resistance_fields[] = {
    {MEMBER (DkResistance, type, CHOICE), .label = N_ ("Damage type"), .choices = dk_damage_types},
    {MEMBER (DkResistance, share, NUMBER), 0, -MAX_FACTOR, 1, 0.5, N_ ("Share resisted"),
     N_ ("1 is immune, and −1 takes double")},
    {0},
};

const DkProperty dk_soldier_fields[] = {
    {MEMBER (DkSoldiers, count, INTEGER), 0, 1, MAX_PARTS, 3, N_ ("How many")},
    {MEMBER (DkSoldiers, look, CHOICE), DK_PROPERTY_LOOK, .label = N_ ("Look"),
     .choices = dk_soldier_looks},
    {MEMBER (DkSoldiers, hp, BY_LEVEL), 0, 1, MAX_AMOUNT, 60, N_ ("Health")},
    {MEMBER (DkSoldiers, armour, NUMBER), 0, 0, MAX_AMOUNT, 0, N_ ("Armour")},
    {MEMBER (DkSoldiers, respawn_time, NUMBER), 0, 0.5, MAX_SECONDS, 10,
     N_ ("Seconds out when beaten")},
    {0},
};

const DkProperty dk_phase_fields[] = {
    {MEMBER (DkPhase, at, NUMBER), 0, 0, 1, 0.5, N_ ("At this share of its health")},
    {MEMBER (DkPhase, becomes, KIND), .label = N_ ("Becomes"), N_ ("With that kind’s full health"),
     OF (ENEMY)},
    {MEMBER (DkPhase, summons, KINDS), .label = N_ ("Summons"), OF (ENEMY)},
    {MEMBER (DkPhase, effects, KINDS), .label = N_ ("Gains"), OF (EFFECT)},
    {MEMBER (DkPhase, attacks, RECORDS), .max = MAX_PARTS, .label = N_ ("Attacks"),
     EACH (DkBlast, dk_blast_fields)},
    {0},
};

const DkProperty dk_move_fields[] = {
    {MEMBER (DkMove, cooldown, NUMBER), 0, 0.5, MAX_SECONDS, 8,
     N_ ("Seconds until it is ready again")},
    {MEMBER (DkMove, dash, NUMBER), 0, 0, MAX_REACH, 0, N_ ("Tiles that it dashes")},
    {MEMBER (DkMove, blasts, RECORDS), .max = MAX_PARTS, .label = N_ ("Blasts"),
     N_ ("Where the dash ends"), EACH (DkBlast, dk_blast_fields)},
    {0},
};

const DkProperty dk_charge_fields[] = {
    {MEMBER (DkCharge, seconds, NUMBER), 0, 0.1, MAX_SECONDS, 1, N_ ("Seconds that it is held")},
    {MEMBER (DkCharge, cooldown, NUMBER), 0, 0.5, MAX_SECONDS, 8,
     N_ ("Seconds until it is ready again")},
    {MEMBER (DkCharge, reach, NUMBER), 0, 0, MAX_REACH, 2.5, N_ ("Tiles ahead that it lands")},
    {MEMBER (DkCharge, blasts, RECORDS), .max = MAX_PARTS, .label = N_ ("Blasts"),
     EACH (DkBlast, dk_blast_fields)},
    {0},
};

static const DkChoice volley_aims[] = {{"dragon", N_ ("The Dragon")},
                                       {"tower", N_ ("The nearest tower")},
                                       {"self", N_ ("Its own place")},
                                       {NULL}};

const DkProperty dk_volley_fields[] = {
    {MEMBER (DkVolley, at, CHOICE), .label = N_ ("Aimed at"), .choices = volley_aims},
    {MEMBER (DkVolley, every, NUMBER), 0, 0.5, MAX_SECONDS, 5, N_ ("Seconds between them")},
    {MEMBER (DkVolley, range, NUMBER), 0, 0, MAX_REACH, 5, N_ ("Range"),
     .used_by = 1U << DK_VOLLEY_AT_DRAGON | 1U << DK_VOLLEY_AT_TOWER},
    {MEMBER (DkVolley, blasts, RECORDS), .max = MAX_PARTS, .label = N_ ("Blasts"),
     N_ ("Those on towers hurt the Dragon and soldiers too"), EACH (DkBlast, dk_blast_fields)},
    {0},
};
