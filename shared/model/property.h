/* The table of every key that config.json knows. It drives reading, writing, the range checks
 * and the editor's forms: a new property is one row here and one field in rules.h. */
#pragma once

#include "model/spelling.h"

/* Levels of a tower kind, and of the Dragon. */
#define DK_N_LEVELS 10

typedef enum {
  DK_SECTION_BASIC,
  DK_SECTION_PLAYER,
  DK_SECTION_TOWER, /* has kinds */
  DK_SECTION_ENEMY, /* has kinds */
  DK_SECTION_LEVEL,
  DK_SECTION_EFFECT, /* has kinds */
  DK_SECTION_SPELL,  /* has kinds */
  DK_N_SECTIONS,
} DkSection;

/* With the type of the GVariant that holds a value, and the field that it resolves to. */
typedef enum {
  DK_VALUE_NUMBER,   /* "d"; double */
  DK_VALUE_INTEGER,  /* "d", whole; int */
  DK_VALUE_BY_LEVEL, /* "ad", not empty, a short array repeats its last value; double[10] */
  DK_VALUE_BOOLEAN,  /* "b"; gboolean */
  DK_VALUE_TEXT,     /* "s"; const char *, never NULL */
  DK_VALUE_CHOICE,   /* "s", the key of one of `choices`; its index as an int */
  DK_VALUE_NUMBERS,  /* "ad"; GVariant * */
  DK_VALUE_TILES,    /* "ai"; DkTiles */
  DK_VALUE_KIND,     /* "s", a kind of `refers`, or empty; DkReference */
  DK_VALUE_KINDS,    /* "as", kinds of `refers`; DkReferences */
  DK_VALUE_CELLS,    /* "a(ii)", x and y; GVariant * */
  DK_VALUE_PROMPTS,  /* "a(iss)": wave (from 1), key in dk_prompt_goals, text; GVariant * */
  DK_VALUE_CELL,     /* "(ii)"; DkCell */
  DK_VALUE_REGION,   /* "(iiii)": x, y, width and height; DkRegion */
  DK_VALUE_TILE,     /* "d", a tile's id; int */
  DK_VALUE_RECORD,   /* "a{sv}": those of `fields` that are set; see record.h */
  DK_VALUE_RECORDS,  /* "aa{sv}", up to `max` of those; DkRecords, or without a `size` GVariant * */
} DkValueType;

typedef enum {
  DK_PROPERTY_CLASSIC = 1 << 0,       /* classic games read it */
  DK_PROPERTY_OWN = 1 << 1,           /* never inherited from a campaign */
  DK_PROPERTY_FILE = 1 << 2,          /* may name one of the level's assets */
  DK_PROPERTY_ADVANCED = 1 << 3,      /* forms keep it out of the way */
  DK_PROPERTY_BETWEEN = 1 << 4,       /* by level, but for the 9 steps between the 10 levels */
  DK_PROPERTY_LONG_TEXT = 1 << 5,     /* sentences, not a name */
  DK_PROPERTY_ENDLESS = 1 << 6,       /* matters only with `level.endless` */
  DK_PROPERTY_LOOK = 1 << 7,          /* makes no difference to how a game goes */
  DK_PROPERTY_ON_MAP = 1 << 8,        /* edited on the map, which also holds it in memory */
  DK_PROPERTY_NO_FORM = 1 << 16,      /* edited by other means than a form */
  DK_PROPERTY_NEEDED = 1 << 9,        /* a record cannot do without it */
  DK_PROPERTY_PART = 1 << 10,         /* one of a kind's abilities, which forms show together */
  DK_PROPERTY_ALLOWS = 1 << 11,       /* lists the kinds that players may use */
  DK_PROPERTY_ON_PAGE = 1 << 12,      /* has a page of its own in the editor */
  DK_PROPERTY_VARIES = 1 << 13,       /* classic games have it in their code, and differ in it */
  DK_PROPERTY_ONLY_CLASSIC = 1 << 14, /* means nothing under our own rules */
  DK_PROPERTY_NAMESAKE = 1 << 15,     /* some classic games have a key of their own by this name */
  DK_PROPERTY_OR_ANY = 1 << 17,       /* names a kind, or else stands for any */
} DkPropertyFlags;

/* The rules that a level is played by. */
typedef enum {
  DK_ENGINE_DRAGONKEEP,
  DK_ENGINE_CLASSIC,
} DkEngine;

typedef struct {
  const char *key, *label; /* the label is untranslated */
} DkChoice;

typedef struct DkProperty {
  DkSection section;
  const char *key;
  DkValueType type;
  gsize offset; /* in the section's struct of rules.h */
  DkPropertyFlags flags;
  double min, max;          /* of each number */
  double fallback;          /* for a new kind; other defaults are in the built-in config.json */
  const char *label, *help; /* untranslated; help may be NULL */
  const DkChoice *choices;  /* ends with a NULL key */
  const struct DkProperty *fields; /* of a record; ends with a NULL key */
  gsize size;                      /* of the struct that a record resolves to */
  DkSection refers;
  /* Of a field: a bit for each choice in its record's first field that uses it. 0 for all. */
  guint used_by;
} DkProperty;

/* Keys and labels by DkEngine. Ends with a NULL key. */
extern const DkChoice dk_engines[];

/* The pictures behind a campaign's levels. The first goes by the mode. */
extern const DkChoice dk_backdrops[];
/* Keys and labels by DkDirection; the first is "any". Ends with a NULL key. */
extern const DkChoice dk_directions[];

/* What a prompt waits for, in the order of DkPromptGoal. Ends with a NULL key. */
extern const DkChoice dk_prompt_goals[];

typedef enum {
  DK_PROMPT_READ, /* nothing: it goes after a few seconds */
  DK_PROMPT_BUILD,
  DK_PROMPT_UPGRADE,
  DK_PROMPT_FLY,
  DK_PROMPT_LIGHTNING,
  DK_PROMPT_FIRE,
  DK_PROMPT_COLLECT,
} DkPromptGoal;

/* The index of @key, in any spelling, or -1. */
int dk_choice_find (const DkChoice *choices, const char *key);

/* The keys with commas between them, for messages. */
char *dk_choices_list (const DkChoice *choices);

const char *dk_section_key (DkSection section);
/* The section that @name spells, or -1. */
int dk_section_find (const char *name);
DkScope dk_section_key_scope (DkSection section);
DkScope dk_section_kind_scope (DkSection section);

static inline gboolean
dk_section_has_kinds (DkSection section)
{
  return section >= DK_SECTION_TOWER && section != DK_SECTION_LEVEL;
}

#define DK_FOR_KIND_SECTIONS(section)                                                              \
  for (DkSection section = DK_SECTION_TOWER; (section) < DK_N_SECTIONS;                            \
       (section) += 1 + ((section) == DK_SECTION_ENEMY))

/* The properties of @section, in the order that forms show them. */
const DkProperty *dk_properties (DkSection section, guint *count);

/* The property that @key spells, or NULL. */
const DkProperty *dk_property_find (DkSection section, const char *key);

/* "tower.archer.cost", or "level.coins" for a NULL @kind. */
char *dk_property_path (const DkProperty *property, const char *kind);

/* The value that holds where no config sets one. Floating. */
GVariant *dk_property_fallback (const DkProperty *property);
