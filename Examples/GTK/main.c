// A GTK 4 window with the whole link interaction: hover, hold, card, menu, selection and focus.
// Build it with: cc main.c $(pkg-config --cflags --libs linkpath gtk4)
#include <gtk/gtk.h>
#include <linkpath.h>

static const char *const post =
    "# Winter timetable\n\nHold [a link that starts late and wraps onto the next line](https://example.com/winter), "
    "or right-click it. Try example.org too, select some text, or press Tab.";

static linkpath_layout *layout;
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

static void pressed(GtkGestureSingle *gesture, double x, double y, gpointer data) {
  bool is_secondary = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY;
  forward(
      (linkpath_event){.kind = is_secondary ? LINKPATH_EVENT_SECONDARY_PRESS : LINKPATH_EVENT_PRESS, .point = {x, y}});
}

static void released(GtkGestureDrag *gesture, double dx, double dy, gpointer data) {
  double x, y;
  gtk_gesture_drag_get_start_point(gesture, &x, &y);
  forward((linkpath_event){.kind = LINKPATH_EVENT_RELEASE, .point = {x + dx, y + dy}});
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
  g_autofree char *options = g_strdup_printf("{\"width\": %d}", width);
  linkpath_layout *wrapped = linkpath_layout_rewrap(layout, options, NULL);
  linkpath_placed_text text = {.struct_size = sizeof text, .layout = wrapped};
  linkpath_view_resize(view, width, height, NULL);
  linkpath_view_set_texts(view, &text, 1, NULL);
  linkpath_layout_free(wrapped);
}

static void draw(GtkDrawingArea *source, cairo_t *context, int width, int height, gpointer data) {
  linkpath_view_draw_cairo(view, context, now(), NULL);
}

static gpointer attach(GtkWidget *widget, gpointer controller, const char *signal, GCallback callback) {
  g_signal_connect(controller, signal, callback, NULL);
  gtk_widget_add_controller(widget, controller);
  return controller;
}

int main(void) {
  linkpath_error *error = NULL;
  linkpath_engine *engine = linkpath_engine_new(NULL, NULL, &error);
  if (engine) layout = linkpath_layout_new(engine, "markdown", post, LINKPATH_TERMINATED, "{\"insets\": 20}", &error);
  if (layout) view = linkpath_view_new(engine, 400, 480, &error);
  if (!view) g_error("%s", linkpath_error_message(error));
  linkpath_view_configure(view, "{\"menuItems\": [{\"id\": \"save\", \"title\": \"Read Later\"}]}", NULL);

  gtk_init();
  GtkWidget *window = gtk_window_new();
  gtk_window_set_title(GTK_WINDOW(window), "LinkPath");
  gtk_window_set_default_size(GTK_WINDOW(window), 400, 480);
  gtk_window_set_child(GTK_WINDOW(window), area = gtk_drawing_area_new());
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, NULL, NULL);
  g_signal_connect(area, "resize", G_CALLBACK(resized), NULL);

  gpointer drag = attach(area, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(pressed));
  gtk_gesture_single_set_button(drag, 0);
  g_signal_connect(drag, "drag-end", G_CALLBACK(released), NULL);
  gpointer motion = attach(area, gtk_event_controller_motion_new(), "motion", G_CALLBACK(moved));
  g_signal_connect(motion, "leave", G_CALLBACK(left), NULL);
  attach(area, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll", G_CALLBACK(scrolled));
  attach(window, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(key_pressed));

  gtk_window_present(GTK_WINDOW(window));
  while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0) g_main_context_iteration(NULL, TRUE);
  linkpath_view_free(view);
  linkpath_layout_free(layout);
  linkpath_engine_free(engine);
  return 0;
}
