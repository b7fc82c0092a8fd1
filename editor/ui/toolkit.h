/* Starting GTK, without the work that it would throw away or leave until a window waits for it. */
#pragma once

/* The steps in their order. The first sets variables, so it comes before there are threads. */
void dk_toolkit_prepare (void);
/* Opens the display, or exits. */
void dk_toolkit_start (void);
/* Once the application has started, and so has added its folders of icons. */
void dk_toolkit_load_icons (void);
