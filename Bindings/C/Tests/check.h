// What the C tests share. On their grid each character is 6 by 20, so that results can be worked out on paper.
#include <linkpath.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GRID "\"family\": \"monospace\", \"fontSize\": 10, \"lineHeight\": 2"

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
// The call names `error`, and must fail with this code.
#define REFUSED(code, call)                                                                            \
  do {                                                                                                 \
    linkpath_error *error = NULL;                                                                      \
    CHECK(!(call) && strcmp(linkpath_error_code(error), code) == 0 && *linkpath_error_message(error)); \
    linkpath_error_free(error);                                                                        \
  } while (0)

static inline void check(bool holds, const char *text, const char *file, int line) {
  if (holds) return;
  fprintf(stderr, "%s:%d: %s\n", file, line, text);
  exit(1);
}

static inline bool near(double first, double second) { return fabs(first - second) < 1e-6; }

static inline bool is_rect(linkpath_rect rect, double x, double y, double width, double height) {
  return near(rect.x, x) && near(rect.y, y) && near(rect.width, width) && near(rect.height, height);
}

static inline bool is_string(linkpath_string string, const char *wanted) {
  return string.bytes && string.length == strlen(wanted) && strcmp(string.bytes, wanted) == 0;
}

// Frees the buffer.
static inline bool starts_with(linkpath_buffer *buffer, const char *wanted) {
  bool does = linkpath_buffer_length(buffer) >= strlen(wanted) &&
              memcmp(linkpath_buffer_bytes(buffer), wanted, strlen(wanted)) == 0;
  linkpath_buffer_free(buffer);
  return does;
}

// "é go " and then a link of 15 characters, which wraps after its slash.
static inline linkpath_layout *sample(const linkpath_engine *engine) {
  return linkpath_layout_new(engine, "text", "é go example.com/abc now", LINKPATH_TERMINATED,
                             "{" GRID ", \"width\": 110}", NULL);
}
