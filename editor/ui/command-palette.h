/* The command palette: type a few letters of any command, and run it. */
#pragma once

#include "ui/window.h"

void dk_command_palette_present (DkWindow *window);
