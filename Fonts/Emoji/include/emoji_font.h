#pragma once

#include <stddef.h>

const unsigned char *linkpath_noto_color_emoji(size_t *length);
