#include <stdlib.h>
#include <string.h>

#include "image_decoders.h"

void image_facts_keep_exif(image_facts *facts, const uint8_t *exif, size_t length) {
  if (facts->exif || length == 0 || !(facts->exif = malloc(length))) return;
  memcpy(facts->exif, exif, length);
  facts->exif_length = length;
}
