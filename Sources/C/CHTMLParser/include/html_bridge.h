// gumbo, within limits. It has none of its own, and the only way to stop it is a `longjmp`, which Swift cannot make.
#pragma once

#include <stddef.h>

struct GumboInternalNode;
struct html_block;

typedef struct {
  size_t depth, elements, bytes;
  // A step is a look at one open element or one attribute, and takes a few nanoseconds.
  size_t steps;
} html_limits;

typedef enum { HTML_PARSED, HTML_TOO_DEEP, HTML_TOO_MANY_ELEMENTS, HTML_TOO_COSTLY } html_outcome;

typedef struct {
  html_outcome outcome;
  // The `html` element, or NULL if the source was refused. It points into the source.
  const struct GumboInternalNode *root;
  struct html_block *memory;
} html_tree;

// The source is UTF-8, and must give no text with a NUL inside: see `HTMLSource`.
html_tree html_parse(const char *source, size_t length, html_limits limits);

// Frees a tree, whatever its outcome.
void html_free(html_tree tree);
