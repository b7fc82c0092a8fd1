#include "format/tiled.h"

#include "format/disk.h"

gboolean
dk_tiled_is_name (const char *path)
{
  return dk_path_has_extension (path, ".tmx") || dk_path_has_extension (path, ".tmj");
}
