/* The list of waves. Its selection is the document's, and rows can be dragged into another order.
 */
#pragma once

#include "ui/waves/wave-editor.h"

#include <adwaita.h>

#define DK_TYPE_WAVE_LIST (dk_wave_list_get_type ())
G_DECLARE_FINAL_TYPE (DkWaveList, dk_wave_list, DK, WAVE_LIST, AdwBin)

/* Call it once, before the widget is shown. */
void dk_wave_list_attach (DkWaveList *self, DkWaveEditor *editor);
