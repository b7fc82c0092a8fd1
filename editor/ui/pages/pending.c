/* Empty widgets for the pages that are not written yet, so that the window links. */
#include "ui/pages/pages.h"
#include "ui/pages/rules-form.h"

#define PENDING(name)                                                                              \
  GtkWidget *name (DkDocument *document)                                                           \
  {                                                                                                \
    return gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);                                              \
  }
PENDING (dk_timeline_new)
PENDING (dk_rules_page_new)
PENDING (dk_verdict_button_new)
PENDING (dk_balance_page_new)
PENDING (dk_advisor_button_new)
GType
dk_rules_form_get_type (void)
{
  return GTK_TYPE_BOX;
}
GtkWidget *
dk_rules_form_new (DkRulesHost host)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
}
void
dk_rules_form_show (DkRulesForm *self, const DkConfig *inherited, const DkConfig *config,
                    const GPtrArray *assets)
{
}
