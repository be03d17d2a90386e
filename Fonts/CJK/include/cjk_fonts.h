#pragma once

#include <stddef.h>

const unsigned char *linkpath_noto_sans_cjk(size_t *length);
const unsigned char *linkpath_wenquanyi(size_t *length);
