#include <png.h>
#include <stdio.h>
#include <string.h>

#include "image_decoders.h"

typedef struct {
  const uint8_t *next;
  size_t left;
} source;

static void on_read(png_structp png, png_bytep out, size_t wanted) {
  source *file = png_get_io_ptr(png);
  if (wanted > file->left) png_error(png, "the file ends early");
  memcpy(out, file->next, wanted);
  file->next += wanted;
  file->left -= wanted;
}

static void on_error(png_structp png, png_const_charp message) {
  image_facts *facts = png_get_error_ptr(png);
  snprintf(facts->message, sizeof facts->message, "%s", message);
  png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {}

static void read_pixels(png_structp png, png_infop info, uint8_t *pixels) {
  // Browsers too take a file with no stated gamma for sRGB.
  png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_bgr(png);
  png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  size_t row_length = 4 * (size_t)png_get_image_width(png, info), height = png_get_image_height(png, info);
  if (png_get_rowbytes(png, info) != row_length) png_error(png, "its pixels are of an unknown kind");
  for (int pass = 0; pass < passes; pass++) {
    for (size_t row = 0; row < height; row++) png_read_row(png, pixels + row * row_length, NULL);
  }
}

static bool read_image(png_structp png, png_infop info, uint8_t *pixels, image_facts *facts) {
  if (setjmp(png_jmpbuf(png))) return false;
  // The other chunks are skipped, since texts and profiles can inflate a thousandfold.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "gAMA\0sRGB\0eXIf", 3);
  png_read_info(png, info);
  facts->width = png_get_image_width(png, info);
  facts->height = png_get_image_height(png, info);
  if (pixels) read_pixels(png, info, pixels);
  return true;
}

// Some writers put EXIF data after the pixels. Damage there costs nothing else.
static void read_exif(png_structp png, png_infop info, image_facts *facts) {
  if (!setjmp(png_jmpbuf(png))) png_read_end(png, info);
  png_bytep exif = NULL;
  png_uint_32 length = 0;
  if (png_get_eXIf_1(png, info, &length, &exif)) image_facts_keep_exif(facts, exif, length);
}

bool decode_png(const uint8_t *file, size_t length, uint8_t *pixels, image_facts *facts) {
  source rest = {file, length};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, facts, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  png_set_read_fn(png, &rest, on_read);
  bool is_read = info && read_image(png, info, pixels, facts);
  if (is_read && pixels) read_exif(png, info, facts);
  png_destroy_read_struct(&png, &info, NULL);
  return is_read;
}
