/* A document while other programs change its files. */
#include "editor/sketch.h"

#include "base/error.h"
#include "base/paths.h"
#include "core/draft-keeper.h"

#include <glib/gstdio.h>

static void
plant (DkDocument *document, int x)
{
  dk_document_begin (document);
  dk_document_set_cell (document, DK_LAYER_DECORATION, (DkCell){x, 1}, DK_SKETCH_TREE);
  dk_document_end (document);
}

static void
put (const char *name, const char *text)
{
  g_free (dk_test_write (name, text));
}

static void
assert_file (const char *name, const char *text)
{
  g_autofree char *path = dk_test_path (name), *found = dk_test_read (path);

  g_assert_cmpstr (found, ==, text);
}

static void
assert_tileset (DkDocument *document, const char *text)
{
  GBytes *bytes = dk_level_tileset (dk_document_get_level (document))->bytes;

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

static DkDocument *
open_with_tileset (void)
{
  g_autofree char *path = dk_sketch_save ("1>H ...", "level");

  put ("level/resources/tileset.png", "old");
  return dk_document_open (path, NULL, NULL, NULL);
}

static void
move (const char *from, const char *to)
{
  g_autofree char *source = dk_test_path (from), *target = dk_test_path (to);

  g_assert_cmpint (g_rename (source, target), ==, 0);
}

static void
test_reload_is_one_step (void)
{
  g_autofree char *path = dk_sketch_save ("1>H ...", "level");

  put ("level/level.json", "[{\"mine\": 1, \"rewards\": 1}, {\"mine\": 2}]");
  g_autoptr (DkDocument) document = dk_document_open (path, NULL, NULL, NULL);
  plant (document, 0);
  g_assert_true (dk_document_save (document, DK_SAVE_DEFAULT, NULL));
  g_free (dk_sketch_save ("1H ~~ ..", "level"));
  g_assert_cmpint (dk_document_follow_disk (document, NULL), ==, DK_OUTSIDE_TAKEN_IN);
  DK_ASSERT_SKETCH (document, "1H ~~ ..");
  g_assert_false (dk_document_is_modified (document));

  dk_document_undo (document);
  DK_ASSERT_SKETCH (document, "1>H T..");
  g_assert_true (dk_document_is_modified (document));
  g_assert_true (dk_document_save (document, DK_SAVE_DEFAULT, NULL));
  assert_file ("level/level.json", "[{\"mine\": 1, \"rewards\": 1}, {\"mine\": 2}]");
  dk_document_undo (document);
  DK_ASSERT_SKETCH (document, "1>H ...");
  dk_document_redo (document);
  dk_document_redo (document);
  DK_ASSERT_SKETCH (document, "1H ~~ ..");
}

static void
test_new_tileset_keeps_edits (void)
{
  g_autoptr (DkDocument) document = open_with_tileset ();

  plant (document, 0);
  put ("level/resources/tileset.png", "repainted");
  g_assert_cmpint (dk_document_follow_disk (document, NULL), ==, DK_OUTSIDE_TAKEN_IN);
  DK_ASSERT_SKETCH (document, "1>H T..");
  assert_tileset (document, "repainted");
  g_assert_true (dk_document_is_modified (document));

  /* Undoing past it must not cost the repainting. */
  dk_document_undo (document);
  assert_tileset (document, "old");
  dk_document_undo (document);
  plant (document, 1);
  g_assert_true (dk_document_save (document, DK_SAVE_DEFAULT, NULL));
  assert_file ("level/resources/tileset.png", "repainted");
  assert_tileset (document, "repainted");
  g_assert_false (dk_document_is_modified (document));
}

static void
test_campaign_rules_need_no_question (void)
{
  g_autofree char *path = dk_sketch_save ("1>H ...", "c/one");

  put ("c/campaign.json", "{\"levels\": [\"one\"]}");
  g_autoptr (DkDocument) document = dk_document_open (path, NULL, NULL, NULL);
  plant (document, 0);
  put ("c/config.json", "{\"level\": {\"coins\": 7}}");
  g_assert_cmpint (dk_document_follow_disk (document, NULL), ==, DK_OUTSIDE_TAKEN_IN);
  g_assert_cmpint (dk_document_get_level (document)->rules->level.coins, ==, 7);
  dk_document_undo (document);
  DK_ASSERT_SKETCH (document, "1>H ...");
}

static void
test_file_away_and_back (void)
{
  g_autoptr (DkDocument) document = open_with_tileset ();
  g_autoptr (GError) error = NULL;

  move ("level/level.json", "away");
  g_assert_cmpint (dk_document_follow_disk (document, &error), ==, DK_OUTSIDE_MISSING);
  g_assert_nonnull (strstr (error->message, "level.json"));
  g_assert_cmpuint (dk_document_get_level (document)->waves->len, ==, 1);
  g_assert_true (dk_document_is_modified (document));
  move ("away", "level/level.json");
  g_assert_cmpint (dk_document_follow_disk (document, NULL), ==, DK_OUTSIDE_NOTHING);
  g_assert_false (dk_document_is_modified (document));

  /* Even after the user has accepted that it is gone. */
  move ("level/level.json", "away");
  g_assert_true (dk_document_reload (document, NULL));
  put ("level/level.json", "[{}, {");
  g_assert_cmpint (dk_document_follow_disk (document, NULL), ==, DK_OUTSIDE_BROKEN);
  put ("level/level.json", "[{}, {}]");
  g_assert_cmpint (dk_document_follow_disk (document, NULL), ==, DK_OUTSIDE_TAKEN_IN);
  g_assert_cmpuint (dk_document_get_level (document)->waves->len, ==, 2);

  move ("level/level.json", "away");
  g_assert_true (dk_document_save (document, DK_SAVE_DEFAULT, NULL));
  assert_file ("level/level.json", "[{}, {}]");
}

static DkDraftKeeper *
recover_only_draft (void)
{
  g_autoptr (GPtrArray) drafts = dk_drafts_list ();

  g_assert_cmpuint (drafts->len, ==, 1);
  return dk_draft_keeper_recover (((DkDraft *) drafts->pdata[0])->folder, NULL);
}

static void
test_draft_spares_repainted_tileset (void)
{
  g_autoptr (DkDocument) document = open_with_tileset ();
  DkDraftKeeper *keeper = dk_draft_keeper_new (document);

  plant (document, 0);
  dk_draft_keeper_close (keeper, FALSE);
  put ("level/resources/tileset.png", "repainted");
  keeper = recover_only_draft ();
  assert_tileset (dk_draft_keeper_get_document (keeper), "repainted");
  g_assert_true (dk_document_save (dk_draft_keeper_get_document (keeper), DK_SAVE_DEFAULT, NULL));
  assert_file ("level/resources/tileset.png", "repainted");
  dk_draft_keeper_close (keeper, TRUE);
}

static void
note_failure (const GError *error, gpointer failed)
{
  *(gboolean *) failed = TRUE;
}

static gboolean
has_record (const char *root)
{
  g_autoptr (GPtrArray) names = dk_folder_list (root);
  g_autofree char *record =
      names->len > 0 ? g_build_filename (root, names->pdata[0], "draft.json", NULL) : NULL;

  return record != NULL && g_file_test (record, G_FILE_TEST_EXISTS);
}

static void
test_failed_draft_is_tried_again (void)
{
  g_autoptr (DkDocument) document = open_with_tileset ();
  g_autofree char *root = dk_user_path (g_get_user_state_dir (), "drafts", NULL);
  DkDraftKeeper *keeper = dk_draft_keeper_new (document);
  gboolean failed = FALSE;

  g_mkdir_with_parents (root, 0700);
  dk_folder_remove (root);
  g_assert_true (g_file_set_contents (root, "in the way", -1, NULL));
  dk_draft_keeper_on_failure (keeper, note_failure, &failed);
  plant (document, 0);
  DK_TEST_WAIT_UNTIL (failed);
  g_remove (root);
  DK_TEST_WAIT_UNTIL (has_record (root));
  dk_draft_keeper_close (keeper, TRUE);
}

int
main (int argc, char **argv)
{
  dk_test_init (&argc, &argv);
  g_test_add_func ("/outside/reload-is-one-step", test_reload_is_one_step);
  g_test_add_func ("/outside/new-tileset-keeps-edits", test_new_tileset_keeps_edits);
  g_test_add_func ("/outside/campaign-rules-need-no-question",
                   test_campaign_rules_need_no_question);
  g_test_add_func ("/outside/file-away-and-back", test_file_away_and_back);
  g_test_add_func ("/outside/draft-spares-repainted-tileset", test_draft_spares_repainted_tileset);
  g_test_add_func ("/outside/failed-draft-is-tried-again", test_failed_draft_is_tried_again);
  return g_test_run ();
}
