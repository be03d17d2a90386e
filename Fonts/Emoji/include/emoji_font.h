#pragma once

#include <stddef.h>

const unsigned char *bundled_noto_color_emoji(size_t *length);
