/* The cards of the balance report. */
#include "ui/balance/report.h"

#include "ui/widgets/chart.h"
#include "ui/widgets/portraits.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _DkReportView {
  GtkBox parent_instance;

  GtkWidget *remarks, *dragon_card, *by_wave;
  GtkLabel *with_dragon, *without_dragon, *forgiveness, *playtests;
  GtkGrid *win_rates, *shares;
  GtkPicture *picture;
  DkChart *demand, *pressure, *leaks, *coins;
};

G_DEFINE_FINAL_TYPE (DkReportView, dk_report_view, GTK_TYPE_BOX)

/* @picture and @help may be NULL. */
static void
add_bar (GtkGrid *grid, int row, GdkPaintable *picture, const char *name, const char *help,
         double share)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", CLAMP (share, 0.0, 1.0),
                                 "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 4, NULL);

  dk_widget_describe (bar, name);
  dk_label_printf (GTK_LABEL (value), _ ("%.0f%%"), share * 100);
  if (picture != NULL)
    gtk_grid_attach (grid, dk_portrait_image_new (picture, 24), 0, row, 1, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "max-width-chars", 18, "tooltip-text", help,
                                 NULL),
                   1, row, 1, 1);
  gtk_grid_attach (grid, bar, 2, row, 1, 1);
  gtk_grid_attach (grid, value, 3, row, 1, 1);
}

static void
show_win_rates (DkReportView *self, const DkBalance *balance)
{
  static const char *const players[DK_N_PLAYERS][2] = {
      [DK_PLAYER_CARELESS] = {N_ ("Careless"), N_ ("Buys at random, near the routes")},
      [DK_PLAYER_GREEDY] = {N_ ("Greedy"), N_ ("Follows the advisor, and never upgrades")},
      [DK_PLAYER_EXPERT] = {N_ ("Expert"), N_ ("Follows the best plan found")},
  };
  g_autofree char *forgiveness = dk_forgiveness_describe (balance->forgiveness);

  dk_container_clear (GTK_WIDGET (self->win_rates));
  for (int i = 0; i < DK_N_SKILLS; i++) {
    const DkSkillPoint *point = &balance->skill_curve[i];
    g_autofree char *name = g_strdup_printf (_ ("Skill %.0f"), 100 * point->skill);
    GtkWidget *fall = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                                    (const char *[]){"dim-label", "caption", NULL}, NULL);

    add_bar (self->win_rates, i, NULL, name,
             _ ("Less skill reacts later, picks worse sites and knows only the next wave"),
             point->win_rate);
    if (point->usual_wave >= 0)
      dk_label_printf (GTK_LABEL (fall), _ ("falls in wave %d"), point->usual_wave + 1);
    gtk_grid_attach (self->win_rates, fall, 4, i, 1, 1);
  }
  for (int i = 0; i < DK_N_PLAYERS; i++)
    add_bar (self->win_rates, DK_N_SKILLS + i, NULL, _ (players[i][0]), _ (players[i][1]),
             balance->win_rates[i]);
  gtk_label_set_text (self->forgiveness, forgiveness);
  gtk_widget_set_visible (GTK_WIDGET (self->forgiveness), balance->solution->won);
}

void
dk_report_view_show_playtests (DkReportView *self, const GArray *playtests)
{
  int wins = 0, fall = 0;

  for (guint i = 0; i < playtests->len; i++) {
    const DkStatus *status = &g_array_index (playtests, DkStatus, i);

    wins += status->outcome == DK_OUTCOME_WON;
    fall = status->outcome == DK_OUTCOME_LOST ? status->waves_started : fall;
  }
  if (playtests->len == 0)
    gtk_label_set_text (self->playtests, _ ("Your own play-tests will show here."));
  else if (fall == 0)
    dk_label_printf (self->playtests, _ ("Your play-tests: %d of %u won."), wins, playtests->len);
  else
    dk_label_printf (self->playtests,
                     _ ("Your play-tests: %d of %u won; the last loss was in wave %d."), wins,
                     playtests->len, fall);
}

static void
show_shares (DkReportView *self, const DkLevel *level, const DkAnalysis *analysis)
{
  const DkRules *rules = level->rules;
  double total = MAX (analysis->total_damage, 1);
  int row = 0;

  dk_container_clear (GTK_WIDGET (self->shares));
  for (int i = 0; i < rules->n_towers; i++) {
    const DkTowerKind *tower = &rules->towers[i];

    if (tower->kind.obtainable && (tower->damage[0] > 0 || analysis->tower_damage[i] > 0))
      add_bar (self->shares, row++,
               dk_portrait_of_sprite (level, DK_SECTION_TOWER, tower->kind.sprite),
               dk_kind_label (&tower->kind), NULL, analysis->tower_damage[i] / total);
  }
  if (rules->level.dragon)
    add_bar (self->shares, row, dk_portrait_of_sprite (level, DK_SECTION_PLAYER, "dragon"),
             _ ("Dragon"), NULL, analysis->dragon_damage / total);
}

static GtkWidget *
new_remark (const DkRemark *remark, int index)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkBox *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  g_autofree char *fix = dk_remark_describe_fix (remark);

  gtk_box_append (texts, dk_text_new (remark->text, NULL));
  gtk_box_append (texts, dk_text_new (fix, "dim-label"));
  gtk_box_append (line, GTK_WIDGET (texts));
  if (remark->fixed != NULL)
    gtk_box_append (line, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Apply Fix"), "valign",
                                        GTK_ALIGN_CENTER, "tooltip-text", fix, "action-target",
                                        g_variant_new_int32 (index), "action-name", "balance.apply",
                                        NULL));
  return GTK_WIDGET (line);
}

static void
show_remarks (DkReportView *self, const GPtrArray *remarks)
{
  dk_container_clear (self->remarks);
  for (guint i = 0; i < remarks->len; i++)
    gtk_box_append (GTK_BOX (self->remarks), new_remark (remarks->pdata[i], (int) i));
  if (remarks->len == 0)
    gtk_box_append (GTK_BOX (self->remarks), dk_text_new (_ ("Nothing stands out."), "dim-label"));
}

static void
show_verdict (GtkLabel *label, const DkSolution *solution)
{
  g_autofree char *text = dk_solution_describe (solution);

  if (solution->won)
    dk_label_printf (label, _ ("%s (difficulty %d)"), text, solution->difficulty);
  else
    gtk_label_set_text (label, text);
}

static void
on_wave_picked (DkReportView *self, int wave)
{
  DkChart *charts[] = {self->demand, self->pressure, self->leaks, self->coins};

  for (guint i = 0; i < G_N_ELEMENTS (charts); i++)
    dk_chart_mark (charts[i], wave);
}

static void
show_waves (DkReportView *self, const DkBalance *balance)
{
  guint count = balance->analysis->waves->len;
  const DkWaveAnalysis *waves = (const DkWaveAnalysis *) balance->analysis->waves->data;
  g_autofree double *values = g_new (double, count);

  for (guint i = 0; i < count; i++)
    values[i] = g_array_index (balance->demands, double, i) / 100;
  dk_chart_set_values (self->demand, values, count);
  for (guint i = 0; i < count; i++)
    values[i] = waves[i].pressure;
  dk_chart_set_values (self->pressure, values, count);
  for (guint i = 0; i < count; i++)
    values[i] = waves[i].leaks;
  dk_chart_set_values (self->leaks, values, count);
  for (guint i = 0; i < count; i++)
    values[i] = (double) waves[i].coins;
  dk_chart_set_values (self->coins, values, count);
  on_wave_picked (self, balance->solution->won ? -1 : balance->solution->stopped_by);
  gtk_widget_set_visible (self->by_wave, count > 0);
}

void
dk_report_view_show (DkReportView *self, const DkReport *report)
{
  const DkBalance *balance = report->balance;

  show_remarks (self, balance->remarks);
  show_win_rates (self, balance);
  show_shares (self, dk_board_get_level (report->board), balance->analysis);
  show_waves (self, balance);
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (report->picture));
  gtk_widget_set_visible (self->dragon_card, balance->without_dragon != NULL);
  if (balance->without_dragon != NULL) {
    show_verdict (self->with_dragon, balance->solution);
    show_verdict (self->without_dragon, balance->without_dragon);
  }
}

static void
dk_report_view_class_init (DkReportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  dk_pages_init ();
  g_type_ensure (DK_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class, DK_RESOURCES "balance/report-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DkReportView, remarks);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, dragon_card);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, by_wave);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, with_dragon);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, without_dragon);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, win_rates);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, forgiveness);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, playtests);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, shares);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, picture);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, demand);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, pressure);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, leaks);
  gtk_widget_class_bind_template_child (widget_class, DkReportView, coins);
  gtk_widget_class_bind_template_callback (widget_class, on_wave_picked);
}

static void
dk_report_view_init (DkReportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
