#include "check.h"

#define ARGUMENT "invalid-argument"

static void nulls_and_indices(const linkpath_engine *engine, const linkpath_layout *layout) {
  linkpath_link link = LINKPATH_INIT(linkpath_link);
  linkpath_rect rect;
  REFUSED(ARGUMENT, linkpath_layout_new(NULL, "text", "a", 1, NULL, &error));
  REFUSED(ARGUMENT, linkpath_layout_new(engine, NULL, "a", 1, NULL, &error));
  REFUSED(ARGUMENT, linkpath_layout_new(engine, "text", NULL, 1, NULL, &error));
  REFUSED(ARGUMENT, linkpath_layout_new(engine, "text", "a", SIZE_MAX - 1, NULL, &error));
  REFUSED(ARGUMENT, linkpath_layout_link(NULL, 0, &link, &error));
  REFUSED(ARGUMENT, linkpath_layout_link(layout, 0, NULL, &error));
  REFUSED(ARGUMENT, linkpath_layout_link(layout, 1, &link, &error));
  REFUSED(ARGUMENT, linkpath_layout_link_preview(layout, LINKPATH_NONE, &error));
  REFUSED(ARGUMENT, linkpath_layout_line_runs(layout, 2, &error));
  REFUSED(ARGUMENT, linkpath_layout_selected_text(layout, (linkpath_range){3, 2}, &error));
  REFUSED(ARGUMENT, linkpath_layout_caret_rect(layout, (linkpath_caret){99, false}, &rect, &error));
  REFUSED(ARGUMENT, linkpath_layout_move_caret(layout, NULL, "left", NULL, &error));
  REFUSED(ARGUMENT, linkpath_layout_render(layout, "png", NULL, NULL, 1, NULL, &error));
  REFUSED(ARGUMENT, linkpath_layout_render(layout, "png", NULL, &(linkpath_named_image){"a", NULL}, 1, NULL, &error));
  REFUSED(ARGUMENT, linkpath_wrap(NULL, 1, NULL, &error));
  REFUSED(ARGUMENT, linkpath_image_new("", SIZE_MAX, 2, &error));
  CHECK(!linkpath_layout_link(NULL, 0, NULL, NULL) && !linkpath_error_code(NULL) && !linkpath_runs_count(NULL));
  linkpath_layout_free(NULL);
}

static void wrong_values(const linkpath_engine *engine, const linkpath_layout *layout) {
  REFUSED("invalid-encoding", linkpath_layout_new(engine, "text", "a\xFF", 2, NULL, &error));
  REFUSED("invalid-encoding", linkpath_layout_new(engine, "\xC3", "a", 1, NULL, &error));
  REFUSED("invalid-option", linkpath_layout_new(engine, "rtf", "a", 1, NULL, &error));
  REFUSED("invalid-json", linkpath_layout_new(engine, "text", "a", 1, "{", &error));
  REFUSED("invalid-option", linkpath_layout_new(engine, "text", "a", 1, "{\"wdth\": 1}", &error));
  REFUSED("invalid-document", linkpath_layout_new(engine, "json", "[]", 2, NULL, &error));
  REFUSED("invalid-option", linkpath_layout_rewrap(layout, "{\"width\": -1}", &error));
  REFUSED("invalid-option", linkpath_layout_rewrap(layout, "{\"detect\": \"none\"}", &error));
  REFUSED("invalid-option", linkpath_wrap(&(linkpath_rect){0, 0, NAN, 1}, 1, NULL, &error));
  REFUSED("invalid-image", linkpath_image_decode("GIF89a", 6, &error));
  linkpath_hit hit = LINKPATH_INIT(linkpath_hit);
  CHECK(linkpath_layout_hit(layout, (linkpath_point){NAN, INFINITY}, NAN, &hit, NULL) &&
        hit.link_index == LINKPATH_NONE);
}

// As from programs that were compiled against an older header and a newer one.
static void structs_of_other_sizes(const linkpath_layout *layout) {
  size_t older_size = offsetof(linkpath_link, text);
  linkpath_link *older = malloc(older_size);
  memcpy(older, &older_size, sizeof older_size);
  CHECK(linkpath_layout_link(layout, 0, older, NULL));
  linkpath_link copy = {0};
  memcpy(&copy, older, older_size);
  CHECK(copy.struct_size == older_size && copy.range.start == 6);
  free(older);

  struct {
    linkpath_link link;
    int later;
  } newer = {{.struct_size = sizeof newer}, 7};
  CHECK(linkpath_layout_link(layout, 0, &newer.link, NULL) && is_string(newer.link.kind, "url") && newer.later == 7);
  REFUSED(ARGUMENT, linkpath_layout_link(layout, 0, &(linkpath_link){0}, &error));
}

int main(void) {
  linkpath_engine *engine = linkpath_engine_new(NULL, NULL, NULL);
  linkpath_layout *layout = sample(engine);
  nulls_and_indices(engine, layout);
  wrong_values(engine, layout);
  structs_of_other_sizes(layout);
  linkpath_engine_free(engine);
  linkpath_layout_free(layout);
  return 0;
}
