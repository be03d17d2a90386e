// Pango's side of every measure. Pango finds links' rects but builds no paths and writes no JSON.
//
// Usage: pango_peer timeline|rewrap|hit FAMILIES <rows.
// A row is a language, its spans and its text, with tabs between. A span is a, b or i and a range of bytes: a4-9.
#include <pango/pangoft2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  char *language, *spans, *text;
  PangoLayout *layout;
} Row;

static GArray *read_rows(void) {
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
  size_t size = 0;
  for (char *line = NULL; getline(&line, &size, stdin) > 0; line = NULL) {
    char **fields = g_strsplit(g_strchomp(line), "\t", 3);
    Row row = {.language = fields[0], .spans = fields[1], .text = fields[2]};
    g_array_append_val(rows, row);
    free(line);
  }
  return rows;
}

static const char *next_span(const char *spans, char *kind, int *start, int *end) {
  if (!*spans) return NULL;
  char *rest;
  *kind = *spans;
  *start = strtol(spans + 1, &rest, 10);
  *end = strtol(rest + 1, &rest, 10);
  return rest + (*rest == ' ');
}

static PangoLayout *new_layout(PangoContext *context) {
  PangoLayout *layout = pango_layout_new(context);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout, 320 * PANGO_SCALE);
  return layout;
}

static void set_row(PangoLayout *layout, const Row *row) {
  PangoAttrList *list = pango_attr_list_new();
  pango_attr_list_insert(list, pango_attr_language_new(pango_language_from_string(row->language)));
  char kind;
  int start, end;
  for (const char *rest = row->spans; (rest = next_span(rest, &kind, &start, &end));) {
    if (kind == 'a') continue;
    PangoAttribute *look = kind == 'i' ? pango_attr_style_new(PANGO_STYLE_ITALIC) : pango_attr_weight_new(700);
    look->start_index = start;
    look->end_index = end;
    pango_attr_list_insert(list, look);
  }
  pango_layout_set_attributes(layout, list);
  pango_layout_set_text(layout, row->text, -1);
  pango_attr_list_unref(list);
}

static long lines_with_link_rects(PangoLayout *layout, const Row *row) {
  char kind;
  int start, end, count, *edges;
  for (const char *rest = row->spans; (rest = next_span(rest, &kind, &start, &end));) {
    for (GSList *each = pango_layout_get_lines_readonly(layout); each && kind == 'a'; each = each->next) {
      PangoLayoutLine *line = each->data;
      if (line->start_index >= end || line->start_index + line->length <= start) continue;
      pango_layout_line_get_x_ranges(line, start, end, &edges, &count);
      g_free(edges);
    }
  }
  return pango_layout_get_line_count(layout);
}

static long hit_everywhere(PangoLayout *layout) {
  int height, index, trailing;
  long inside = 0;
  pango_layout_get_size(layout, NULL, &height);
  for (int step = 0; step < 200; step++) {
    int x = step * 37 % 320 * PANGO_SCALE, y = height / 200 * (step * 61 % 200);
    inside += pango_layout_xy_to_index(layout, x, y, &index, &trailing);
  }
  return inside;
}

static void report(gint64 start, long steps, long sum) {
  printf("%f %ld 0\n", 1000.0 * (g_get_monotonic_time() - start) / steps, sum);
}

static void lay_out(Row *rows, long count, const char *mode, const char *families) {
  PangoContext *context = pango_font_map_create_context(pango_ft2_font_map_new());
  PangoFontDescription *font = pango_font_description_from_string(families);
  pango_font_description_set_absolute_size(font, 16 * PANGO_SCALE);
  pango_context_set_font_description(context, font);
  pango_context_set_round_glyph_positions(context, FALSE);

  long sum = 0;
  gint64 start = g_get_monotonic_time();
  PangoLayout *reused = strcmp(mode, "timeline") ? NULL : new_layout(context);
  for (long index = 0; index < count; index++) {
    rows[index].layout = reused ? reused : new_layout(context);
    set_row(rows[index].layout, &rows[index]);
    sum += lines_with_link_rects(rows[index].layout, &rows[index]);
  }
  if (reused) {
    report(start, count, sum);
    return;
  }

  sum = 0;
  start = g_get_monotonic_time();
  static const int widths[] = {240, 280, 360, 400};
  gboolean rewraps = !strcmp(mode, "rewrap");
  for (long step = 0; rewraps && step < 4 * count; step++) {
    pango_layout_set_width(rows[step % count].layout, widths[step / count] * PANGO_SCALE);
    sum += pango_layout_get_line_count(rows[step % count].layout);
  }
  for (long index = 0; !rewraps && index < count; index++) sum += hit_everywhere(rows[index].layout);
  report(start, (rewraps ? 4 : 200) * count, sum);
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  GArray *rows = read_rows();
  lay_out((Row *)rows->data, rows->len, argv[1], argv[2]);
  return 0;
}
