// libpng and libjpeg report errors by longjmp, which must not cross Swift's frames.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint32_t width, height;
  // The file's EXIF data from its TIFF header on, if it has any. The caller frees it.
  uint8_t *exif;
  size_t exif_length;
  // Why it could not be read.
  char message[200];
} image_facts;

// With no `pixels`, these read only the size. A pixel is blue, green, red and alpha, not premultiplied.
bool decode_png(const uint8_t *file, size_t length, uint8_t *pixels, image_facts *facts);
bool decode_jpeg(const uint8_t *file, size_t length, uint8_t *pixels, image_facts *facts);

void image_facts_keep_exif(image_facts *facts, const uint8_t *exif, size_t length);
