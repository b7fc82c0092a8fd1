#include "base/error.h"

G_DEFINE_QUARK (dk - error - quark, dk_error)
