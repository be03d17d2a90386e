#include "png_encoder.h"

#include <png.h>
#include <stdlib.h>

typedef struct {
  const uint32_t *pixels;
  uint32_t width, height;
  bool has_photos;
  png_sink *sink;
  void *context;
  uint8_t *row;
} job;

// Higher levels take three times as long, and save little.
enum { compression_level = 3 };

static void on_write(png_structp png, png_bytep bytes, size_t length) {
  const job *work = png_get_io_ptr(png);
  work->sink(work->context, bytes, length);
}

static void on_flush(png_structp png) {}
static void on_error(png_structp png, png_const_charp message) { png_longjmp(png, 1); }
static void on_warning(png_structp png, png_const_charp message) {}

static bool is_opaque(const uint32_t *pixels, size_t count) {
  uint32_t common = 0xFFFFFFFF;
  for (size_t index = 0; index < count; index++) common &= pixels[index];
  return common >> 24 == 0xFF;
}

static void pack_opaque(const uint32_t *pixels, uint32_t width, uint8_t *out) {
  for (uint32_t column = 0; column < width; column++, out += 3) {
    uint32_t pixel = pixels[column];
    out[0] = (uint8_t)(pixel >> 16);
    out[1] = (uint8_t)(pixel >> 8);
    out[2] = (uint8_t)pixel;
  }
}

static uint8_t straight(uint32_t channel, uint32_t alpha) {
  return (uint8_t)(alpha == 0 ? 0 : channel >= alpha ? 255 : (channel * 255 + alpha / 2) / alpha);
}

static void pack_with_alpha(const uint32_t *pixels, uint32_t width, uint8_t *out) {
  for (uint32_t column = 0; column < width; column++, out += 4) {
    uint32_t pixel = pixels[column], alpha = pixel >> 24;
    out[0] = straight(pixel >> 16 & 0xFF, alpha);
    out[1] = straight(pixel >> 8 & 0xFF, alpha);
    out[2] = straight(pixel & 0xFF, alpha);
    out[3] = (uint8_t)alpha;
  }
}

static bool write_image(png_structp png, png_infop info, job *work) {
  if (setjmp(png_jmpbuf(png))) return false;
  bool opaque = is_opaque(work->pixels, (size_t)work->width * work->height);
  png_set_write_fn(png, work, on_write, on_flush);
  png_set_IHDR(png, info, work->width, work->height, 8, opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, work->has_photos ? PNG_FILTER_UP : PNG_FILTER_NONE);
  png_set_compression_level(png, compression_level);
  png_write_info(png, info);
  for (size_t row = 0; row < work->height; row++) {
    (opaque ? pack_opaque : pack_with_alpha)(work->pixels + row * work->width, work->width, work->row);
    png_write_row(png, work->row);
  }
  png_write_end(png, info);
  return true;
}

bool encode_png(const uint32_t *pixels, uint32_t width, uint32_t height, bool has_photos, png_sink *sink,
                void *context) {
  job work = {pixels, width, height, has_photos, sink, context, malloc(4 * (size_t)width)};
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  bool is_written = pixels && work.row && info && write_image(png, info, &work);
  png_destroy_write_struct(&png, &info);
  free(work.row);
  return is_written;
}
