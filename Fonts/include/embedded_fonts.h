#pragma once

#include <stddef.h>

typedef struct {
  const char *file_name;
  const unsigned char *bytes;
  size_t length;
} linkpath_embedded_font;

// The font with this file name, or NULL.
const linkpath_embedded_font *linkpath_find_embedded_font(const char *file_name);
