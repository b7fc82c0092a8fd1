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
  GtkLabel *with_dragon, *without_dragon;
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

  dk_container_clear (GTK_WIDGET (self->win_rates));
  for (int i = 0; i < DK_N_PLAYERS; i++)
    add_bar (self->win_rates, i, NULL, _ (players[i][0]), _ (players[i][1]), balance->win_rates[i]);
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

static void
show_remarks (DkReportView *self, const GPtrArray *remarks)
{
  dk_container_clear (self->remarks);
  for (guint i = 0; i < remarks->len; i++) {
    GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
    GtkWidget *text = dk_text_new (remarks->pdata[i], NULL);

    gtk_widget_set_hexpand (text, TRUE);
    gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", "•", "yalign", 0.0, NULL));
    gtk_box_append (line, text);
    gtk_box_append (GTK_BOX (self->remarks), GTK_WIDGET (line));
  }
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
