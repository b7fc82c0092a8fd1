#include "ui/rules/overviews.h"

#include "sim/proving.h"
#include "ui/widgets/number.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_DEPTH 6
#define MOST_BRANCHES 40

static GtkWidget *
new_link (const DkLevel *level, DkSection section, int index)
{
  const DkKind *kind = dk_kinds_get (level->rules, section, index);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box),
                  dk_portrait_image_new (dk_portrait_of_sprite (level, section, kind->sprite), 24));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", dk_kind_label (kind), "ellipsize",
                                PANGO_ELLIPSIZE_END, "width-chars",
                                (int) MIN (g_utf8_strlen (dk_kind_label (kind), -1), 13), "xalign",
                                0.0, NULL));
  gtk_widget_add_css_class (button, "chip");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(is)", section, kind->key);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "rules.show-kind");
  return button;
}

static int
find_root (const DkRules *rules, int tower)
{
  for (int depth = 0, other = 0; depth < MOST_DEPTH && other < rules->n_towers; other++)
    if (dk_references_contain (rules->towers[other].promotions, tower)) {
      tower = other;
      other = -1;
      depth++;
    }
  return tower;
}

typedef struct {
  GtkBox *box;
  const DkLevel *level;
  int current, count;
} Tree;

/* @above are the lines that pass it on the left, and @joint its own. */
static void
add_branch (Tree *tree, int tower, const char *above, const char *joint, int depth)
{
  const DkTowerKind *kind = &tree->level->rules->towers[tower];
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0),
            *link = new_link (tree->level, DK_SECTION_TOWER, tower);
  g_autofree char *lines = g_strconcat (above, joint, NULL),
                  *price = dk_number_format (kind->cost[0]);
  g_autofree char *below = g_strconcat (above,
                                        depth == 0                  ? ""
                                        : g_str_equal (joint, " └") ? "  "
                                                                    : " │",
                                        NULL);

  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", lines, "css-classes",
                                               (const char *[]){"tree-lines", NULL}, NULL));
  gtk_box_append (GTK_BOX (row), link);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", price, "hexpand", TRUE,
                                               "xalign", 1.0, NULL));
  dk_widget_set_class (link, "accent", tower == tree->current);
  gtk_box_append (tree->box, row);
  for (int i = 0; i < kind->promotions.count && depth < MOST_DEPTH && tree->count++ < MOST_BRANCHES;
       i++)
    if (kind->promotions.kinds[i] >= 0)
      add_branch (tree, kind->promotions.kinds[i], below,
                  i + 1 < kind->promotions.count ? " ├" : " └", depth + 1);
}

void
dk_promotion_tree_fill (GtkBox *box, const DkLevel *level, int tower)
{
  const int root = find_root (level->rules, tower);

  dk_container_clear (GTK_WIDGET (box));
  if (level->rules->towers[root].promotions.count == 0)
    return;
  gtk_box_append (box, dk_text_new (_ ("Promotions"), "heading"));
  add_branch (&(Tree){box, level, tower}, root, "", "", 0);
}

static void
add_cell (GtkGrid *grid, int column, int row, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "hexpand", TRUE, "wrap", row == 0,
                    "max-width-chars", 8, "justify", GTK_JUSTIFY_RIGHT, NULL);

  dk_widget_set_class (label, "caption-heading", row == 0);
  gtk_widget_add_css_class (label, "numeric");
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

#define N_COLUMNS 7

/* Against the first walker and the first flier of the rules; NAN for what cannot be told. */
static void
measure_tower (const DkRules *rules, const DkBoard *ground, int index, double *numbers)
{
  const DkTowerKind *tower = &rules->towers[index];
  DkWorth worths[2] = {{NAN, NAN}, {NAN, NAN}};

  for (int enemy = 0; ground != NULL && enemy < rules->n_enemies; enemy++)
    if (isnan (worths[rules->enemies[enemy].flying].fire))
      worths[rules->enemies[enemy].flying] = dk_proving_measure (ground, index, 0, enemy);
  memcpy (numbers,
          (double[N_COLUMNS]){tower->cost[0], tower->view_range[0], tower->damage[0],
                              worths[0].fire, worths[1].fire,
                              worths[0].fire / MAX (1, tower->cost[0]),
                              round (100 * (double) worths[0].help)},
          N_COLUMNS * sizeof *numbers);
}

static void
measure_enemy (const DkEnemyKind *enemy, double *numbers)
{
  memcpy (numbers,
          (double[N_COLUMNS]){enemy->hp, enemy->speed, enemy->armour, enemy->damage, enemy->bounty,
                              enemy->hp * enemy->speed,
                              enemy->bounty > 0 ? enemy->hp / enemy->bounty : NAN},
          N_COLUMNS * sizeof *numbers);
}

void
dk_comparison_fill (GtkBox *box, const DkLevel *level, DkSection section)
{
  static const char *const headings[2][N_COLUMNS] = {
      {N_ ("Health"), N_ ("Speed"), N_ ("Armour"), N_ ("Damage to the crystal"), N_ ("Bounty"),
       N_ ("Health × speed"), N_ ("Health for each coin")},
      {N_ ("Price"), N_ ("Range"), N_ ("Damage"), N_ ("Damage a second"), N_ ("Against fliers"),
       N_ ("For each coin"), N_ ("Added to a neighbour’s damage, in %")}};
  const gboolean towers = section == DK_SECTION_TOWER;
  g_autoptr (DkBoard) ground = towers ? dk_proving_new_checked (level) : NULL;
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "name", "rules.comparison", NULL);

  dk_container_clear (GTK_WIDGET (box));
  for (int column = 0; column < N_COLUMNS; column++)
    add_cell (grid, column + 1, 0, _ (headings[towers][column]));
  for (int i = 0; i < dk_kinds_count (level->rules, section); i++) {
    double numbers[N_COLUMNS];

    if (dk_kinds_get (level->rules, section, i)->absent)
      continue;
    if (towers)
      measure_tower (level->rules, ground, i, numbers);
    else
      measure_enemy (&level->rules->enemies[i], numbers);
    gtk_grid_attach (grid, new_link (level, section, i), 0, i + 1, 1, 1);
    for (int column = 0; column < N_COLUMNS; column++) {
      const double unit = fabs (numbers[column]) < 10 ? 100 : 1;
      g_autofree char *text = isnan (numbers[column])
                                  ? g_strdup ("–")
                                  : dk_number_format (round (numbers[column] * unit) / unit + 0.0);

      add_cell (grid, column + 1, i + 1, text);
    }
  }
  gtk_box_append (box, GTK_WIDGET (grid));
}
