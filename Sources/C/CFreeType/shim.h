#pragma once

#include <freetype/freetype.h>
#include <freetype/ftmm.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>

#ifdef FT_CONFIG_OPTION_USE_BROTLI
static const int linkpath_freetype_has_brotli = 1;
#else
static const int linkpath_freetype_has_brotli = 0;
#endif
