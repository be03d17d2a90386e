// libpng reports errors by longjmp, which must not cross Swift's frames.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef void png_sink(void *context, const uint8_t *bytes, size_t length);

// The pixels are cairo's: premultiplied, with alpha in the top byte and no padding between rows. `has_photos` turns on
// a filter, which makes those smaller and flat colours only slower. It fails only for want of memory.
bool encode_png(const uint32_t *pixels, uint32_t width, uint32_t height, bool has_photos, png_sink *sink,
                void *context);
