/* Ways around faults of GTK that would crash the editor or lose a tab. */
#pragma once

/* Call once, on the main thread, after gtk_init (). */
void dk_toolkit_mend (void);
