/* The advisor button: keeps the tower advisor's heat map and picks on the map while it is on. */
#include "ui/balance/advisor-button.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/toasts.h"

#include "core/task.h"
#include "play/players/advisor.h"
#include "ui/widgets/number.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define USUAL_BUDGET 500
#define QUIET_MS 120

#define DK_TYPE_ADVISOR_BUTTON (dk_advisor_button_get_type ())
G_DECLARE_FINAL_TYPE (DkAdvisorButton, dk_advisor_button, DK, ADVISOR_BUTTON, GtkBox)

typedef struct {
  int kind;
  DkFavour favour;
  gint64 budget;
} Question;

typedef struct {
  GArray *scores, *picks;
} Advice;

struct _DkAdvisorButton {
  GtkBox parent_instance;

  DkDocument *document;
  DkTask *task;
  const char *tower; /* interned; NULL before any choice */
  gboolean asked;    /* by the user, who is told if there is no answer */
  GPtrArray *offers; /* the keys of the kinds in the menu */
  gboolean showing;

  GtkToggleButton *toggle;
  GtkDropDown *kind, *favour;
  GtkWidget *budget;
};

G_DEFINE_FINAL_TYPE (DkAdvisorButton, dk_advisor_button, GTK_TYPE_BOX)

static void
advice_free (gpointer data)
{
  Advice *advice = data;

  g_array_unref (advice->scores);
  g_array_unref (advice->picks);
  g_free (advice);
}

static gpointer
advise (DkLevel *level, gconstpointer choice, const DkJob *job, GError **error)
{
  const Question *question = choice;
  guint cells = level->map->width * level->map->height;

  /* The waves make no difference to it, so they need not be there yet. */
  dk_level_set_waves (level, dk_waves_new ());
  dk_level_set (level, DK_SECTION_LEVEL, NULL, "endless", g_variant_new_boolean (TRUE));
  dk_level_set (level, DK_SECTION_LEVEL, NULL, "endless_enemies",
                g_variant_new_strv (&level->rules->enemies[0].kind.key, 1));

  g_autoptr (DkBoard) board = dk_board_new (level, error);
  if (board == NULL)
    return NULL;

  g_autoptr (DkAdvisor) advisor = dk_advisor_new (board, question->kind, question->favour);
  Advice *advice = g_new (Advice, 1);
  advice->scores = g_array_append_vals (g_array_sized_new (FALSE, FALSE, sizeof (gint64), cells),
                                        dk_advisor_get_scores (advisor), cells);
  advice->picks = dk_advisor_spend (advisor, question->budget);
  return advice;
}

static void
clear_map (DkAdvisorButton *self)
{
  if (dk_document_get_overlays (self->document)->scores != NULL)
    dk_document_set_advice (self->document, NULL, NULL);
}

static void
on_advised (gpointer owner, gpointer result, const GError *error)
{
  DkAdvisorButton *self = owner;
  g_autofree Advice *advice = result;

  if (advice != NULL)
    dk_document_set_advice (self->document, advice->scores, advice->picks);
  else
    clear_map (self);
  if (advice == NULL && self->asked)
    dk_ui_toast (GTK_WIDGET (self), "%s",
                 _ ("Mend the level’s errors to see where towers do best"));
  self->asked = FALSE;
}

static const DkRules *
rules_of (DkAdvisorButton *self)
{
  return dk_document_get_level (self->document)->rules;
}

/* The kind that was chosen, or else the first that can be built and shoots. */
static int
find_kind (DkAdvisorButton *self)
{
  const DkRules *rules = rules_of (self);
  int kind = self->tower != NULL ? dk_rules_find_tower (rules, self->tower) : -1;

  for (int i = 0; i < rules->n_towers && kind < 0; i++)
    if (rules->towers[i].kind.allowed && rules->towers[i].view_range[0] > 0)
      kind = i;
  return MAX (kind, 0);
}

static void
ask (DkAdvisorButton *self, guint delay_ms)
{
  Question question = {find_kind (self),
                       gtk_drop_down_get_selected (self->favour) == 1 ? DK_FAVOUR_START
                                                                      : DK_FAVOUR_HOME,
                       (gint64) dk_number_get (self->budget)};

  if (gtk_toggle_button_get_active (self->toggle)) {
    dk_task_start (self->task, &question, 1, delay_ms);
  } else {
    dk_task_cancel (self->task);
    clear_map (self);
  }
}

static void
on_toggled (DkAdvisorButton *self)
{
  self->asked = TRUE;
  ask (self, 0);
}

static void
on_option_changed (DkAdvisorButton *self)
{
  if (self->task == NULL || self->showing)
    return;
  gtk_toggle_button_set_active (self->toggle, TRUE);
  ask (self, 0);
}

static void
on_budget (gpointer user_data, double value, GtkWidget *field)
{
  on_option_changed (user_data);
}

static void
on_kind_selected (DkAdvisorButton *self)
{
  guint index = gtk_drop_down_get_selected (self->kind);

  if (self->task == NULL || self->showing || index >= self->offers->len)
    return;
  self->tower = self->offers->pdata[index];
  on_option_changed (self);
}

static void
on_options_shown (DkAdvisorButton *self)
{
  const DkRules *rules = rules_of (self);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  int current = find_kind (self);
  guint selected = 0;

  g_ptr_array_set_size (self->offers, 0);
  for (int i = 0; i < rules->n_towers; i++) {
    if (i == current)
      selected = self->offers->len;
    else if (!rules->towers[i].kind.allowed || rules->towers[i].view_range[0] <= 0)
      continue;
    g_ptr_array_add (self->offers, (gpointer) rules->towers[i].kind.key);
    gtk_string_list_append (labels, dk_kind_label (&rules->towers[i].kind));
  }
  self->showing = TRUE;
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->kind, selected);
  self->showing = FALSE;
}

static void
on_document_changed (DkAdvisorButton *self, DkChange what)
{
  if (what & (DK_CHANGE_CELLS | DK_CHANGE_SIZE | DK_CHANGE_RULES))
    ask (self, QUIET_MS);
}

static void
dk_advisor_button_dispose (GObject *object)
{
  DkAdvisorButton *self = DK_ADVISOR_BUTTON (object);

  g_clear_pointer (&self->task, dk_task_free);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (dk_advisor_button_parent_class)->dispose (object);
}

static void
dk_advisor_button_class_init (DkAdvisorButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dk_advisor_button_dispose;
  dk_pages_init ();
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DK_RESOURCES "balance/advisor-button.ui");
  gtk_widget_class_bind_template_child (widget_class, DkAdvisorButton, toggle);
  gtk_widget_class_bind_template_child (widget_class, DkAdvisorButton, kind);
  gtk_widget_class_bind_template_child (widget_class, DkAdvisorButton, favour);
  gtk_widget_class_bind_template_child (widget_class, DkAdvisorButton, budget);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_options_shown);
}

static void
dk_advisor_button_init (DkAdvisorButton *self)
{
  self->offers = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  dk_number_bind (self->budget, _ ("Coins to spend"), (DkNumberRange){0, 1e6, 50, TRUE}, on_budget,
                  self);
  dk_number_show (self->budget, USUAL_BUDGET);
}

GtkWidget *
dk_advisor_button_new (DkDocument *document)
{
  static const DkTaskType type = {advise, sizeof (Question), advice_free, on_advised};
  DkAdvisorButton *self = g_object_new (DK_TYPE_ADVISOR_BUTTON, NULL);

  self->document = g_object_ref (document);
  self->task = dk_task_new (&type, document, self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
