// libjpeg's headers need these before them.
#include <setjmp.h>
#include <stdio.h>
#include <string.h>
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "image_decoders.h"

// A small file can have endless progressive scans. This is TurboJPEG's limit.
enum { most_scans = 500 };

typedef struct {
  struct jpeg_decompress_struct jpeg;
  struct jpeg_error_mgr errors;
  struct jpeg_progress_mgr progress;
  jmp_buf failure;
  bool has_ended;
  image_facts *facts;
} decoder;

static void on_error(j_common_ptr jpeg) {
  decoder *self = jpeg->client_data;
  self->errors.format_message(jpeg, self->facts->message);
  longjmp(self->failure, 1);
}

static void fail(decoder *self, const char *reason) {
  snprintf(self->facts->message, sizeof self->facts->message, "%s", reason);
  longjmp(self->failure, 1);
}

// libjpeg reads on after a warning, as browsers do. Only a file that ends before its pixels do is refused.
static void on_message(j_common_ptr jpeg, int level) {
  decoder *self = jpeg->client_data;
  if (self->errors.msg_code == JWRN_JPEG_EOF) self->has_ended = true;
  if (self->errors.msg_code == JWRN_HIT_MARKER && self->has_ended) fail(self, "the file ends early");
}

static void on_progress(j_common_ptr jpeg) {
  decoder *self = jpeg->client_data;
  if (self->jpeg.input_scan_number > most_scans) fail(self, "it has more than 500 scans");
}

// Inks are stored inverted, as Adobe's programs began to.
static void convert_inks(uint8_t *row, size_t width) {
  for (uint8_t *pixel = row; pixel < row + 4 * width; pixel += 4) {
    unsigned cyan = pixel[0], magenta = pixel[1], yellow = pixel[2], black = pixel[3];
    pixel[0] = (uint8_t)((yellow * black + 127) / 255);
    pixel[1] = (uint8_t)((magenta * black + 127) / 255);
    pixel[2] = (uint8_t)((cyan * black + 127) / 255);
    pixel[3] = 0xFF;
  }
}

static void read_pixels(struct jpeg_decompress_struct *jpeg, uint8_t *pixels) {
  bool has_inks = jpeg->out_color_space == JCS_CMYK;
  if (!has_inks) jpeg->out_color_space = JCS_EXT_BGRA;
  jpeg_start_decompress(jpeg);
  while (jpeg->output_scanline < jpeg->output_height) {
    uint8_t *row = pixels + 4 * (size_t)jpeg->output_width * jpeg->output_scanline;
    jpeg_read_scanlines(jpeg, &row, 1);
    if (has_inks) convert_inks(row, jpeg->output_width);
  }
}

static void read_exif(const struct jpeg_decompress_struct *jpeg, image_facts *facts) {
  static const char signature[] = "Exif\0";
  for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
    if (marker->data_length < sizeof signature || memcmp(marker->data, signature, sizeof signature) != 0) continue;
    image_facts_keep_exif(facts, marker->data + sizeof signature, marker->data_length - sizeof signature);
  }
}

static bool read_image(decoder *self, const uint8_t *file, size_t length, uint8_t *pixels) {
  if (setjmp(self->failure)) return false;
  jpeg_create_decompress(&self->jpeg);
  self->jpeg.progress = &self->progress;
  jpeg_mem_src(&self->jpeg, file, length);
  if (pixels) jpeg_save_markers(&self->jpeg, JPEG_APP0 + 1, 0xFFFF);
  jpeg_read_header(&self->jpeg, TRUE);
  self->facts->width = self->jpeg.image_width;
  self->facts->height = self->jpeg.image_height;
  read_exif(&self->jpeg, self->facts);
  if (pixels) read_pixels(&self->jpeg, pixels);
  return true;
}

bool decode_jpeg(const uint8_t *file, size_t length, uint8_t *pixels, image_facts *facts) {
  decoder self = {.progress = {.progress_monitor = on_progress}, .facts = facts};
  self.jpeg.err = jpeg_std_error(&self.errors);
  self.jpeg.client_data = &self;
  self.errors.error_exit = on_error;
  self.errors.emit_message = on_message;
  bool is_read = read_image(&self, file, length, pixels);
  jpeg_destroy_decompress(&self.jpeg);
  return is_read;
}
