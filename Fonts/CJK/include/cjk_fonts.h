#pragma once

#include <stddef.h>

const unsigned char *bundled_noto_sans_cjk(size_t *length);
