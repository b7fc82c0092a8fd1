/* Edits of what the rules say about the tileset's tiles. Each is one undo step, or part of the open
 * gesture. Sets count from 0, and terrains from 1. */
#pragma once

#include "core/document.h"

/* Puts @tile on the list of tiles that is the level's @key, or takes it off. */
void dk_tiles_set_listed (DkDocument *document, const char *key, int tile, gboolean listed);

/* Appends a set with one terrain. */
void dk_tiles_add_set (DkDocument *document);
void dk_tiles_remove_set (DkDocument *document, int set);

/* Sets the text @key of @set, or of its @terrain unless that is 0. */
void dk_tiles_set_text (DkDocument *document, int set, int terrain, const char *key,
                        const char *text);

void dk_tiles_add_terrain (DkDocument *document, int set);

/* Takes it off all tiles too. */
void dk_tiles_remove_terrain (DkDocument *document, int set, int terrain);

/* Gives @mark of @tile the @terrain, or none for 0. */
void dk_tiles_mark (DkDocument *document, int set, int tile, int mark, int terrain);

/* Appends @frame to the animation of @tile. A new one starts with @tile itself. */
void dk_tiles_add_frame (DkDocument *document, int tile, int frame);
void dk_tiles_set_frame_seconds (DkDocument *document, int tile, double seconds);
void dk_tiles_remove_animation (DkDocument *document, int tile);
