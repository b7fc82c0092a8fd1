#include "core/notes.h"

#define KEY "map_notes"

int
dk_notes_find (const DkLevel *level, DkCell cell)
{
  const DkRecords notes = level->rules->level.map_notes;

  for (int i = 0; i < notes.count; i++)
    if (dk_cell_equal (DK_RECORD (DkNote, notes, i)->at, cell))
      return i;
  return -1;
}

void
dk_notes_write (DkDocument *document, DkCell cell, const char *text)
{
  const int index = dk_notes_find (dk_document_get_level (document), cell);

  if (index >= 0 && *text != '\0')
    dk_document_set_member (document, KEY, index, "text", g_variant_new_string (text));
  else if (index >= 0)
    dk_document_splice (document, KEY, index, NULL);
  else if (*text != '\0')
    dk_document_splice (
        document, KEY, G_MAXSIZE,
        g_variant_new_parsed ("{'at': <(%i, %i)>, 'text': <%s>}", cell.x, cell.y, text));
}

void
dk_notes_move (DkDocument *document, DkCell from, DkCell to)
{
  const DkLevel *level = dk_document_get_level (document);

  if (dk_notes_find (level, from) >= 0 && dk_notes_find (level, to) < 0 &&
      dk_map_contains (level->map, to))
    dk_document_set_member (document, KEY, dk_notes_find (level, from), "at",
                            g_variant_new ("(ii)", to.x, to.y));
}
