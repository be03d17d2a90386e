#include <pthread.h>

#include "check.h"

int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t), void (*)(const volatile void *));

static linkpath_engine *engine;
static size_t allocations;

static void count_allocation(const volatile void *memory, size_t size) { allocations++; }
static void ignore_release(const volatile void *memory) {}

static void links_and_paths(void) {
  linkpath_layout *layout = sample(engine);
  linkpath_summary summary = LINKPATH_INIT(linkpath_summary);
  CHECK(linkpath_layout_summary(layout, &summary, NULL) && summary.line_count == 2 && summary.link_count == 1);
  linkpath_link link = LINKPATH_INIT(linkpath_link);
  CHECK(linkpath_layout_link(layout, 0, &link, NULL) && is_string(link.url, "https://example.com/abc") &&
        !link.id.bytes);
  CHECK(link.range.start == 6 && link.range.end == 21);

  linkpath_preview *preview = linkpath_layout_link_preview(layout, 0, NULL);
  linkpath_layout_free(layout);
  linkpath_geometry geometry = LINKPATH_INIT(linkpath_geometry);
  CHECK(linkpath_preview_geometry(preview, &geometry, NULL) && geometry.rect_count == 2);
  CHECK(is_rect(geometry.rects[0], 30, 0, 72, 20) && is_rect(geometry.rects[1], 0, 20, 18, 20) &&
        near(geometry.center.x, 51));
  linkpath_preview_free(preview);
}

static void wrapping_and_morphing(void) {
  linkpath_preview *preview =
      linkpath_wrap(&(linkpath_rect){0, 0, 10, 10}, 1, "{\"padding\": 10, \"radius\": 0}", NULL);
  linkpath_outline *mask = linkpath_preview_mask(preview, NULL), *bubble = linkpath_preview_bubble(preview, NULL);
  CHECK(starts_with(linkpath_outline_svg(mask, NULL), "M0 0L0 10L10 10L10 0Z"));
  linkpath_element element;
  CHECK(linkpath_outline_element_count(mask) == 5 && linkpath_outline_element(mask, 2, &element, NULL));
  CHECK(element.kind == LINKPATH_LINE && element.to.x == 10 && element.to.y == 10);
  linkpath_morph *morph = linkpath_morph_new(mask, bubble, NULL);
  linkpath_outline *half = linkpath_morph_outline(morph, 0.5, NULL);
  CHECK(linkpath_outline_contains(half, (linkpath_point){14, 5}) &&
        !linkpath_outline_contains(half, (linkpath_point){16, 5}));
  linkpath_outline_free(half);
  linkpath_morph_free(morph);
  linkpath_outline_free(bubble);
  linkpath_outline_free(mask);
  linkpath_preview_free(preview);
}

static void hits_allocate_nothing(void) {
  linkpath_layout *layout = sample(engine);
  linkpath_hit hit = LINKPATH_INIT(linkpath_hit);
  CHECK(linkpath_layout_hit(layout, (linkpath_point){1, 5}, 0, &hit, NULL) && hit.target == LINKPATH_TARGET_TEXT);
  CHECK(hit.link_index == LINKPATH_NONE && hit.range.start == 0 && hit.range.end == 2);
  CHECK(linkpath_layout_hit(layout, (linkpath_point){105, 5}, 4, &hit, NULL) && hit.link_index == 0);
  size_t before = allocations, links = 0;
  for (int step = 0; step < 120; step++) {
    CHECK(linkpath_layout_hit(layout, (linkpath_point){step + 0.5, 5}, 0, &hit, NULL));
    links += hit.target == LINKPATH_TARGET_LINK;
  }
  CHECK(before > 0 && allocations == before && links == 72);
  linkpath_layout_free(layout);
}

static void carets_and_selection(void) {
  linkpath_layout *layout = sample(engine);
  linkpath_caret caret = {0, false};
  linkpath_rect rect;
  CHECK(linkpath_layout_move_caret(layout, &caret, "right", NULL, NULL) && caret.offset == 2);
  CHECK(linkpath_layout_caret_rect(layout, caret, &rect, NULL) && is_rect(rect, 5, 0, 1, 20));
  linkpath_range word;
  CHECK(linkpath_layout_range_at(layout, (linkpath_point){15, 5}, "word", &word, NULL));
  CHECK(word.end == 5 && starts_with(linkpath_layout_selected_text(layout, word, NULL), "go"));
  linkpath_preview *preview = linkpath_layout_range_preview(layout, word, true, NULL);
  linkpath_geometry geometry = LINKPATH_INIT(linkpath_geometry);
  CHECK(linkpath_preview_geometry(preview, &geometry, NULL) && is_rect(geometry.bounds, 12, 0, 12, 20));
  linkpath_preview_free(preview);
  linkpath_layout_free(layout);
}

static void lists_preparing_and_blocks(void) {
  const char *posts = "[{\"content\": \"<p>a</p>\"}, {\"markdown\": \"## aa bb\", \"wdth\": 1}]";
  linkpath_documents *documents = linkpath_documents_new("json", posts, strlen(posts), "{" GRID "}", NULL);
  CHECK(linkpath_documents_count(documents) == 2);
  linkpath_prepared *prepared = linkpath_prepare(engine, documents, 1, NULL);
  linkpath_documents_free(documents);
  double least, most;
  CHECK(linkpath_prepared_widths(prepared, &least, &most, NULL) && near(most, 2.5 * least));
  double one_line, two_lines;
  CHECK(linkpath_prepared_height(prepared, most, &one_line, NULL));
  CHECK(linkpath_prepared_height(prepared, least, &two_lines, NULL) && near(two_lines, 2 * one_line));
  CHECK(!linkpath_prepared_height(prepared, -1, &one_line, NULL));
  linkpath_layout *narrow = linkpath_prepared_layout(prepared, "{\"width\": 25}", NULL);
  linkpath_layout *wide = linkpath_layout_rewrap(narrow, "{\"width\": null}", NULL);
  linkpath_line line = LINKPATH_INIT(linkpath_line);
  CHECK(linkpath_layout_line(narrow, 1, &line, NULL) && line.range.start == 3 &&
        !linkpath_layout_line(wide, 1, &line, NULL));
  linkpath_block block = LINKPATH_INIT(linkpath_block);
  CHECK(linkpath_layout_block(wide, 0, &block, NULL) && is_string(block.kind, "heading") && block.level == 2);
  linkpath_warning warning = LINKPATH_INIT(linkpath_warning);
  CHECK(linkpath_layout_warning(wide, 0, &warning, NULL) && is_string(warning.code, "unknown-key"));
  CHECK(starts_with(linkpath_layout_text(wide, NULL), "aa bb") &&
        starts_with(linkpath_layout_json(wide, true, NULL), "{\"id\":null"));
  linkpath_layout_free(wide);
  linkpath_layout_free(narrow);
  linkpath_prepared_free(prepared);
}

static bool has_link(const char *document, const char *options, size_t start, size_t end, double width) {
  linkpath_layout *layout = linkpath_layout_new(engine, "json", document, LINKPATH_TERMINATED, options, NULL);
  linkpath_link link = LINKPATH_INIT(linkpath_link);
  linkpath_geometry geometry = LINKPATH_INIT(linkpath_geometry);
  bool has = linkpath_layout_link(layout, 0, &link, NULL) && link.range.start == start && link.range.end == end &&
             linkpath_layout_link_geometry(layout, 0, &geometry, NULL) && near(geometry.bounds.width, width);
  linkpath_layout_free(layout);
  return has;
}

static void documents_keep_their_own_keys(void) {
  const char *utf16 = "{\"text\": \"🎉 ab\", \"spans\": [{\"start\": 3, \"end\": 5, \"link\": \"a:b\"}]}";
  const char *scalars =
      "{\"text\": \"🎉 ab\", \"unit\": \"scalar\", \"fontSize\": 20,"
      " \"spans\": [{\"start\": 2, \"end\": 4, \"link\": \"a:b\"}]}";
  CHECK(has_link(utf16, "{" GRID "}", 5, 7, 12) && has_link(scalars, "{" GRID "}", 5, 7, 12));
  CHECK(has_link(utf16, "{\"defaults\": {" GRID "}}", 5, 7, 12));
  CHECK(has_link(scalars, "{\"defaults\": {" GRID "}, \"unit\": \"utf16\"}", 3, 5, 24));
}

static void glyphs(void) {
  linkpath_layout *layout = linkpath_layout_new(engine, "text", "ab🎉", LINKPATH_TERMINATED, "{" GRID "}", NULL);
  linkpath_runs *runs = linkpath_layout_line_runs(layout, 0, NULL);
  linkpath_runs *lifted = linkpath_layout_lifted_runs(layout, (linkpath_range){1, 2}, NULL);
  linkpath_layout_free(layout);
  linkpath_run run = LINKPATH_INIT(linkpath_run);
  CHECK(linkpath_runs_count(runs) == 2 && linkpath_runs_get(runs, 0, &run, NULL) &&
        is_string(run.family, "Noto Sans Mono"));
  CHECK(run.glyph_count == 2 && run.font_length > 4 && memcmp(run.font_bytes, "\0\1\0\0", 4) == 0);
  linkpath_glyph glyph = LINKPATH_INIT(linkpath_glyph);
  CHECK(linkpath_runs_glyph(lifted, 0, 0, &glyph, NULL) && near(glyph.position.x, 6) && glyph.cluster.start == 1);
  linkpath_outline *outline = linkpath_runs_glyph_outline(runs, 0, 0, NULL);
  CHECK(linkpath_outline_element_count(outline) > 4);
  linkpath_bitmap bitmap = LINKPATH_INIT(linkpath_bitmap);
  linkpath_buffer *pixels = linkpath_runs_glyph_bitmap(runs, 1, 0, &bitmap, NULL);
  CHECK(bitmap.width > 0 && linkpath_buffer_length(pixels) == 4 * bitmap.width * bitmap.height);
  linkpath_buffer_free(pixels);
  linkpath_outline_free(outline);
  linkpath_runs_free(lifted);
  linkpath_runs_free(runs);
}

static void pictures(void) {
  const char *options = "{" GRID ", \"imageSizes\": {\"red\": [20, 20]}}";
  linkpath_layout *layout = linkpath_layout_new(engine, "markdown", "![](red)", LINKPATH_TERMINATED, options, NULL);
  linkpath_attachment attachment = LINKPATH_INIT(linkpath_attachment);
  CHECK(linkpath_layout_attachment(layout, 0, &attachment, NULL) && is_string(attachment.url, "red"));
  linkpath_image *image = linkpath_image_new("\0\0\xFF\xFF", 1, 1, NULL);
  linkpath_canvas canvas = LINKPATH_INIT(linkpath_canvas);
  linkpath_buffer *pixels =
      linkpath_layout_render(layout, "pixels", NULL, &(linkpath_named_image){"red", image}, 1, &canvas, NULL);
  size_t middle = (size_t)(canvas.origin.y + 10) * canvas.width + (size_t)(canvas.origin.x + 10);
  CHECK(memcmp(linkpath_buffer_bytes(pixels) + 4 * middle, "\0\0\xFF\xFF", 4) == 0);
  CHECK(starts_with(linkpath_layout_render(layout, "pdf", "{\"page\": \"a4\"}", NULL, 0, NULL, NULL), "%PDF"));
  linkpath_buffer *png = linkpath_layout_render(layout, "png", NULL, NULL, 0, NULL, NULL);
  linkpath_image *decoded = linkpath_image_decode(linkpath_buffer_bytes(png), linkpath_buffer_length(png), NULL);
  CHECK(decoded != NULL);
  linkpath_image_free(decoded);
  linkpath_buffer_free(png);
  linkpath_buffer_free(pixels);
  linkpath_image_free(image);
  linkpath_layout_free(layout);
}

static void posts(void) {
  const char *status =
      "{\"content\": \"hi\", \"account\": {\"acct\": \"a\", \"avatar\": \"face\"},"
      " \"media_attachments\": [{\"type\": \"video\", \"url\": \"film\", \"preview_url\": \"still\"}],"
      " \"quote\": {\"state\": \"accepted\", \"quoted_status\": {\"content\": \"Which?\","
      " \"poll\": {\"options\": [{\"title\": \"Early\"}]}}}}";
  linkpath_layout *layout = linkpath_layout_new(engine, "mastodon", status, LINKPATH_TERMINATED, NULL, NULL);
  linkpath_post post = LINKPATH_INIT(linkpath_post);
  CHECK(linkpath_layout_post(layout, false, &post, NULL));
  CHECK(is_string(post.author_handle, "@a"));
  CHECK(post.card_url.bytes == NULL);
  CHECK(post.media_count == 1);
  CHECK(post.has_quote);
  linkpath_media media = LINKPATH_INIT(linkpath_media);
  CHECK(linkpath_layout_media(layout, false, 0, &media, NULL) && is_string(media.image, "still"));
  REFUSED("invalid-argument", linkpath_layout_media(layout, true, 0, &media, &error));
  linkpath_poll_option option = LINKPATH_INIT(linkpath_poll_option);
  CHECK(linkpath_layout_poll_option(layout, true, 0, &option, NULL) && is_string(option.text, "Early"));
  CHECK(option.votes == LINKPATH_NONE);

  const char *card = "{\"view\": \"card\"}";
  linkpath_buffer *names = linkpath_layout_image_names(layout, card, NULL);
  CHECK(linkpath_buffer_length(names) == sizeof "face\0still");
  CHECK(memcmp(linkpath_buffer_bytes(names), "face\0still", sizeof "face\0still") == 0);
  linkpath_buffer *picture = linkpath_layout_render(layout, "svg", card, NULL, 0, NULL, NULL);
  linkpath_warning warning = LINKPATH_INIT(linkpath_warning);
  CHECK(linkpath_buffer_warning(picture, 0, &warning) && is_string(warning.code, "missing-image"));
  CHECK(!linkpath_buffer_warning(picture, 1, &warning));
  linkpath_buffer_free(picture);
  linkpath_buffer_free(names);
  linkpath_layout_free(layout);
}

static void own_fonts(const char *path) {
  linkpath_fonts *fonts = linkpath_fonts_new();
  CHECK(linkpath_fonts_add_file(fonts, path, NULL) && linkpath_fonts_add_bundled(fonts, NULL) &&
        linkpath_fonts_add_system(fonts, NULL));
  REFUSED("invalid-font", linkpath_fonts_add_bytes(fonts, "no font", 7, &error));
  linkpath_engine *own = linkpath_engine_new(fonts, "{\"limitLinks\": 0}", NULL);
  linkpath_fonts_free(fonts);
  REFUSED("limit-exceeded", linkpath_layout_new(own, "text", "a.com", 5, NULL, &error));
  linkpath_layout *layout = linkpath_layout_new(own, "text", "iW", 2, "{\"fontSize\": 10}", NULL);
  linkpath_summary summary = LINKPATH_INIT(linkpath_summary);
  CHECK(linkpath_layout_summary(layout, &summary, NULL) && near(summary.width, 12));
  linkpath_layout_free(layout);
  linkpath_engine_free(own);
}

static void *use_shared(void *layout) {
  for (int round = 0; round < 200; round++) {
    linkpath_link link = LINKPATH_INIT(linkpath_link);
    CHECK(linkpath_layout_link(layout, 0, &link, NULL) && is_string(link.kind, "url"));
    linkpath_geometry geometry = LINKPATH_INIT(linkpath_geometry);
    CHECK(linkpath_layout_link_geometry(layout, 0, &geometry, NULL) && is_rect(geometry.rects[1], 0, 20, 18, 20));
    links_and_paths();
  }
  return NULL;
}

static void threads_share_handles(void) {
  linkpath_layout *layout = sample(engine);
  pthread_t threads[4];
  for (int index = 0; index < 4; index++) CHECK(pthread_create(&threads[index], NULL, use_shared, layout) == 0);
  for (int index = 0; index < 4; index++) pthread_join(threads[index], NULL);
  linkpath_layout_free(layout);
}

// The argument is the file of Noto Sans Mono.
int main(int count, char **arguments) {
  CHECK(count == 2);
  engine = linkpath_engine_new(NULL, NULL, NULL);
  threads_share_handles();
  __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_release);
  wrapping_and_morphing();
  hits_allocate_nothing();
  carets_and_selection();
  lists_preparing_and_blocks();
  documents_keep_their_own_keys();
  glyphs();
  pictures();
  posts();
  own_fonts(arguments[1]);
  linkpath_engine_free(engine);
  return 0;
}
