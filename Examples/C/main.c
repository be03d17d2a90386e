// Prints the path around a link that wraps. Build it with: cc main.c $(pkg-config --cflags --libs linkpath)
#include <linkpath.h>
#include <stdio.h>

int main(void) {
  const char *text = "Read example.com/the-long-guide today";
  linkpath_error *error = NULL;

  linkpath_engine *engine = linkpath_engine_new(NULL, NULL, &error);
  linkpath_layout *layout =
      engine ? linkpath_layout_new(engine, "text", text, LINKPATH_TERMINATED, "{\"width\": 180}", &error) : NULL;
  linkpath_preview *preview = layout ? linkpath_layout_link_preview(layout, 0, &error) : NULL;
  linkpath_outline *mask = preview ? linkpath_preview_mask(preview, &error) : NULL;
  linkpath_buffer *path = mask ? linkpath_outline_svg(mask, &error) : NULL;

  int status = path ? 0 : 1;
  if (path) {
    puts(linkpath_buffer_bytes(path));
  } else {
    fprintf(stderr, "%s [%s]\n", linkpath_error_message(error), linkpath_error_code(error));
  }

  linkpath_buffer_free(path);
  linkpath_outline_free(mask);
  linkpath_preview_free(preview);
  linkpath_layout_free(layout);
  linkpath_engine_free(engine);
  linkpath_error_free(error);
  return status;
}
