#include "logic/subtitles.h"

#include "base/paths.h"
#include "format/campaign/campaign-store.h"
#include "format/io/disk.h"
#include "format/io/named-path.h"

#define MAX_BYTES ((gsize) 1024 * 1024)
#define TIME "(\\d+):(\\d+):(\\d+)[,.](\\d+)"

static void
cue_clear (gpointer data)
{
  g_free (((DkCue *) data)->text);
}

static double
read_time (const GMatchInfo *match, int group)
{
  static const double units[] = {3600, 60, 1, 0.001};
  double time = 0;

  for (int i = 0; i < 4; i++) {
    g_autofree char *digits = g_match_info_fetch (match, group + i);

    time += units[i] * g_ascii_strtod (digits, NULL);
  }
  return time;
}

GArray *
dk_subtitles_parse (const char *text)
{
  g_autoptr (GRegex) cue_pattern =
      g_regex_new (TIME " *--> *" TIME "\\V*((?:\\R\\h*\\S\\V*)+)", 0, 0, NULL);
  g_autoptr (GRegex) styling =
      g_regex_new ("</?(?:[ibus]|font(?:\\s[^<>]*)?)>|\\{\\\\[^{}]*\\}", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (DkCue));

  g_array_set_clear_func (cues, cue_clear);
  for (g_regex_match (cue_pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *words = g_match_info_fetch (match, 9);
    DkCue cue = {read_time (match, 1), read_time (match, 5),
                 g_regex_replace_literal (styling, words, -1, 0, "", 0, NULL)};

    g_strstrip (cue.text);
    g_array_append_val (cues, cue);
  }
  return cues;
}

GArray *
dk_subtitles_load (const char *folder, const char *name)
{
  g_autofree char *file = dk_subtitles_name (name);
  g_autofree char *root = dk_path_resolve (folder);
  g_autofree char *path = dk_path_confine (root, root, file, name, NULL);
  g_autoptr (GBytes) bytes = path != NULL ? dk_file_read (path, MAX_BYTES, NULL) : NULL;
  gsize size = bytes != NULL ? g_bytes_get_size (bytes) : 0;
  g_autofree char *text =
      g_utf8_make_valid (size > 0 ? g_bytes_get_data (bytes, NULL) : "", (gssize) size);

  return dk_subtitles_parse (text);
}

const char *
dk_subtitles_at (const GArray *cues, double time)
{
  for (guint i = 0; i < cues->len; i++) {
    const DkCue *cue = &g_array_index (cues, DkCue, i);

    if (time >= cue->start && time < cue->end)
      return dk_translate_content (cue->text);
  }
  return NULL;
}
