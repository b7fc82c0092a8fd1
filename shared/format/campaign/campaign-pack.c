/* A campaign as one zip file. */
#include "format/campaign/campaign-store.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/names.h"
#include "base/paths.h"
#include "base/system.h"
#include "format/campaign/zip-writer.h"
#include "format/io/commit.h"
#include "format/io/disk.h"
#include "format/io/named-path.h"
#include "format/io/staging.h"
#include "format/io/text.h"
#include "format/level/output.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_FILES 10000
#define MAX_BYTES (512 * 1024 * 1024)
#define MAX_DEPTH 32
#define BLOCK_BYTES 65536

typedef struct {
  const char *path;
  struct archive *archive;
  gpointer outer_locale;
  DkZipWriter *writer;
  gboolean to_share; /* its names must suit every system */
  int n_files;
  gint64 n_bytes;
} Zip;

/* Except on Windows, libarchive passes names through the thread's locale. */
static Zip
zip_new (const char *path)
{
  Zip zip = {path, archive_read_new ()};

#ifdef G_OS_UNIX
  zip.outer_locale = dk_thread_enter_utf8 ();
#endif
  return zip;
}

static void
zip_clear (Zip *zip)
{
  archive_free (zip->archive);
#ifdef G_OS_UNIX
  dk_thread_leave_utf8 (zip->outer_locale);
#endif
}

/* NULL if the name is not in the character set that it is read as. */
static char *
dup_stored_name (struct archive_entry *entry)
{
  const void *wide = archive_entry_pathname_w (entry);
  g_autofree char *name = wide == NULL            ? NULL
                          : sizeof (wchar_t) == 2 ? g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL)
                                                  : g_ucs4_to_utf8 (wide, -1, NULL, NULL, NULL);

  return name != NULL && strstr (name, "\xef\xbf\xbd") == NULL ? g_steal_pointer (&name) : NULL;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Zip, zip_clear)

static gboolean
zip_count (Zip *zip, int files, gint64 bytes, GError **error)
{
  zip->n_files += files;
  zip->n_bytes += CLAMP (bytes, 0, MAX_BYTES + 1);
  return (zip->n_files <= MAX_FILES && zip->n_bytes <= MAX_BYTES) ||
         dk_file_error (error, DK_ERROR_LIMIT, zip->path,
                        _ ("The campaign is larger than the limit of %d files or %d MiB."),
                        MAX_FILES, MAX_BYTES >> 20);
}

static gboolean
zip_fail (const Zip *zip, GError **error)
{
  const char *reason = archive_error_string (zip->archive);
  g_autofree char *shown = g_utf8_make_valid (reason != NULL ? reason : g_strerror (EIO), -1);

  return dk_file_error (error, DK_ERROR_INVALID, zip->path, _ ("The zip file cannot be read: %s"),
                        shown);
}

/* Whether @path is missing, and may be so because a name in a zip file was misread. */
static gboolean
is_lost_name (const char *folder, const char *path)
{
  const char *below = dk_path_below (folder, path);

  return below != NULL && !g_str_is_ascii (below) && !g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
check_level (const char *folder, const char *path, int *lost_names, GError **error)
{
  g_autoptr (DkLevelStore) store = NULL;
  g_autoptr (DkLevel) level = dk_level_open (path, NULL, NULL, &store, error);
  g_auto (GStrv) used = level != NULL ? dk_level_store_list_paths (store) : NULL;

  for (int i = 0; used != NULL && used[i] != NULL; i++) {
    g_autofree char *parent = g_path_get_dirname (used[i]);
    const gboolean in_level = dk_path_below (path, parent) != NULL;

    *lost_names += is_lost_name (in_level ? path : folder, used[i]);
  }
  return level != NULL;
}

static gboolean
is_zip (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 2 && memcmp (g_bytes_get_data (bytes, NULL), "PK", 2) == 0;
}

/* Nobody should be handed a campaign that does not open. Counts the is_lost_name () that it has. */
static gboolean
check_campaign (const char *folder, int *lost_names, GError **error)
{
  g_autoptr (DkCampaign) campaign = dk_campaign_open (folder, NULL, error);
  g_autoptr (GHashTable) checked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (campaign == NULL)
    return FALSE;
  for (guint i = 0; i < campaign->levels->len + (*campaign->endless != '\0'); i++) {
    g_autofree char *path = dk_path_absolute (
        i < campaign->levels->len ? campaign->levels->pdata[i] : campaign->endless, folder);

    if (g_hash_table_add (checked, g_strdup (path)) &&
        !check_level (folder, path, lost_names, error))
      return FALSE;
  }
  for (int i = 0; i < 2; i++) {
    g_autofree char *video =
        g_build_filename (folder, i == 0 ? campaign->opening_video : campaign->story_video, NULL);

    *lost_names += is_lost_name (folder, video);
  }
  return TRUE;
}

static gboolean
pack_file (Zip *zip, const char *root, const char *folder, const char *path, GError **error)
{
  g_autofree char *top = g_path_get_basename (root);
  g_autofree char *portable = dk_name_make_portable (top + strspn (top, "."));
  g_autofree char *name = g_strjoin ("/", portable, dk_path_below (root, path), NULL);
  g_autoptr (GBytes) bytes = NULL;

  if (!dk_committed_read (folder, path, DK_MAX_MAP_BYTES, &bytes, error))
    return FALSE;
  if (bytes == NULL)
    return TRUE;

  if (!zip_count (zip, 1, g_bytes_get_size (bytes), error))
    return FALSE;
  dk_zip_writer_add (zip->writer, name, bytes);
  return TRUE;
}

static gboolean
refuse_name (const char *path, GError **error)
{
  return dk_file_error (error, DK_ERROR_INVALID, path,
                        _ ("Windows cannot have a file of this name. Rename it so that it has none "
                           "of %s, does not end in a dot or a space, and is not a device’s name "
                           "such as CON or AUX."),
                        "\\ : * ? \" < > |");
}

static gboolean
refuse_twin (const char *path, GError **error)
{
  return dk_file_error (error, DK_ERROR_INVALID, path,
                        _ ("Another name differs from this one only in letter case, so Windows "
                           "cannot have both. Rename one of them."));
}

/* Whether every system can have @name in @folder, beside the folded names in @taken. */
static gboolean
check_portable (const char *folder, const char *name, GHashTable *taken, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return (dk_name_is_portable (name) || refuse_name (path, error)) &&
         (g_hash_table_add (taken, dk_name_fold (name)) || refuse_twin (path, error));
}

/* Leaves out hidden files, backups and earlier packs. */
static gboolean
pack_folder (Zip *zip, const char *root, const char *folder, int depth, GError **error)
{
  g_autoptr (GPtrArray) names = dk_committed_list (folder);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (depth > MAX_DEPTH) {
    errno = ELOOP;
    return dk_read_error (error, folder);
  }
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];

    if (*name == '.' || g_str_has_suffix (name, "~") || dk_path_has_extension (name, ".zip"))
      continue;
    if (zip->to_share && !check_portable (folder, name, taken, error))
      return FALSE;

    g_autofree char *path = dk_path_confine (root, folder, name, folder, error);
    if (path == NULL ||
        !(g_file_test (path, G_FILE_TEST_IS_DIR)
              ? zip_count (zip, 1, 0, error) && pack_folder (zip, root, path, depth + 1, error)
              : pack_file (zip, root, folder, path, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
pack (const char *folder, const char *zip_path, gboolean to_share, GError **error)
{
  g_autofree char *root = dk_path_resolve (folder);
  g_autoptr (DkZipWriter) writer = dk_zip_writer_new ();
  Zip zip = {zip_path, .writer = writer, .to_share = to_share};

  if (!check_campaign (root, &(int){0}, error) || !pack_folder (&zip, root, root, 0, error))
    return FALSE;

  g_autoptr (GBytes) bytes = dk_zip_writer_finish (writer);
  return dk_output_save (zip_path, bytes, is_zip, NULL, error);
}

gboolean
dk_campaign_pack (const char *folder, const char *zip_path, GError **error)
{
  return pack (folder, zip_path, TRUE, error);
}

/* The path of @entry, with slashes. Fails for one that is not plainly below the zip's top. */
static char *
entry_name (const Zip *zip, struct archive_entry *entry, GError **error)
{
  g_autofree char *stored = dup_stored_name (entry);

  if (stored == NULL) {
    dk_file_error (error, DK_ERROR_INVALID, zip->path,
                   _ ("A file name in the zip file cannot be read. Pack the campaign with "
                      "Dragonkeep."));
    return NULL;
  }

  g_autofree char *name = g_strdelimit (g_strdup (stored), "\\", '/');
  g_auto (GStrv) steps = g_strsplit (name, "/", -1);
  const unsigned type = archive_entry_filetype (entry);
  if (g_path_is_absolute (name) || g_strv_contains ((const char *const *) steps, "..") ||
      g_strv_length (steps) > MAX_DEPTH + 2 || (type != AE_IFREG && type != AE_IFDIR)) {
    dk_file_error (error, DK_ERROR_INVALID, zip->path,
                   _ ("“%s” is a link or leads outside the campaign, so nothing was installed."),
                   stored);
    return NULL;
  }

  GString *path = g_string_new (NULL);
  for (char **step = steps; *step != NULL; step++)
    if (**step != '\0' && !g_str_equal (*step, "."))
      g_string_append_printf (path, "/%s", *step);
  return g_string_free (path->len > 0 ? path : g_string_append_c (path, '/'), FALSE);
}

/* Sets @entry to NULL after the last one. */
static gboolean
next_entry (Zip *zip, struct archive_entry **entry, GError **error)
{
  const int status = archive_read_next_header (zip->archive, entry);

  if (status == ARCHIVE_EOF)
    *entry = NULL;
  return status >= ARCHIVE_WARN || zip_fail (zip, error);
}

static gboolean
open_zip (Zip *zip, const char *charset, GError **error)
{
  archive_read_support_format_zip_seekable (zip->archive);
  archive_read_set_format_option (zip->archive, "zip", "hdrcharset", charset);
  if (!g_file_test (zip->path, G_FILE_TEST_IS_REGULAR))
    return dk_file_error (error, DK_ERROR_NOT_FOUND, zip->path, _ ("There is no such file."));
  return archive_read_open_filename (zip->archive, zip->path, BLOCK_BYTES) == ARCHIVE_OK ||
         zip_fail (zip, error);
}

/* Checks every entry, and returns the folder of the topmost campaign.json. */
static char *
survey (const char *zip_path, const char *charset, GError **error)
{
  g_auto (Zip) zip = zip_new (zip_path);
  g_autofree char *top = NULL;

  if (!open_zip (&zip, charset, error))
    return NULL;
  for (struct archive_entry *entry = NULL; next_entry (&zip, &entry, error);) {
    if (entry == NULL) {
      if (top == NULL)
        dk_file_error (error, DK_ERROR_NOT_FOUND, zip_path,
                       _ ("This zip file holds no campaign: it has no campaign.json."));
      return top != NULL ? g_path_get_dirname (top) : NULL;
    }

    g_autofree char *name = entry_name (&zip, entry, error);
    if (name == NULL || !zip_count (&zip, 1, archive_entry_size (entry), error))
      return NULL;
    if (g_ascii_strcasecmp (strrchr (name, '/'), "/campaign.json") == 0 &&
        (top == NULL || strlen (name) < strlen (top))) {
      g_free (top);
      top = g_steal_pointer (&name);
    }
  }
  return NULL;
}

/* Counts what comes out, since the sizes that a zip file states need not be true. */
static gboolean
unpack_file (Zip *zip, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autofree guint8 *block = g_malloc (BLOCK_BYTES);

  for (la_ssize_t size; (size = archive_read_data (zip->archive, block, BLOCK_BYTES)) != 0;) {
    if (size < 0)
      return zip_fail (zip, error);
    if (!zip_count (zip, 0, size, error) ||
        !dk_file_check_size (data->len + size, DK_MAX_MAP_BYTES, path, error))
      return FALSE;
    g_byte_array_append (data, block, size);
  }
  return (g_mkdir_with_parents (folder, 0777) == 0 || dk_write_error (error, folder)) &&
         g_file_set_contents_full (path, (const char *) data->data, data->len,
                                   G_FILE_SET_CONTENTS_DURABLE, 0666, error);
}

/* Whether this system can have the new file @path, whose last steps are @below. */
static gboolean
check_allowed (const char *path, const char *below, GError **error)
{
  g_auto (GStrv) steps = g_strsplit (below, "/", -1);

  for (char **step = steps; *step != NULL; step++)
    if (!dk_name_is_allowed (*step))
      return refuse_name (path, error);
  return !g_file_test (path, G_FILE_TEST_EXISTS) || dk_path_exists_as_spelled (path) ||
         refuse_twin (path, error);
}

/* Writes what lies below @top in the zip file to @folder, except for hidden files. */
static gboolean
unpack (const char *zip_path, const char *charset, const char *top, const char *folder,
        GError **error)
{
  g_auto (Zip) zip = zip_new (zip_path);

  if (!open_zip (&zip, charset, error))
    return FALSE;
  for (struct archive_entry *entry = NULL; next_entry (&zip, &entry, error);) {
    if (entry == NULL)
      return TRUE;

    g_autofree char *name = entry_name (&zip, entry, error);
    if (name == NULL)
      return FALSE;
    const char *below = dk_path_below (top, name);
    if (below == NULL || *below == '.' || strstr (below, "/.") != NULL ||
        archive_entry_filetype (entry) == AE_IFDIR)
      continue;

    g_autofree char *path = g_build_filename (folder, below, NULL);
    if (!check_allowed (path, below, error) || !unpack_file (&zip, path, error))
      return FALSE;
  }
  return FALSE;
}

/* The campaign's folder in the zip file, or else the zip file's own name. */
static char *
choose_name (const char *zip_path, const char *top)
{
  const gboolean has_folder = strcmp (top, "/") != 0;
  g_autofree char *name = g_path_get_basename (has_folder ? top : zip_path);

  if (!has_folder && dk_path_has_extension (name, ".zip"))
    *strrchr (name, '.') = '\0';
  const char *visible = name + strspn (name, ".");
  return dk_name_make_portable (*visible != '\0' ? visible : "campaign");
}

/* Has the message in @error name the zip file in place of @staged, which the user never sees. */
static void
blame_zip (GError *error, const char *staged, const char *zip_path)
{
  g_autofree char *hidden = g_filename_display_name (staged);
  g_autofree char *shown = g_filename_display_name (zip_path);
  GString *message = g_string_new (error->message);

  g_string_replace (message, hidden, shown, 0);
  g_free (error->message);
  error->message = g_string_free (message, FALSE);
}

/* Installs with the names read as @charset. With @exact, it gives up without an error if the
 * campaign then misses a file of such a name. */
static char *
install_as (const char *zip_path, const char *charset, gboolean exact, GError **error)
{
  g_autofree char *top = survey (zip_path, charset, error);
  g_autofree char *user_folder = dk_campaigns_user_folder ();
  g_autofree char *parent = dk_path_resolve (user_folder);
  g_autofree char *staged = top != NULL ? dk_staging_begin (parent, error) : NULL;
  GError *failure = NULL;
  int lost_names = 0;

  if (staged == NULL)
    return NULL;

  g_autofree char *name = choose_name (zip_path, top);
  char *folder = unpack (zip_path, charset, top, staged, &failure) &&
                         check_campaign (staged, &lost_names, &failure) &&
                         (!exact || lost_names == 0)
                     ? dk_staging_publish (staged, name, &failure)
                     : NULL;
  if (folder == NULL)
    dk_folder_remove (staged);
  if (failure != NULL) {
    blame_zip (failure, staged, zip_path);
    g_propagate_error (error, failure);
  }
  return folder;
}

/* Whether every name in the zip file can be read as @charset. @plain says if all are ASCII. */
static gboolean
has_names_in (const char *zip_path, const char *charset, gboolean *plain)
{
  g_auto (Zip) zip = zip_new (zip_path);
  struct archive_entry *entry = NULL;

  if (!open_zip (&zip, charset, NULL))
    return TRUE;
  for (int status; zip_count (&zip, 1, 0, NULL) &&
                   (status = archive_read_next_header (zip.archive, &entry)) != ARCHIVE_EOF &&
                   status >= ARCHIVE_WARN;) {
    g_autofree char *name = dup_stored_name (entry);

    *plain &= name != NULL && g_str_is_ascii (name);
    if (status == ARCHIVE_WARN || name == NULL)
      return FALSE;
  }
  return TRUE;
}

/* Windows writes names in the system's code page, such as GBK, and does not say which. The
 * campaign's own files are UTF-8, so the right one is that in which they find what they name. */
char *
dk_campaign_install (const char *zip_path, GError **error)
{
  static const char *const charsets[] = {"UTF-8", "CP936", "CP437"};
  const char *fitting[G_N_ELEMENTS (charsets)] = {"UTF-8"};
  gboolean plain = TRUE;
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (charsets) && (count == 0 || !plain); i++)
    if (has_names_in (zip_path, charsets[i], &plain))
      fitting[count++] = charsets[i];
  for (guint i = 0; count > 1 && i < 2 * count; i++) {
    char *folder = install_as (zip_path, fitting[i % count], i < count, NULL);

    if (folder != NULL)
      return folder;
  }
  return install_as (zip_path, fitting[0], FALSE, error);
}

char *
dk_campaign_duplicate (const char *folder, GError **error)
{
  g_autofree char *scratch = g_dir_make_tmp ("dragonkeep-XXXXXX", error);

  if (scratch == NULL)
    return NULL;

  g_autofree char *zip = g_build_filename (scratch, "campaign.zip", NULL);
  char *copy = pack (folder, zip, FALSE, error) ? dk_campaign_install (zip, error) : NULL;
  dk_folder_remove (scratch);
  return copy;
}

gboolean
dk_campaign_check_copy (const char *destination, GError **error)
{
  return !g_file_test (destination, G_FILE_TEST_EXISTS) ||
         dk_file_error (error, DK_ERROR_INVALID, destination,
                        _ ("A copy of a campaign needs a folder that does not exist yet."));
}

gboolean
dk_campaign_copy (const char *folder, const char *destination, GError **error)
{
  g_autofree char *scratch = dk_campaign_check_copy (destination, error)
                                 ? g_dir_make_tmp ("dragonkeep-XXXXXX", error)
                                 : NULL;
  if (scratch == NULL)
    return FALSE;

  g_autofree char *zip = g_build_filename (scratch, "campaign.zip", NULL);
  g_autofree char *top = pack (folder, zip, FALSE, error) ? survey (zip, "UTF-8", error) : NULL;
  const gboolean copied = top != NULL && unpack (zip, "UTF-8", top, destination, error);
  dk_folder_remove (scratch);
  return copied;
}
