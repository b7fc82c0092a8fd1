/* Editing a JSON file as text, so that what is not changed keeps its bytes: key order, spellings,
 * white space, comments and the digits of numbers. What is added follows the layout around it.
 * A document owns all of its pieces, also those that were taken out. */
#pragma once

#include "model/spelling.h"

#include <json-glib/json-glib.h>

typedef struct DkJsonDocument DkJsonDocument;

/* A value, with its key if it is a member. White space that is NULL is chosen when printing. */
typedef struct {
  const char *name;              /* the key, decoded */
  const char *key, *colon;       /* as written */
  const char *text;              /* a scalar as written, or "{" or "[" */
  GPtrArray *items;              /* of DkJsonPiece; NULL in a scalar */
  const char *before, *after;    /* between it and the commas on either side */
  const char *lead, *gap, *tail; /* before the first item, a later one, and the closing bracket */
} DkJsonPiece;

/* @source has passed dk_json_read (). Where it is NULL, the document starts as @empty: "{}" or
 * "[]". */
DkJsonDocument *dk_json_document_new (GBytes *source, const char *empty);
void dk_json_document_free (DkJsonDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkJsonDocument, dk_json_document_free)

DkJsonPiece *dk_json_document_root (DkJsonDocument *document);
GBytes *dk_json_document_print (DkJsonDocument *document);

static inline DkJsonPiece *
dk_json_item (const DkJsonPiece *container, guint index)
{
  return g_ptr_array_index (container->items, index);
}

/* A copy with a list of its own. dk_json_set () on either leaves the other as it is. */
DkJsonPiece *dk_json_share (DkJsonDocument *document, const DkJsonPiece *piece);

/* The last member of @object whose key is a spelling of @key, or NULL. */
DkJsonPiece *dk_json_find (const DkJsonPiece *object, DkScope scope, const char *key);
void dk_json_remove (DkJsonPiece *object, DkScope scope, const char *key);

/* Gives every spelling of @key in @object the @value, which it takes, or else adds @key. Parts
 * that already have the right value keep their text. Returns the member. */
DkJsonPiece *dk_json_set (DkJsonDocument *document, DkJsonPiece *object, DkScope scope,
                          const char *key, JsonNode *value);

/* The same for a @value that is whole: members that it lacks go, at any depth. */
void dk_json_replace (DkJsonDocument *document, DkJsonPiece *object, DkScope scope, const char *key,
                      JsonNode *value);

/* A piece for @value, which it takes. */
DkJsonPiece *dk_json_piece_new (DkJsonDocument *document, JsonNode *value);

JsonNode *dk_json_new_string (const char *text);
JsonNode *dk_json_new_object (void);
JsonNode *dk_json_new_array (void);

/* @root as a new, tidy file. */
GBytes *dk_json_print (JsonNode *root);
/* Appends @text as a JSON string. */
void dk_json_append_string (GString *out, const char *text);
