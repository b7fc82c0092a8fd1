/* The stated limits on input. Anything past one is refused by name. */
#pragma once

#define DK_MAX_MAP_SIDE 2048
#define DK_MAX_MAP_BYTES (128 * 1024 * 1024)
#define DK_MAX_JSON_BYTES (16 * 1024 * 1024)
#define DK_MAX_REPLACED_BYTES (1024 * 1024 * 1024) /* of a file that is written over */
#define DK_MAX_JSON_DEPTH 64
#define DK_MAX_CAMPAIGN_LEVELS 10000
#define DK_MAX_ENEMIES 100000
#define DK_MAX_IMAGE_SIDE 8192
#define DK_MAX_KINDS 256 /* of towers, and of enemies */
