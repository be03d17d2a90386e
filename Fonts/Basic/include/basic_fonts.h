#pragma once

#include <stddef.h>

// The bytes of the font with this file name, or NULL.
const unsigned char *bundled_basic_font(const char *file_name, size_t *length);
