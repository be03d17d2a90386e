#include "check.h"

static linkpath_view *view;

// Sends an event, and gives whether a request of some kind, with some text or URL, came of it.
static bool leads_to(linkpath_event event, int kind, const char *text) {
  event.struct_size = sizeof event;
  CHECK(linkpath_view_handle(view, &event, NULL));
  linkpath_request request = LINKPATH_INIT(linkpath_request);
  bool is_found = false;
  while (linkpath_view_next_request(view, &request)) {
    if (request.kind == kind && (!text || is_string(request.text, text) || is_string(request.url, text)))
      is_found = true;
  }
  return is_found;
}

static void holding_opens_a_card_and_a_menu(void) {
  const char *url = "https://example.com/abc";
  linkpath_point on_link = {60, 110};
  CHECK(leads_to((linkpath_event){.kind = LINKPATH_EVENT_MOVE, .point = on_link}, LINKPATH_REQUEST_CURSOR, "pointer"));
  leads_to((linkpath_event){.kind = LINKPATH_EVENT_PRESS, .point = on_link}, 0, NULL);
  CHECK(linkpath_view_needs_frames(view));
  CHECK(leads_to((linkpath_event){.kind = LINKPATH_EVENT_TICK, .time = 1}, LINKPATH_REQUEST_NEEDS_CARD, url));
  CHECK(linkpath_view_set_card(view, url, "A title", NULL, NULL, 1, NULL) && linkpath_view_has_open_menu(view));
  leads_to((linkpath_event){.kind = LINKPATH_EVENT_RELEASE, .point = on_link, .time = 1.1}, 0, NULL);

  linkpath_accessible item = LINKPATH_INIT(linkpath_accessible);
  CHECK(linkpath_view_accessible_count(view) == 3 && linkpath_view_accessible(view, 0, &item, NULL) &&
        is_string(item.label, "Öffnen"));
  CHECK(linkpath_view_activate(view, 2, 3, NULL));
  CHECK(leads_to((linkpath_event){.kind = LINKPATH_EVENT_TICK, .time = 5}, LINKPATH_REQUEST_MENU_ITEM, "save"));
  leads_to((linkpath_event){.kind = LINKPATH_EVENT_TICK, .time = 9}, 0, NULL);
}

static void keys_focus_open_and_select(void) {
  CHECK(linkpath_view_accessible_count(view) == 1 && linkpath_view_focus(view, 0, NULL));
  CHECK(
      leads_to((linkpath_event){.kind = LINKPATH_EVENT_KEY, .key = "Enter", .time = 10}, LINKPATH_REQUEST_OPEN, NULL));
  leads_to((linkpath_event){.kind = LINKPATH_EVENT_KEY, .key = "a", .modifiers = LINKPATH_CONTROL, .time = 11}, 0,
           NULL);
  CHECK(starts_with(linkpath_view_selected_text(view, NULL), "é go example.com/abc now"));
}

static void another_apps_link_opens_at_once_only_if_its_scheme_is_named(void) {
  linkpath_engine *engine = linkpath_engine_new(NULL, NULL, NULL);
  linkpath_layout *layout = linkpath_layout_new(engine, "markdown", "[chat](tg://a)", LINKPATH_TERMINATED, NULL, NULL);
  linkpath_placed_text text = {.struct_size = sizeof text, .layout = layout};
  linkpath_event enter = {.kind = LINKPATH_EVENT_KEY, .key = "Enter", .time = 20};
  CHECK(linkpath_view_resize(view, 400, 500, NULL) && linkpath_view_set_texts(view, &text, 1, NULL));
  CHECK(linkpath_view_accessible_count(view) == 1 && linkpath_view_focus(view, 0, NULL));
  CHECK(!leads_to(enter, LINKPATH_REQUEST_OPEN, NULL));
  CHECK(linkpath_view_has_open_menu(view));

  leads_to((linkpath_event){.kind = LINKPATH_EVENT_CANCEL, .time = 20}, 0, NULL);
  CHECK(linkpath_view_configure(view, "{\"ownSchemes\": [\"tg\"]}", NULL));
  CHECK(leads_to(enter, LINKPATH_REQUEST_OPEN, "tg://a"));
  linkpath_layout_free(layout);
  linkpath_engine_free(engine);
}

static void drawing_and_mistakes(void) {
  static unsigned char pixels[4 * 400 * 500];
  CHECK(linkpath_view_draw_pixels(view, pixels, 400, 500, 1600, 1, 12, NULL) &&
        memcmp(pixels, "\x1A\x17\x15\xFF", 4) == 0);
  CHECK(linkpath_view_resize(view, 400, 50, NULL) && linkpath_view_scroll_to(view, 30, NULL) &&
        linkpath_view_scroll_offset(view) == 30);
  REFUSED("invalid-option", linkpath_view_draw_pixels(view, pixels, 401, 500, 1600, 1, 12, &error));
  REFUSED("invalid-argument", linkpath_view_draw_cairo(view, NULL, 12, &error));
  REFUSED("invalid-argument",
          linkpath_view_handle(view, &(linkpath_event){.struct_size = sizeof(linkpath_event), .kind = 99}, &error));
  REFUSED("invalid-argument",
          linkpath_view_set_texts(view, &(linkpath_placed_text)LINKPATH_INIT(linkpath_placed_text), 1, &error));
  REFUSED("invalid-option", linkpath_view_resize(view, -1, 1, &error));
  REFUSED("invalid-option", linkpath_view_configure(view, "{\"menuItems\": [1]}", &error));
}

// Counts the marks of a kind, in groups too.
static size_t count_marks(const linkpath_marks *marks, int kind) {
  size_t count = 0;
  for (size_t index = 0; index < linkpath_marks_count(marks); index++) {
    linkpath_mark mark = LINKPATH_INIT(linkpath_mark);
    CHECK(linkpath_marks_get(marks, index, &mark, NULL));
    count += mark.kind == kind;
    if (mark.kind != LINKPATH_MARK_GROUP) continue;
    linkpath_marks *children = linkpath_marks_children(marks, index, NULL);
    count += count_marks(children, kind);
    linkpath_marks_free(children);
  }
  return count;
}

static void a_message_lifts_and_an_area_is_held(void) {
  linkpath_engine *engine = linkpath_engine_new(NULL, NULL, NULL);
  linkpath_layout *layout = sample(engine);
  linkpath_outline *square = linkpath_outline_rect((linkpath_rect){0, 0, 40, 40}, 0, NULL);
  linkpath_marks *button = linkpath_marks_new();
  CHECK(linkpath_marks_add_stroke(button, square, "red", 2, NULL));
  REFUSED("invalid-option", linkpath_marks_add_fill(button, square, "reddish", &error));
  linkpath_placed_text text = {
      .struct_size = sizeof text, .layout = layout, .id = 7, .origin = {20, 100}, .bubble_color = "#eee"};
  linkpath_area area = {.struct_size = sizeof area,
                        .id = "b",
                        .label = "Send",
                        .rect = {300, 400, 40, 40},
                        .marks = button,
                        .menu =
                            "{\"items\": [{\"title\": \"Later\", \"items\": [{\"id\": \"noon\", \"title\": \"At "
                            "Noon\", \"shortcut\": \"Ctrl+N\"}]}]}"};
  CHECK(linkpath_view_set_texts(view, &text, 1, NULL));
  CHECK(linkpath_view_set_areas(view, &area, 1, NULL));
  CHECK(linkpath_view_configure(
      view, "{\"reactions\": [\"🎉\"], \"theme\": {\"background\": \"#102030\", \"base\": \"dark\"}}", NULL));
  REFUSED("invalid-argument", linkpath_view_set_areas(view, (linkpath_area[]){area, area}, 2, &error));
  linkpath_marks_free(button);
  linkpath_outline_free(square);
  linkpath_layout_free(layout);
  linkpath_engine_free(engine);

  linkpath_accessible element = LINKPATH_INIT(linkpath_accessible);
  CHECK(linkpath_view_element_count(view) == 3);
  CHECK(linkpath_view_accessible(view, 0, &element, NULL));
  CHECK(is_string(element.role, "text"));
  CHECK(element.text_id == 7);
  leads_to((linkpath_event){.kind = LINKPATH_EVENT_PRESS, .point = element.anchor, .finger = 1, .time = 30}, 0, NULL);
  leads_to((linkpath_event){.kind = LINKPATH_EVENT_TICK, .time = 31}, 0, NULL);
  linkpath_rect changed;
  linkpath_marks *frame = linkpath_view_frame(view, 33, &changed, NULL);
  linkpath_mark page = LINKPATH_INIT(linkpath_mark);
  CHECK(linkpath_marks_get(frame, 0, &page, NULL));
  CHECK(page.color == 0x102030FF);
  CHECK(is_rect(changed, 0, 0, 400, 500));
  // The page, the menu and the bar of reactions.
  CHECK(count_marks(frame, LINKPATH_MARK_BACKDROP) == 3);
  CHECK(starts_with(linkpath_marks_render(frame, "png", 400, 500, 1, NULL), "\x89PNG"));
  linkpath_marks_free(frame);
  CHECK(linkpath_view_element_count(view) == 2);
  CHECK(linkpath_view_activate(view, 0, 33, NULL));
  CHECK(leads_to((linkpath_event){.kind = LINKPATH_EVENT_TICK, .time = 35}, LINKPATH_REQUEST_REACTION, "🎉"));

  leads_to((linkpath_event){.kind = LINKPATH_EVENT_CANCEL, .time = 36}, 0, NULL);
  leads_to((linkpath_event){.kind = LINKPATH_EVENT_SECONDARY_PRESS, .point = {310, 410}, .time = 36}, 0, NULL);
  leads_to((linkpath_event){.kind = LINKPATH_EVENT_KEY, .key = "n", .modifiers = LINKPATH_CONTROL, .time = 37}, 0,
           NULL);
  CHECK(leads_to((linkpath_event){.kind = LINKPATH_EVENT_TICK, .time = 39}, LINKPATH_REQUEST_MENU_ITEM, "noon"));
}

int main(void) {
  linkpath_engine *engine = linkpath_engine_new(NULL, NULL, NULL);
  linkpath_layout *layout = sample(engine);
  view = linkpath_view_new(engine, 400, 500, NULL);
  CHECK(linkpath_view_configure(view,
                                "{\"theme\": \"dark\", \"words\": {\"open\": \"Öffnen\"}, \"menuItems\": [{\"id\": "
                                "\"save\", \"title\": \"Save\"}]}",
                                NULL));
  linkpath_placed_text text = {.struct_size = sizeof text, .layout = layout, .id = 7, .origin = {0, 100}};
  CHECK(linkpath_view_set_texts(view, &text, 1, NULL));
  linkpath_layout_free(layout);
  linkpath_engine_free(engine);
  holding_opens_a_card_and_a_menu();
  keys_focus_open_and_select();
  drawing_and_mistakes();
  another_apps_link_opens_at_once_only_if_its_scheme_is_named();
  a_message_lifts_and_an_area_is_held();
  linkpath_view_free(view);
  return 0;
}
