/* Drafts, the watcher and the preferences. */
#include "editor/sketch.h"

#include "base/error.h"
#include "base/paths.h"
#include "core/draft-keeper.h"
#include "core/preferences.h"
#include "core/watcher.h"

static void
plant (DkDocument *document)
{
  dk_document_begin (document);
  dk_document_set_cell (document, DK_LAYER_DECORATION, (DkCell){0, 1}, DK_SKETCH_TREE);
  dk_document_end (document);
}

/* Plants a tree in the level at @path, and leaves without saving. */
static void
abandon (const char *path, const char *waves)
{
  g_autoptr (DkDocument) document = dk_document_open (path, waves, NULL, NULL);
  DkDraftKeeper *keeper = dk_draft_keeper_new (document);

  plant (document);
  dk_draft_keeper_close (keeper, FALSE);
}

static guint
count_drafts (void)
{
  g_autoptr (GPtrArray) drafts = dk_drafts_list ();

  return drafts->len;
}

static DkDraftKeeper *
recover (void)
{
  g_autoptr (GPtrArray) drafts = dk_drafts_list ();
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (drafts->len, ==, 1);

  DkDraftKeeper *keeper = dk_draft_keeper_recover (((DkDraft *) drafts->pdata[0])->folder, &error);
  g_assert_no_error (error);
  g_assert_true (dk_document_is_modified (dk_draft_keeper_get_document (keeper)));
  return keeper;
}

static void
test_recover (void)
{
  g_autofree char *map = dk_test_write ("game/Map2.csv", "3\\-1\\4\\1;3\\-1\\0\\0\r\n0;0\r\n");
  g_autofree char *waves = dk_test_write ("game/W.json", "[{\"wave_interval\": 2, \"mine\": 1}]");

  abandon (map, waves);

  DkDraftKeeper *keeper = recover ();
  DkDocument *document = dk_draft_keeper_get_document (keeper);
  g_assert_cmpuint (count_drafts (), ==, 0);
  DK_ASSERT_SKETCH (document, "1H T.");
  g_assert_true (dk_document_save (document, DK_SAVE_DEFAULT, NULL));
  dk_draft_keeper_close (keeper, FALSE);
  g_assert_cmpuint (count_drafts (), ==, 0);

  g_autofree char *map_text = dk_test_read (map), *waves_text = dk_test_read (waves);
  g_assert_true (g_str_has_prefix (map_text, "3\\-1\\4\\1;3\\-1\\0\\0\r\n0\\230"));
  g_assert_cmpstr (waves_text, ==, "[{\"wave_interval\": 2, \"mine\": 1}]");
}

static void
test_home_changed (void)
{
  g_autofree char *path = dk_sketch_save ("1>H ...", "level");
  g_autoptr (GError) error = NULL;

  abandon (path, NULL);
  g_free (dk_sketch_save ("1>>H ~~~~", "level"));

  DkDraftKeeper *keeper = recover ();
  g_assert_false (
      dk_document_save (dk_draft_keeper_get_document (keeper), DK_SAVE_DEFAULT, &error));
  g_assert_error (error, DK_ERROR, DK_ERROR_CHANGED);
  dk_draft_keeper_close (keeper, TRUE);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_home_gone (void)
{
  g_autofree char *path = dk_sketch_save ("1>H ...", "level");

  abandon (path, NULL);
  dk_folder_remove (path);

  DkDraftKeeper *keeper = recover ();
  DK_ASSERT_SKETCH (dk_draft_keeper_get_document (keeper), "1>H T..");
  g_assert_null (dk_document_get_store (dk_draft_keeper_get_document (keeper)));
  dk_draft_keeper_close (keeper, TRUE);
}

static void
test_untitled (void)
{
  g_autoptr (DkDocument) document = dk_document_new (dk_sketch_level ("~~ .."), NULL, FALSE);
  DkDraftKeeper *keeper = dk_draft_keeper_new (document);

  plant (document);
  dk_draft_keeper_close (keeper, FALSE);
  keeper = recover ();
  DK_ASSERT_SKETCH (dk_draft_keeper_get_document (keeper), "~~ T.");
  dk_draft_keeper_close (keeper, TRUE);
}

static void
count_call (gpointer calls)
{
  ++*(int *) calls;
}

static void
test_watcher (void)
{
  g_autofree char *map = dk_test_write ("game/b.csv", "0,0\n0,0\n");
  g_autofree char *other = dk_test_write ("game/x.json", "[]"),
                  *more = dk_test_write ("game/y.json", "[]");
  g_autoptr (DkDocument) document = dk_document_open (map, "", "", NULL);
  g_autoptr (GError) error = NULL;
  int calls = 0;
  DkWatcher *watcher = dk_watcher_new (count_call, &calls);

  dk_watcher_follow (watcher, dk_level_store_list_paths (dk_document_get_store (document)));

  g_free (dk_test_write ("game/b.csv", "8,8\n"));
  DK_TEST_WAIT_UNTIL (calls > 0);
  dk_document_reload (document, &error);
  g_assert_no_error (error);
  DK_ASSERT_SKETCH (document, "~~");
  dk_watcher_free (watcher);
}

static void
test_recent (void)
{
  dk_recent_add ("/关卡 1");
  dk_recent_add ("/b");
  dk_recent_add ("/c");
  dk_recent_add ("/关卡 1");
  dk_recent_remove ("/c");

  g_autoptr (DkPreferences) preferences = dk_preferences_load ();
  g_assert_cmpuint (preferences->recent->len, ==, 2);
  g_assert_true (g_str_has_suffix (preferences->recent->pdata[0], "/关卡 1"));
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/drafts/recover", test_recover);
  g_test_add_func ("/drafts/home-changed", test_home_changed);
  g_test_add_func ("/drafts/home-gone", test_home_gone);
  g_test_add_func ("/drafts/untitled", test_untitled);
  g_test_add_func ("/drafts/watcher", test_watcher);
  g_test_add_func ("/drafts/recent", test_recent);
  return g_test_run ();
}
