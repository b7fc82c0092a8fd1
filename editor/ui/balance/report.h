/* The balance report as it is shown: measured on a thread, and laid out as cards. */
#pragma once

#include "play/solver/balance.h"

#include <adwaita.h>

typedef struct {
  DkBoard *board;
  DkBalance *balance;
  GdkTexture *picture; /* the map, with where enemies died and leaked */
} DkReport;

/* The `work` of a DkTaskType; it has no choice. */
gpointer dk_report_measure (DkLevel *level, gconstpointer choice, const DkJob *job, GError **error);
void dk_report_free (DkReport *report);

#define DK_TYPE_REPORT_VIEW (dk_report_view_get_type ())
G_DECLARE_FINAL_TYPE (DkReportView, dk_report_view, DK, REPORT_VIEW, GtkBox)

/* Its buttons activate "balance.show-on-map", and "balance.apply" with the index of a remark. */
void dk_report_view_show (DkReportView *self, const DkReport *report);
/* See dk_document_get_playtests (). */
void dk_report_view_show_playtests (DkReportView *self, const GArray *playtests);
