#include "notation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define A0_HZ 27.5

static void
line_free (gpointer data)
{
  Line *line = data;
  g_free (line->place);
  g_ptr_array_unref (line->words);
  g_ptr_array_unref (line->settings);
  g_free (line);
}

static Line *
line_new (const char *path, guint number, const char *text)
{
  Line *line = g_new (Line, 1);
  line->place = g_strdup_printf ("%s:%u", path, number);
  line->words = g_ptr_array_new_with_free_func (g_free);
  line->settings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  g_auto (GStrv) words = g_strsplit_set (text, " \t", -1);
  for (char **word = words; *word; word++) {
    if (strchr (*word, '='))
      g_ptr_array_add (line->settings, g_strsplit (*word, "=", 2));
    else if (**word)
      g_ptr_array_add (line->words, g_strdup (*word));
  }
  return line;
}

GPtrArray *
notation_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  if (!g_file_get_contents (path, &contents, NULL, &error)) {
    g_printerr ("%s\n", error->message);
    exit (EXIT_FAILURE);
  }

  GPtrArray *lines = g_ptr_array_new_with_free_func (line_free);
  g_auto (GStrv) texts = g_strsplit (contents, "\n", -1);
  for (guint i = 0; texts[i]; i++) {
    const char *text = g_strstrip (texts[i]);
    if (*text && *text != '#')
      g_ptr_array_add (lines, line_new (path, i + 1, text));
  }
  return lines;
}

void
line_fail (const Line *line, const char *problem, const char *word)
{
  g_printerr ("%s: %s '%s'\n", line->place, problem, word);
  exit (EXIT_FAILURE);
}

const char *
line_word (const Line *line, guint index)
{
  if (index >= line->words->len)
    line_fail (line, "a word is missing after", index ? line->words->pdata[index - 1] : "");
  return line->words->pdata[index];
}

gboolean
line_is (const Line *line, const char *command)
{
  return g_str_equal (line_word (line, 0), command);
}

void
line_read_settings (const Line *line, const Setting *known, gpointer target)
{
  for (guint i = 0; i < line->settings->len; i++) {
    char **pair = line->settings->pdata[i];
    const Setting *setting = known;
    while (setting->key && !g_str_equal (setting->key, pair[0]))
      setting++;
    if (!setting->key)
      line_fail (line, "unknown setting", pair[0]);
    G_STRUCT_MEMBER (double, target, setting->offset) = line_number (line, pair[1]);
  }
}

double
line_number (const Line *line, const char *word)
{
  const char *digits = word;
  double pitch_class = g_ascii_isupper (*word) ? line_pitch_class (line, word, &digits) : 0;
  char *end = NULL;
  double value = g_ascii_strtod (digits, &end);
  if (end == digits || *end)
    line_fail (line, "not a number or a note:", word);
  return pitch_class > 0 ? pitch_class * exp2 (value) : value;
}

gpointer
line_lookup (const Line *line, GHashTable *table, const char *name)
{
  gpointer found = g_hash_table_lookup (table, name);
  if (!found)
    line_fail (line, "unknown name", name);
  return found;
}

double
line_pitch_class (const Line *line, const char *word, const char **rest)
{
  static const int semitones_from_a[] = {0, 2, -9, -7, -5, -4, -2};
  if (*word < 'A' || *word > 'G')
    line_fail (line, "not a note:", word);

  int accidental = (word[1] == '#') - (word[1] == 'b');
  *rest = word + (accidental ? 2 : 1);
  return A0_HZ * semitones_to_ratio (semitones_from_a[*word - 'A'] + accidental);
}

double
semitones_to_ratio (double semitones)
{
  return exp2 (semitones / 12);
}
