/* A mark, described by value. Its picture is centred on its cell. */
#pragma once

#include <glib.h>

typedef enum {
  DK_MARK_TILE,     /* value: the tile */
  DK_MARK_ARROW,    /* value: a way's code */
  DK_MARK_ROUTE,    /* value: the DkExits that it leaves by; detail: those that it comes in with */
  DK_MARK_SHARE,    /* value, as a percentage on a plate of colour */
  DK_MARK_DOT,      /* colour */
  DK_MARK_FLAG,     /* value: the flag */
  DK_MARK_NO_BUILD, /* value: a DK_BUILD_* */
  DK_MARK_TINT,     /* colour, over the whole cell; value: its opacity in percent */
  DK_MARK_PAD,      /* the same, a little smaller and rounded */
  DK_MARK_NUMBER,   /* value, on a disc of colour */
  DK_MARK_LEAKS,    /* value, on a diamond */
  DK_MARK_ERROR,    /* an octagon */
  DK_MARK_WARNING,  /* a triangle */
  DK_MARK_ENEMY,    /* value: the kind; detail: the DkDirection that it faces */
  DK_MARK_TOWER,    /* value: the kind */
} DkMarkKind;

typedef struct {
  DkMarkKind kind;
  int size; /* of a cell, in device pixels */
  int value, detail;
  guint32 colour;
} DkMark;
