// A GTK 4 window with the whole hold: links with cards and menus, messages with reactions, and a button of its own.
// Build it with: cc main.c $(pkg-config --cflags --libs linkpath gtk4)
#include <gtk/gtk.h>
#include <linkpath.h>

static const struct {
  const char *markdown, *options, *bubble_color;
} posts[] = {
    {"# Winter timetable\n\nHold [a link that starts late and wraps onto the next line](https://example.com/winter), "
     "or right-click it. Try example.org too, select some text, or press Tab.",
     "{\"insets\": 20}", NULL},
    {"Right-click a message, or hold it with a finger, and all of it lifts.", "{\"insets\": [10, 32, 10, 90]}",
     "#e9e9ee"},
    {"Hold the round button too.", "{\"insets\": [10, 90, 10, 32], \"align\": \"end\"}", "#0b62d6"},
};

static const char *const options =
    "{\"reactions\": [\"❤️\", \"👍\", \"🎉\"],"
    " \"messageItems\": [{\"id\": \"reply\", \"title\": \"Reply\", \"icon\": \"💬\"}],"
    " \"menuItems\": ["
    "  {\"title\": \"Share\", \"icon\": \"📤\", \"items\": [{\"id\": \"mail\", \"title\": \"By Mail\"}]},"
    "  {\"id\": \"save\", \"title\": \"Read Later\", \"icon\": \"🔖\", \"shortcut\": \"Ctrl+D\"}]}";

static const char *const friends =
    "{\"secondaryItems\": [{\"id\": \"cat\", \"title\": \"🐈\"}, {\"id\": \"owl\", \"title\": \"🦉\"}]}";

static linkpath_layout *layouts[G_N_ELEMENTS(posts)];
static linkpath_marks *button;
static linkpath_view *view;
static GtkWidget *area;
static bool is_ticking;

static double now(void) { return (double)g_get_monotonic_time() / G_USEC_PER_SEC; }

static void forward(linkpath_event event);

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  forward((linkpath_event){.kind = LINKPATH_EVENT_TICK});
  return is_ticking = linkpath_view_needs_frames(view);
}

static void answer(const linkpath_request *request) {
  switch (request->kind) {
    case LINKPATH_REQUEST_OPEN:
      // An app would open it.
      g_print("open %s\n", request->url.bytes ? request->url.bytes : "");
      break;
    case LINKPATH_REQUEST_COPY:
      g_print("copy %s\n", request->text.bytes);
      gdk_clipboard_set_text(gtk_widget_get_clipboard(area), request->text.bytes);
      break;
    case LINKPATH_REQUEST_MENU_ITEM:
      g_print("picked %s\n", request->text.bytes);
      break;
    case LINKPATH_REQUEST_REACTION:
      g_print("reacted %s to post %d\n", request->text.bytes, (int)request->text_id);
      break;
    case LINKPATH_REQUEST_TAP:
      g_print("tapped %s\n", request->area_id.bytes);
      break;
    case LINKPATH_REQUEST_CURSOR:
      gtk_widget_set_cursor_from_name(area, request->text.bytes);
      break;
    case LINKPATH_REQUEST_NEEDS_CARD:
      g_print("card %s\n", request->url.bytes);
      linkpath_view_set_card(view, request->url.bytes, "Winter timetable", "Night trains run every half hour.", NULL,
                             now(), NULL);
      break;
    case LINKPATH_REQUEST_NEEDS_FRAMES:
      if (!is_ticking) gtk_widget_add_tick_callback(area, tick, NULL, NULL);
      is_ticking = true;
      break;
  }
}

static void forward(linkpath_event event) {
  event.struct_size = sizeof event;
  event.time = now();
  linkpath_view_handle(view, &event, NULL);
  linkpath_request request = LINKPATH_INIT(linkpath_request);
  while (linkpath_view_next_request(view, &request)) answer(&request);
  gtk_widget_queue_draw(area);
}

// The view numbers a finger, and a mouse is 0.
static int finger_of(gpointer controller) {
  GdkDevice *device = gtk_event_controller_get_current_event_device(controller);
  return device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN;
}

static void pressed(GtkGestureSingle *gesture, double x, double y, gpointer data) {
  bool is_secondary = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY;
  forward((linkpath_event){.kind = is_secondary ? LINKPATH_EVENT_SECONDARY_PRESS : LINKPATH_EVENT_PRESS,
                           .point = {x, y},
                           .finger = finger_of(gesture)});
}

// `kind` is that of the event: a move or a release.
static void dragged(GtkGestureDrag *gesture, double dx, double dy, gpointer kind) {
  double x, y;
  gtk_gesture_drag_get_start_point(gesture, &x, &y);
  forward((linkpath_event){.kind = GPOINTER_TO_INT(kind), .point = {x + dx, y + dy}, .finger = finger_of(gesture)});
}

static void moved(GtkEventController *source, double x, double y, gpointer data) {
  forward((linkpath_event){.kind = LINKPATH_EVENT_MOVE, .point = {x, y}});
}

static void left(GtkEventController *source, gpointer data) { forward((linkpath_event){.kind = LINKPATH_EVENT_LEAVE}); }

static gboolean scrolled(GtkEventController *source, double sideways, double notches, gpointer data) {
  forward((linkpath_event){.kind = LINKPATH_EVENT_WHEEL, .distance = 40 * notches});
  return TRUE;
}

// The view names keys as the web does.
static gboolean key_pressed(GtkEventController *source, guint key, guint code, GdkModifierType state, gpointer data) {
  static const char *const names[][2] = {
      {"Return", "Enter"},     {"ISO_Left_Tab", "Tab"}, {"Menu", "ContextMenu"},
      {"Up", "ArrowUp"},       {"Down", "ArrowDown"},   {"Left", "ArrowLeft"},
      {"Right", "ArrowRight"}, {"Page_Up", "PageUp"},   {"Page_Down", "PageDown"},
  };
  const char *name = gdk_keyval_name(key);
  for (size_t index = 0; index < G_N_ELEMENTS(names); index++) {
    if (g_strcmp0(name, names[index][0]) == 0) name = names[index][1];
  }
  int modifiers = (state & GDK_CONTROL_MASK ? LINKPATH_CONTROL : 0) | (state & GDK_SHIFT_MASK ? LINKPATH_SHIFT : 0);
  forward((linkpath_event){.kind = LINKPATH_EVENT_KEY, .key = name, .modifiers = modifiers});
  return TRUE;
}

static void resized(GtkDrawingArea *source, int width, int height, gpointer data) {
  g_autofree char *container = g_strdup_printf("{\"width\": %d}", width);
  linkpath_placed_text texts[G_N_ELEMENTS(posts)];
  double top = 0;
  for (size_t index = 0; index < G_N_ELEMENTS(posts); index++) {
    linkpath_layout *wrapped = linkpath_layout_rewrap(layouts[index], container, NULL);
    if (!wrapped) return;
    linkpath_layout_free(layouts[index]);
    layouts[index] = wrapped;
    texts[index] = (linkpath_placed_text){.struct_size = sizeof texts[0],
                                          .layout = wrapped,
                                          .id = index,
                                          .origin = {0, top},
                                          .bubble_color = posts[index].bubble_color};
    linkpath_summary summary = LINKPATH_INIT(linkpath_summary);
    linkpath_layout_summary(wrapped, &summary, NULL);
    top += summary.height;
  }
  linkpath_area share = {.struct_size = sizeof share,
                         .id = "share",
                         .label = "Share",
                         .rect = {width - 64, height - 64, 44, 44},
                         .marks = button,
                         .menu = friends};
  linkpath_view_resize(view, width, height, NULL);
  linkpath_view_set_texts(view, texts, G_N_ELEMENTS(posts), NULL);
  linkpath_view_set_areas(view, &share, 1, NULL);
}

static linkpath_marks *new_button(const linkpath_engine *engine) {
  linkpath_marks *marks = linkpath_marks_new();
  linkpath_outline *disc = linkpath_outline_rect((linkpath_rect){0, 0, 44, 44}, 22, NULL);
  linkpath_layout *icon =
      linkpath_layout_new(engine, "text", "📤", LINKPATH_TERMINATED, "{\"width\": 44, \"align\": \"center\"}", NULL);
  linkpath_marks_add_fill(marks, disc, "#0b62d6", NULL);
  linkpath_marks_add_layout(marks, icon, (linkpath_point){0, 11}, NULL, NULL, 0, NULL);
  linkpath_layout_free(icon);
  linkpath_outline_free(disc);
  return marks;
}

// GTK's context only records, so the view draws into an image, for which it can keep its glyphs and its blur.
static void draw(GtkDrawingArea *source, cairo_t *context, int width, int height, gpointer data) {
  int scale = gtk_widget_get_scale_factor(area);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  linkpath_view_draw_pixels(view, cairo_image_surface_get_data(image), width * scale, height * scale,
                            cairo_image_surface_get_stride(image), scale, now(), NULL);
  cairo_surface_mark_dirty(image);
  cairo_surface_set_device_scale(image, scale, scale);
  cairo_set_source_surface(context, image, 0, 0);
  cairo_paint(context);
  cairo_surface_destroy(image);
}

static gpointer attach(GtkWidget *widget, gpointer controller, const char *signal, GCallback callback) {
  g_signal_connect(controller, signal, callback, NULL);
  gtk_widget_add_controller(widget, controller);
  return controller;
}

int main(void) {
  linkpath_error *error = NULL;
  linkpath_engine *engine = linkpath_engine_new(NULL, NULL, &error);
  for (size_t index = 0; index < G_N_ELEMENTS(posts) && !error; index++) {
    layouts[index] = linkpath_layout_new(engine, "markdown", posts[index].markdown, LINKPATH_TERMINATED,
                                         posts[index].options, &error);
  }
  if (!error) view = linkpath_view_new(engine, 400, 480, &error);
  if (!error) linkpath_view_configure(view, options, &error);
  if (error) g_error("%s", linkpath_error_message(error));
  button = new_button(engine);

  gtk_init();
  GtkWidget *window = gtk_window_new();
  gtk_window_set_title(GTK_WINDOW(window), "LinkPath");
  gtk_window_set_default_size(GTK_WINDOW(window), 400, 480);
  gtk_window_set_child(GTK_WINDOW(window), area = gtk_drawing_area_new());
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, NULL, NULL);
  g_signal_connect(area, "resize", G_CALLBACK(resized), NULL);

  gpointer drag = attach(area, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(pressed));
  gtk_gesture_single_set_button(drag, 0);
  g_signal_connect(drag, "drag-update", G_CALLBACK(dragged), GINT_TO_POINTER(LINKPATH_EVENT_MOVE));
  g_signal_connect(drag, "drag-end", G_CALLBACK(dragged), GINT_TO_POINTER(LINKPATH_EVENT_RELEASE));
  gpointer motion = attach(area, gtk_event_controller_motion_new(), "motion", G_CALLBACK(moved));
  g_signal_connect(motion, "leave", G_CALLBACK(left), NULL);
  attach(area, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll", G_CALLBACK(scrolled));
  attach(window, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(key_pressed));

  gtk_window_present(GTK_WINDOW(window));
  while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0) g_main_context_iteration(NULL, TRUE);
  linkpath_view_free(view);
  linkpath_marks_free(button);
  for (size_t index = 0; index < G_N_ELEMENTS(posts); index++) linkpath_layout_free(layouts[index]);
  linkpath_engine_free(engine);
  return 0;
}
