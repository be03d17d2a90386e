/* LinkPath: lays out text, finds its links, and builds the paths around them. This header is C99.
 *
 * Handles. Every function that gives a handle gives a new one, which you own and must pass to its one `_free` function.
 * Those take NULL too. A handle keeps alive what it needs, so handles may be freed in any order. Pointers that a
 * function puts into a struct are borrowed from the handle that it was given, and are valid for as long as that is.
 *
 * Errors. A function that can fail gives NULL or false, and sets `*error` to a new error unless `error` is NULL. A null
 * pointer, an index or offset out of range, and text that is not UTF-8 are such errors. A function that takes no
 * `error` gives 0, false or NULL for a null handle.
 *
 * Threads. Any number of threads may use a handle at once, except fonts or marks that are being added to, and a view
 * with its frames, which are for one thread at a time. No handle may be freed while another thread uses it.
 *
 * Structs. One whose first member is `struct_size` may gain members at its end in later versions. Start it with
 * LINKPATH_INIT, and the library touches no more of it than your program knows. The other structs never change.
 *
 * Options are a JSON object with the keys of the `linkpath` command, or NULL for none. Lengths are points, and y grows
 * downward. Offsets count bytes of the layout's text, unless the option `unit` says otherwise.
 */
#ifndef LINKPATH_H
#define LINKPATH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As in `linkpath_hit hit = LINKPATH_INIT(linkpath_hit);`. In C++, write `linkpath_hit hit{sizeof hit};`. */
#define LINKPATH_INIT(type) \
  { .struct_size = sizeof(type) }
/* Stands for an index where there is none. */
#define LINKPATH_NONE SIZE_MAX
/* Stands for the length of a string that ends with a NUL. */
#define LINKPATH_TERMINATED SIZE_MAX

/* Such as "1.1.0". */
const char *linkpath_version(void);

/* ---- Plain values ---- */

typedef struct {
  double x, y;
} linkpath_point;

typedef struct {
  double x, y, width, height;
} linkpath_rect;

/* From `start` up to but not including `end`. */
typedef struct {
  size_t start, end;
} linkpath_range;

/* UTF-8, with a NUL after it that `length` does not count. `bytes` is NULL where there is no string. */
typedef struct {
  const char *bytes;
  size_t length;
} linkpath_string;

/* Takes x and y to (a x + c y + tx, b x + d y + ty). */
typedef struct {
  double a, b, c, d, tx, ty;
} linkpath_transform;

/* ---- Errors and bytes ---- */

typedef struct linkpath_error linkpath_error;
/* A stable name, such as "invalid-option". A wrong pointer, index or offset is "invalid-argument". */
const char *linkpath_error_code(const linkpath_error *error);
/* The cause, for people. */
const char *linkpath_error_message(const linkpath_error *error);
void linkpath_error_free(linkpath_error *error);

/* Bytes that the library has made, with a NUL after them that their length does not count. */
typedef struct linkpath_buffer linkpath_buffer;
const char *linkpath_buffer_bytes(const linkpath_buffer *buffer);
size_t linkpath_buffer_length(const linkpath_buffer *buffer);
void linkpath_buffer_free(linkpath_buffer *buffer);

/* ---- Fonts and the engine ---- */

/* Fonts in the order in which they are tried. It starts empty. */
typedef struct linkpath_fonts linkpath_fonts;
linkpath_fonts *linkpath_fonts_new(void);
/* The file is mapped, so it must not change while it is in use. */
bool linkpath_fonts_add_file(linkpath_fonts *fonts, const char *path, linkpath_error **error);
/* The bytes are copied. */
bool linkpath_fonts_add_bytes(linkpath_fonts *fonts, const void *bytes, size_t length, linkpath_error **error);
bool linkpath_fonts_add_bundled(linkpath_fonts *fonts, linkpath_error **error);
/* The installed fonts, for families by name and as the last fallback. */
bool linkpath_fonts_add_system(linkpath_fonts *fonts, linkpath_error **error);
void linkpath_fonts_free(linkpath_fonts *fonts);

/* Make one and keep it, since it caches shaped words. */
typedef struct linkpath_engine linkpath_engine;
/* `fonts` may be NULL for the bundled ones. The options are systemHyphens, limitBytes, limitLines and limitLinks. */
linkpath_engine *linkpath_engine_new(const linkpath_fonts *fonts, const char *options, linkpath_error **error);
void linkpath_engine_free(linkpath_engine *engine);

/* ---- Documents ---- */

/* The texts that an input holds, each with its options: one, or one for each post of a list. */
typedef struct linkpath_documents linkpath_documents;
/* `format` is "text", "markdown", "html", "json", "mastodon", "bluesky", "telegram" or "auto". "json" is a document or
 * any service's post, and "auto" is "json" if the input starts as JSON, and otherwise "text".
 *
 * The options may have `spans` and `id` too. They win over a document's own keys, except for those that you put in an
 * object under `defaults`. The offsets inside a document are read in its own unit, and results count in yours. */
linkpath_documents *linkpath_documents_new(const char *format, const char *input, size_t length, const char *options,
                                           linkpath_error **error);
size_t linkpath_documents_count(const linkpath_documents *documents);
void linkpath_documents_free(linkpath_documents *documents);

/* A text that has been shaped, but not yet broken into lines. */
typedef struct linkpath_prepared linkpath_prepared;
linkpath_prepared *linkpath_prepare(const linkpath_engine *engine, const linkpath_documents *documents, size_t index,
                                    linkpath_error **error);
/* The narrowest width at which no word is broken, and the width at which no line wraps. */
bool linkpath_prepared_widths(const linkpath_prepared *prepared, double *minimum, double *maximum,
                              linkpath_error **error);
/* The height that `linkpath_prepared_layout` would give it at a width, with its other options as they are. For plain
   text this is far quicker, since no line is built. */
bool linkpath_prepared_height(const linkpath_prepared *prepared, double width, double *height, linkpath_error **error);
void linkpath_prepared_free(linkpath_prepared *prepared);

/* ---- Layouts ---- */

typedef struct linkpath_layout linkpath_layout;
/* Reads one text, as linkpath_documents_new does, and lays it out. */
linkpath_layout *linkpath_layout_new(const linkpath_engine *engine, const char *format, const char *input,
                                     size_t length, const char *options, linkpath_error **error);
/* The options change those of its document. One that is for reading a text, such as `detect`, is an error here. */
linkpath_layout *linkpath_prepared_layout(const linkpath_prepared *prepared, const char *options,
                                          linkpath_error **error);
/* The same from a layout. With only another container, such as {"width": 200}, nothing is shaped again. */
linkpath_layout *linkpath_layout_rewrap(const linkpath_layout *layout, const char *options, linkpath_error **error);
void linkpath_layout_free(linkpath_layout *layout);

typedef struct {
  size_t struct_size;
  double width, height;
  /* Less than was asked for if the text has shrunk to fit. */
  double font_size;
  bool is_truncated;
  size_t line_count, link_count, block_count, attachment_count, warning_count;
  /* Those of a post that has them. Cover the text until the reader has seen its warning. */
  linkpath_string content_warning, avatar_url;
} linkpath_summary;
bool linkpath_layout_summary(const linkpath_layout *layout, linkpath_summary *summary, linkpath_error **error);

/* The text that all offsets index, before any truncation. */
linkpath_buffer *linkpath_layout_text(const linkpath_layout *layout, linkpath_error **error);
/* What `linkpath links --json` prints, or with `has_runs`, `linkpath layout --json`. */
linkpath_buffer *linkpath_layout_json(const linkpath_layout *layout, bool has_runs, linkpath_error **error);

typedef struct {
  size_t struct_size;
  linkpath_string code, message;
} linkpath_warning;
bool linkpath_layout_warning(const linkpath_layout *layout, size_t index, linkpath_warning *warning,
                             linkpath_error **error);

/* What a post holds besides its text. With `of_quote`, these read the post that it quotes, which must be there. */
typedef struct {
  size_t struct_size;
  linkpath_string id, url, text, content_warning, date;
  linkpath_string author_name, author_handle, author_avatar;
  /* The link card. `card_url` is NULL if there is none. */
  linkpath_string card_url, card_title, card_description, card_image;
  bool is_card_sensitive, has_quote, is_quote_withheld;
  size_t media_count, poll_option_count;
  /* LINKPATH_NONE if the service does not say. */
  size_t poll_voters;
} linkpath_post;
bool linkpath_layout_post(const linkpath_layout *layout, bool of_quote, linkpath_post *post, linkpath_error **error);

typedef struct {
  size_t struct_size;
  /* `kind` is "image", "video", "audio" or "file". `image` is the name to supply its picture under. */
  linkpath_string kind, url, id, image, description;
  /* 0 if the service does not say. */
  size_t width, height;
  bool is_sensitive;
} linkpath_media;
bool linkpath_layout_media(const linkpath_layout *layout, bool of_quote, size_t index, linkpath_media *media,
                           linkpath_error **error);

typedef struct {
  size_t struct_size;
  linkpath_string text;
  /* LINKPATH_NONE while the totals are hidden. */
  size_t votes;
} linkpath_poll_option;
bool linkpath_layout_poll_option(const linkpath_layout *layout, bool of_quote, size_t index,
                                 linkpath_poll_option *option, linkpath_error **error);

typedef struct {
  size_t struct_size;
  linkpath_range range;
  linkpath_rect rect;
  double baseline;
  bool is_right_to_left;
} linkpath_line;
bool linkpath_layout_line(const linkpath_layout *layout, size_t index, linkpath_line *line, linkpath_error **error);

typedef struct {
  size_t struct_size;
  linkpath_range range;
  /* Markup and posts never give the URL of a script or a local file. A mention may have none. */
  linkpath_string text, url, kind, id;
  /* Whether it misleads about where it leads, and whether a spoiler covers any of it. */
  bool is_deceptive, is_spoiler;
} linkpath_link;
bool linkpath_layout_link(const linkpath_layout *layout, size_t index, linkpath_link *link, linkpath_error **error);

/* Blocks come in reading order, parents first. */
typedef struct {
  size_t struct_size;
  /* Such as "paragraph", "heading", "item" or "cell". */
  linkpath_string kind;
  size_t depth;
  linkpath_range range;
  /* Whether truncation has left any of it. If not, its rect is empty. */
  bool is_shown;
  linkpath_rect rect;
  /* A heading's level, or 0; and the language of code. */
  size_t level;
  linkpath_string language;
  bool is_task, is_checked, is_header;
} linkpath_block;
bool linkpath_layout_block(const linkpath_layout *layout, size_t index, linkpath_block *block, linkpath_error **error);

typedef struct {
  size_t struct_size;
  linkpath_range range;
  linkpath_string url, id;
  bool is_shown;
  linkpath_rect rect;
} linkpath_attachment;
bool linkpath_layout_attachment(const linkpath_layout *layout, size_t index, linkpath_attachment *attachment,
                                linkpath_error **error);

/* The tight box of the lines, whatever their alignment, with the quotes, code and tables that they are in. */
bool linkpath_layout_content_bounds(const linkpath_layout *layout, linkpath_rect *bounds, linkpath_error **error);
/* Where a box such as a message's time goes: at the end of the last line if there is room, or else under it. */
bool linkpath_layout_trailing_box(const linkpath_layout *layout, double width, double height, linkpath_rect *box,
                                  linkpath_error **error);

/* ---- Hits, carets and selection ---- */

enum { LINKPATH_TARGET_NONE, LINKPATH_TARGET_TEXT, LINKPATH_TARGET_LINK, LINKPATH_TARGET_TOKEN };

typedef struct {
  size_t offset;
  /* Where a line or a direction ends, whether it stays with the text before it. */
  bool is_upstream;
} linkpath_caret;

typedef struct {
  size_t struct_size;
  /* One of LINKPATH_TARGET_. */
  int target;
  /* LINKPATH_NONE unless a link was hit. */
  size_t link_index;
  /* The nearest line and the nearest caret. */
  size_t line_index;
  linkpath_caret caret;
  /* The grapheme right under the point. Over blank space it is empty, at the caret. */
  linkpath_range range;
  /* For a link or the token, the middle of the rect that was hit. */
  linkpath_point anchor;
  bool is_spoiler;
} linkpath_hit;
/* A link within `slop` of the point is hit too. This allocates nothing. */
bool linkpath_layout_hit(const linkpath_layout *layout, linkpath_point point, double slop, linkpath_hit *hit,
                         linkpath_error **error);

/* The range of the "word", "line", "paragraph" or innermost "block" at a point. It is empty where there is none. */
bool linkpath_layout_range_at(const linkpath_layout *layout, linkpath_point point, const char *kind,
                              linkpath_range *range, linkpath_error **error);
/* The rect is a point thick, inside the grapheme that the caret stays with. For a caret that truncation hides, it is
 * all zeros. */
bool linkpath_layout_caret_rect(const linkpath_layout *layout, linkpath_caret caret, linkpath_rect *rect,
                                linkpath_error **error);
/* `movement` is "left", "right", "up", "down", "wordLeft", "wordRight", "lineStart" or "lineEnd". `goal_x` may be NULL,
 * or the place along the line to keep to from line to line. */
bool linkpath_layout_move_caret(const linkpath_layout *layout, linkpath_caret *caret, const char *movement,
                                const double *goal_x, linkpath_error **error);
/* The text to copy for a range, in which a shortened link is its whole URL. */
linkpath_buffer *linkpath_layout_selected_text(const linkpath_layout *layout, linkpath_range range,
                                               linkpath_error **error);

/* ---- Rects and paths ---- */

/* Some rects with the paths around them. */
typedef struct linkpath_preview linkpath_preview;
linkpath_preview *linkpath_layout_link_preview(const linkpath_layout *layout, size_t index, linkpath_error **error);
/* A selection's rects take in the spaces that hang at the ends of lines. */
linkpath_preview *linkpath_layout_range_preview(const linkpath_layout *layout, linkpath_range range, bool is_selection,
                                                linkpath_error **error);
/* For rects from any other engine. The options are padding, radius, corners and minStep. */
linkpath_preview *linkpath_wrap(const linkpath_rect *rects, size_t count, const char *options, linkpath_error **error);
void linkpath_preview_free(linkpath_preview *preview);

typedef struct {
  size_t struct_size;
  /* With no rects, the rest is all zeros. */
  size_t rect_count;
  const linkpath_rect *rects;
  linkpath_rect bounds;
  /* The middle of the bounds, and that of the largest rect, which is always on the text. */
  linkpath_point center, anchor;
} linkpath_geometry;
bool linkpath_preview_geometry(const linkpath_preview *preview, linkpath_geometry *geometry, linkpath_error **error);
/* The same for a link in one step. The layout keeps it. */
bool linkpath_layout_link_geometry(const linkpath_layout *layout, size_t index, linkpath_geometry *geometry,
                                   linkpath_error **error);

/* Closed outlines, to be filled by the nonzero rule. */
typedef struct linkpath_outline linkpath_outline;
/* The union of the rects, and the padded and rounded outline around them. */
linkpath_outline *linkpath_preview_mask(const linkpath_preview *preview, linkpath_error **error);
linkpath_outline *linkpath_preview_bubble(const linkpath_preview *preview, linkpath_error **error);
/* The `d` of an SVG path. */
linkpath_buffer *linkpath_outline_svg(const linkpath_outline *outline, linkpath_error **error);
bool linkpath_outline_contains(const linkpath_outline *outline, linkpath_point point);
void linkpath_outline_free(linkpath_outline *outline);

enum { LINKPATH_MOVE, LINKPATH_LINE, LINKPATH_CURVE, LINKPATH_CLOSE };

typedef struct {
  /* One of the four above. Only a cubic curve has control points. */
  int kind;
  linkpath_point to, control1, control2;
} linkpath_element;
size_t linkpath_outline_element_count(const linkpath_outline *outline);
bool linkpath_outline_element(const linkpath_outline *outline, size_t index, linkpath_element *element,
                              linkpath_error **error);
/* Outlines of your own: from elements that start with a move, or a rect with round corners. */
linkpath_outline *linkpath_outline_new(const linkpath_element *elements, size_t count, linkpath_error **error);
linkpath_outline *linkpath_outline_rect(linkpath_rect rect, double radius, linkpath_error **error);

/* One outline turning into another, as a bubble does into its card. Every frame can be stroked. */
typedef struct linkpath_morph linkpath_morph;
linkpath_morph *linkpath_morph_new(const linkpath_outline *from, const linkpath_outline *to, linkpath_error **error);
/* `progress` runs from 0 to 1, and past either it stays at that end. */
linkpath_outline *linkpath_morph_outline(const linkpath_morph *morph, double progress, linkpath_error **error);
void linkpath_morph_free(linkpath_morph *morph);

/* ---- Images and pictures ---- */

typedef struct linkpath_image linkpath_image;
/* From the bytes of a PNG, JPEG, WebP or GIF of at most 25 megapixels. */
linkpath_image *linkpath_image_decode(const void *bytes, size_t length, linkpath_error **error);
/* Pixels are in rows from the top down with no padding, each four bytes: blue, green, red and alpha, premultiplied. */
linkpath_image *linkpath_image_new(const void *pixels, size_t width, size_t height, linkpath_error **error);
void linkpath_image_free(linkpath_image *image);

/* The image of an attachment or an avatar. Its name is the URL, or for an attachment with none, the id. */
typedef struct {
  const char *name;
  const linkpath_image *image;
} linkpath_named_image;

/* The layout's point p is at the pixel `origin` + p * `scale`. */
typedef struct {
  size_t struct_size;
  linkpath_point origin;
  double scale;
  size_t width, height;
} linkpath_canvas;
/* `format` is "png", "svg", "pdf", "html", or "pixels" for rows as an image has them. The options are those of
 * `linkpath render`. `images` may be NULL if there are none, and so may `canvas`. */
linkpath_buffer *linkpath_layout_render(const linkpath_layout *layout, const char *format, const char *options,
                                        const linkpath_named_image *images, size_t image_count, linkpath_canvas *canvas,
                                        linkpath_error **error);
/* A warning about that picture, such as an image that it lacks. Gives false past the last. */
bool linkpath_buffer_warning(const linkpath_buffer *picture, size_t index, linkpath_warning *warning);
/* The names of the images that a picture with these options needs, each with a NUL after it. Most are URLs to fetch. */
linkpath_buffer *linkpath_layout_image_names(const linkpath_layout *layout, const char *options,
                                             linkpath_error **error);

/* ---- Runs and glyphs, for a renderer of your own ---- */

typedef struct linkpath_runs linkpath_runs;
/* A line's runs from left to right, and then those of its ruby annotations. */
linkpath_runs *linkpath_layout_line_runs(const linkpath_layout *layout, size_t index, linkpath_error **error);
/* The runs of a range with no ink of its neighbours', for drawing it lifted off the page. */
linkpath_runs *linkpath_layout_lifted_runs(const linkpath_layout *layout, linkpath_range range, linkpath_error **error);
/* Those of a range as they lie on the page, for drawing it again in another colour. */
linkpath_runs *linkpath_layout_range_runs(const linkpath_layout *layout, linkpath_range range, linkpath_error **error);
size_t linkpath_runs_count(const linkpath_runs *runs);
void linkpath_runs_free(linkpath_runs *runs);

/* Glyphs that are drawn alike. */
typedef struct {
  size_t struct_size;
  linkpath_string text;
  linkpath_rect rect;
  size_t glyph_count, link_index;
  /* The face: its name, its whole file, its position in that, and its axes as in "wdth=75,wght=700". */
  linkpath_string family;
  const void *font_bytes;
  size_t font_length, font_index;
  linkpath_string variations;
  double font_size;
  int weight;
  bool is_italic, is_synthetic_bold, is_synthetic_oblique;
  /* As 0xRRGGBBAA, if the text sets one. */
  bool has_color;
  uint32_t color;
  /* A renderer must cover a run that is a spoiler. */
  bool is_underlined, is_struck_through, is_spoiler;
  bool is_right_to_left, is_token, is_ruby;
} linkpath_run;
bool linkpath_runs_get(const linkpath_runs *runs, size_t index, linkpath_run *run, linkpath_error **error);
/* The rects of the line under a run, which skip its descenders. In marks, underlines are fills, and here are none. */
linkpath_preview *linkpath_runs_underlines(const linkpath_runs *runs, size_t index, linkpath_error **error);

typedef struct {
  size_t struct_size;
  uint32_t id;
  linkpath_point position;
  double advance;
  /* The text that it draws. It is empty for the token, for an annotation and in marks. */
  linkpath_range cluster;
  /* From its shape at a font size of 1 to its place, turned if it lies sideways. */
  linkpath_transform transform;
  /* For a ligature that the run shares with other text, the only area in which to draw it. */
  bool has_clip;
  linkpath_rect clip;
} linkpath_glyph;
bool linkpath_runs_glyph(const linkpath_runs *runs, size_t run_index, size_t glyph_index, linkpath_glyph *glyph,
                         linkpath_error **error);
/* The glyph's shape at its place. That of an emoji is empty; use its bitmap. */
linkpath_outline *linkpath_runs_glyph_outline(const linkpath_runs *runs, size_t run_index, size_t glyph_index,
                                              linkpath_error **error);

typedef struct {
  size_t struct_size;
  size_t width, height;
  /* Where it goes, before the glyph's transform. */
  linkpath_rect frame;
} linkpath_bitmap;
/* A colour glyph's pixels, as an image has them. For any other glyph there are none. */
linkpath_buffer *linkpath_runs_glyph_bitmap(const linkpath_runs *runs, size_t run_index, size_t glyph_index,
                                            linkpath_bitmap *bitmap, linkpath_error **error);

/* ---- Marks: a whole drawing, from back to front ---- */

typedef struct linkpath_marks linkpath_marks;
/* It starts empty. Colours are written as in options: "#rrggbb", "#rrggbbaa" or a name. */
linkpath_marks *linkpath_marks_new(void);
bool linkpath_marks_add_fill(linkpath_marks *marks, const linkpath_outline *outline, const char *color,
                             linkpath_error **error);
bool linkpath_marks_add_stroke(linkpath_marks *marks, const linkpath_outline *outline, const char *color, double width,
                               linkpath_error **error);
bool linkpath_marks_add_image(linkpath_marks *marks, const linkpath_image *image, linkpath_rect rect,
                              linkpath_error **error);
/* Adds one group with all that a layout shows. The options are theme, textColor, linkColor and revealSpoilers. */
bool linkpath_marks_add_layout(linkpath_marks *marks, const linkpath_layout *layout, linkpath_point origin,
                               const char *options, const linkpath_named_image *images, size_t image_count,
                               linkpath_error **error);
size_t linkpath_marks_count(const linkpath_marks *marks);
/* Draws the area from the origin to a size in points. `format` is "png", or "pixels" for rows as an image has them, of
 * which there are height * scale, rounded up, and so too for their width. */
linkpath_buffer *linkpath_marks_render(const linkpath_marks *marks, const char *format, double width, double height,
                                       double scale, linkpath_error **error);
void linkpath_marks_free(linkpath_marks *marks);

/* Pass over any kind that you do not know. */
enum {
  /* Fill its outline with `color`. */
  LINKPATH_MARK_FILL,
  /* Stroke its outline with `color` and round joins. Dashes and their gaps are 2 points long. */
  LINKPATH_MARK_STROKE,
  /* Draw its run in `color`. Colour glyphs keep their own. */
  LINKPATH_MARK_GLYPHS,
  /* Stretch its pixels over `rect`. */
  LINKPATH_MARK_IMAGE,
  /* Under `transform`, draw its children, clipped to its outline if it has one, and then apply `opacity`. They fade to
   * nothing over `fade_top` and `fade_bottom` points at those edges of `rect`. */
  LINKPATH_MARK_GROUP,
  /* Fill its outline with `color`, blurred. */
  LINKPATH_MARK_SHADOW,
  /* Draw its children within `rect`, blur them, and show that inside its outline at `opacity`. */
  LINKPATH_MARK_BACKDROP
};

typedef struct {
  size_t struct_size;
  int kind;
  bool has_outline;
  /* As 0xRRGGBBAA. */
  uint32_t color;
  double stroke_width;
  bool is_dashed;
  linkpath_rect rect;
  linkpath_transform transform;
  double opacity, fade_top, fade_bottom;
  /* The standard deviation of a Gaussian, in points. */
  double blur;
  /* The same for the same image or backdrop in every frame, and never another's: keep a texture for each. */
  uint64_t key;
  size_t pixel_width, pixel_height;
} linkpath_mark;
bool linkpath_marks_get(const linkpath_marks *marks, size_t index, linkpath_mark *mark, linkpath_error **error);
/* The parts of a mark. Each is empty if the mark has none. */
linkpath_outline *linkpath_marks_outline(const linkpath_marks *marks, size_t index, linkpath_error **error);
linkpath_runs *linkpath_marks_runs(const linkpath_marks *marks, size_t index, linkpath_error **error);
linkpath_buffer *linkpath_marks_pixels(const linkpath_marks *marks, size_t index, linkpath_error **error);
linkpath_marks *linkpath_marks_children(const linkpath_marks *marks, size_t index, linkpath_error **error);

/* ---- The view: hover, tap, hold, card, menu, selection and focus, for a window ---- */

/* Times are seconds on any clock that does not run backward. */
typedef struct linkpath_view linkpath_view;
linkpath_view *linkpath_view_new(const linkpath_engine *engine, double width, double height, linkpath_error **error);
bool linkpath_view_resize(linkpath_view *view, double width, double height, linkpath_error **error);
/* Takes these options:
 *
 * - `theme`: `light` or `dark`; or an object with one as its `base`, and any of the colours `background`, `text`,
 *   `link`, `muted`, `warning`, `card`, `panel`, `veil` and `match`
 * - `direction`: `rtl` mirrors the menus
 * - `fontSize`, `cardSize`: the size of a menu's titles; a card's width and greatest height, `[width, height]`, or
 *   `"none"` for links that only lift
 * - `reduceMotion`, `followsEnd`, `scrollBar`: true or false
 * - `pixelScale`: the pixels in a point, for scrolls to land on
 * - `unit`: what the offsets of selections, highlights and elements count, if not bytes
 * - `words`: translations of `open`, `copyLink`, `copy`, `spoiler`, `showMore`, `deceptive`, `cannotShow`,
 *   `sensitive`, `withheld`, `image`, `video`, `audio` and `file`
 * - `ownSchemes`: the schemes whose links open at once, such as `["tg"]`
 * - `menuItems`, `messageItems`: your own items for every link, and for every message
 * - `reactions`, `liftsMessages`: a list of emoji; true or false. Whole messages lift with either, or with
 *   `messageItems`
 *
 * An item is `{id, title}`, and picking it gives a request with that `id`. It may have a `subtitle`, an `icon` (an
 * emoji), a `shortcut` (a key after any of `Ctrl+`, `Alt+`, `Shift+` and `Super+` or `Cmd+`), and the flags
 * `destructive`, `enabled`, `checked` and `separated`, which starts a section. With `items` in place of an `id`, it
 * opens a submenu. Accessories, and rows that are reordered or swiped, are only in Swift.
 */
bool linkpath_view_configure(linkpath_view *view, const char *options, linkpath_error **error);
void linkpath_view_free(linkpath_view *view);

/* Makes what lies behind and beside a message, for each new layout of it and for each new theme. Give that to
 * linkpath_bubble_set. `layout` and `bubble` are lent for the call, and the view must not be used in it. If it gives
 * false, the message cannot be shown. */
typedef struct linkpath_bubble linkpath_bubble;
typedef bool (*linkpath_bubble_maker)(void *context, uint64_t id, const linkpath_layout *layout,
                                      linkpath_bubble *bubble);
/* The outline and the marks are in the layout's coordinates, and are copied. With no outline the bubble hugs the text,
 * and the marks may be NULL too. They may lie outside the container, and the message is then that much taller. */
bool linkpath_bubble_set(linkpath_bubble *bubble, const char *color, const linkpath_outline *outline,
                         const linkpath_marks *marks, linkpath_error **error);

/* A text that the view lays out itself, at its own width, when it comes near the window. */
typedef struct {
  size_t struct_size;
  /* Your name for it, which no other in the view has. */
  uint64_t id;
  /* As linkpath_layout_new takes them, but that a length of 0 means up to the NUL, and that there is no `width`. The
   * option `insets` is the room for a bubble, an avatar and the like. */
  const char *format, *input;
  size_t length;
  const char *options;
  const linkpath_named_image *images;
  size_t image_count;
  /* "left" or "right" moves all of it there. `background` is a colour from side to side. Either may be NULL. */
  const char *side, *background;
  /* A colour for a bubble that hugs it; or a function that makes one; or neither. */
  const char *bubble_color;
  linkpath_bubble_maker make_bubble;
  void *context;
} linkpath_message;
/* Changes by id, each of which costs the same in a list of any length. After some, send a tick and draw. A repeated or
 * unknown id is an error, and changes nothing. */
bool linkpath_view_append(linkpath_view *view, const linkpath_message *message, linkpath_error **error);
bool linkpath_view_prepend(linkpath_view *view, const linkpath_message *message, linkpath_error **error);
bool linkpath_view_insert_before(linkpath_view *view, const linkpath_message *message, uint64_t id,
                                 linkpath_error **error);
bool linkpath_view_insert_after(linkpath_view *view, const linkpath_message *message, uint64_t id,
                                linkpath_error **error);
bool linkpath_view_update(linkpath_view *view, const linkpath_message *message, linkpath_error **error);
bool linkpath_view_remove(linkpath_view *view, uint64_t id, linkpath_error **error);
/* A message's text without its markup, covered parts too. The view's offsets count it, in the view's `unit`. */
linkpath_buffer *linkpath_view_text(const linkpath_view *view, uint64_t id, linkpath_error **error);

typedef struct {
  size_t struct_size;
  const linkpath_layout *layout;
  /* Your name for it, by which the view remembers what the reader has revealed. */
  uint64_t id;
  linkpath_point origin;
  const linkpath_named_image *images;
  size_t image_count;
  /* A colour behind its container, or NULL. */
  const char *background;
  /* With a colour, it lies on a bubble, which lifts with it. The outline and the marks are in the layout's coordinates.
   * With no outline the bubble hugs the text, and the marks may be NULL too. */
  const char *bubble_color;
  const linkpath_outline *bubble_outline;
  const linkpath_marks *bubble_marks;
} linkpath_placed_text;
/* Replaces all that the view has with layouts of your own. Each id that stays counts as an update. */
bool linkpath_view_set_texts(linkpath_view *view, const linkpath_placed_text *texts, size_t count,
                             linkpath_error **error);

/* Something of your own, such as a button, that has more actions for a hold or a right-click. */
typedef struct {
  size_t struct_size;
  /* Your name for it, and what a screen reader calls it. */
  const char *id, *label;
  /* In the view; or if it scrolls with a text, from that one's origin. */
  linkpath_rect rect;
  bool scrolls;
  uint64_t text_id;
  /* What the view draws there, from the rect's corner, or NULL. */
  const linkpath_marks *marks;
  /* JSON with the lists "items" and "secondaryItems", either of which may be left out. */
  const char *menu;
} linkpath_area;
/* Replaces the areas. */
bool linkpath_view_set_areas(linkpath_view *view, const linkpath_area *areas, size_t count, linkpath_error **error);

enum {
  LINKPATH_EVENT_TICK,
  LINKPATH_EVENT_PRESS,
  LINKPATH_EVENT_SECONDARY_PRESS,
  LINKPATH_EVENT_MOVE,
  LINKPATH_EVENT_RELEASE,
  LINKPATH_EVENT_LEAVE,
  LINKPATH_EVENT_WHEEL,
  LINKPATH_EVENT_KEY,
  LINKPATH_EVENT_CANCEL
};
enum { LINKPATH_CONTROL = 1, LINKPATH_OPTION = 2, LINKPATH_SHIFT = 4, LINKPATH_COMMAND = 8 };

typedef struct {
  size_t struct_size;
  /* One of LINKPATH_EVENT_. */
  int kind;
  double time;
  linkpath_point point;
  /* 0 for a mouse, or any other number that stays the same while a finger is down. */
  int64_t finger;
  /* For a wheel: how far it scrolls down, in points. */
  double distance;
  /* For a key: its name as on the web, such as "Tab", "Enter", "ArrowUp" or "c", and the keys that are held. */
  const char *key;
  int modifiers;
  /* For a wheel: how far it scrolls wide code or a table to the right. The larger of the two distances counts. */
  double sideways;
} linkpath_event;
/* Afterwards, take the view's requests. */
bool linkpath_view_handle(linkpath_view *view, const linkpath_event *event, linkpath_error **error);

/* Pass over any kind that you do not know. */
enum {
  /* Follow `url`. If it is deceptive or starts another app, the reader has seen it and chosen to. */
  LINKPATH_REQUEST_OPEN,
  /* Put `text` on the clipboard. */
  LINKPATH_REQUEST_COPY,
  LINKPATH_REQUEST_HAPTIC,
  /* Show the cursor that `text` names as CSS does: "default", "pointer" or "text". */
  LINKPATH_REQUEST_CURSOR,
  /* Send a tick and draw for each frame, for as long as linkpath_view_needs_frames holds. */
  LINKPATH_REQUEST_NEEDS_FRAMES,
  /* A card is opening. If you know more about `url`, call linkpath_view_set_card, now or later. */
  LINKPATH_REQUEST_NEEDS_CARD,
  /* Start the system's drag with `text`. */
  LINKPATH_REQUEST_DRAG,
  /* The view has no use for the event, so it is yours. */
  LINKPATH_REQUEST_PASS_THROUGH,
  /* One of your items was picked, for a link, a message or an area. `text` is its id. */
  LINKPATH_REQUEST_MENU_ITEM,
  /* One of the `reactions` was picked for a message. `text` is that. */
  LINKPATH_REQUEST_REACTION,
  /* An area was tapped. */
  LINKPATH_REQUEST_TAP,
  /* The top of the list is near, so prepend any messages that are older than `text_id`. */
  LINKPATH_REQUEST_NEEDS_OLDER,
  /* The reader has tapped the token of `text_id`, which has grown. */
  LINKPATH_REQUEST_EXPANDED,
  /* `text_id` cannot be laid out, and a notice stands in its place. `text` and `code` say why. */
  LINKPATH_REQUEST_CANNOT_SHOW,
  /* Something in `text_id` was repaired or ignored as it was read. `text` and `code` say what. */
  LINKPATH_REQUEST_WARNING,
  /* Show or play a file of `text_id`. It has its `url`, or else the service's id for it as `text`. */
  LINKPATH_REQUEST_OPEN_MEDIA,
  /* Go to the post that `text_id` quotes. `text` is the service's id for it, and `url` its page, if they are known. */
  LINKPATH_REQUEST_OPEN_QUOTE
};

typedef struct {
  size_t struct_size;
  int kind;
  linkpath_string text;
  /* The link, the text and the area that it is about, as far as it has them. */
  linkpath_string url;
  uint64_t text_id;
  size_t link_index;
  linkpath_string area_id, code;
} linkpath_request;
/* Gives false when there are no more. The strings are valid until the view's next request is taken. */
bool linkpath_view_next_request(linkpath_view *view, linkpath_request *request);
bool linkpath_view_needs_frames(const linkpath_view *view);
bool linkpath_view_has_open_menu(const linkpath_view *view);
/* Any of `title`, `description` and `image` may be NULL. */
bool linkpath_view_set_card(linkpath_view *view, const char *url, const char *title, const char *description,
                            const linkpath_image *image, double time, linkpath_error **error);

/* For messages that have not been laid out the offset is a guess, so remember a place by an id. */
double linkpath_view_scroll_offset(const linkpath_view *view);
bool linkpath_view_scroll_to(linkpath_view *view, double offset, linkpath_error **error);
/* Puts a message at the top; or unless `range` is NULL, that part of it in the middle. */
bool linkpath_view_scroll_to_id(linkpath_view *view, uint64_t id, const linkpath_range *range, linkpath_error **error);
bool linkpath_view_scroll_to_end(linkpath_view *view, linkpath_error **error);
bool linkpath_view_is_at_end(const linkpath_view *view);
/* Where a message is in the view. It is all zeros if that is more than the view's height out of sight. */
bool linkpath_view_rect_of(const linkpath_view *view, uint64_t id, linkpath_rect *rect, linkpath_error **error);

typedef struct {
  uint64_t id;
  size_t offset;
} linkpath_position;
linkpath_buffer *linkpath_view_selected_text(const linkpath_view *view, linkpath_error **error);
/* Gives false if nothing is selected. */
bool linkpath_view_selection(const linkpath_view *view, linkpath_position *start, linkpath_position *end);
bool linkpath_view_select(linkpath_view *view, linkpath_position start, linkpath_position end, linkpath_error **error);
void linkpath_view_clear_selection(linkpath_view *view);
/* Replaces a message's highlights, such as the matches of a search. */
bool linkpath_view_highlight(linkpath_view *view, uint64_t id, const linkpath_range *ranges, size_t count,
                             linkpath_error **error);
void linkpath_view_clear_highlights(linkpath_view *view);

/* What to draw, for a renderer of your own. Unless `changed` is NULL, it is set to the area that differs from the last
 * frame that was asked for or drawn, which is all zeros if none does. */
linkpath_marks *linkpath_view_frame(linkpath_view *view, double time, linkpath_rect *changed, linkpath_error **error);
/* If the page had scrolled for that frame, there is a cheaper way to it: move the pixels up by `distance`, and then
 * draw only `areas`, which are valid until the next frame. Gives their number, which is 0 if there is no such way. */
size_t linkpath_view_frame_scroll(const linkpath_view *view, double *distance, const linkpath_rect **areas);
/* Draws all of it on a `cairo_t`, under that one's transform and clip. */
bool linkpath_view_draw_cairo(linkpath_view *view, void *context, double time, linkpath_error **error);
/* Draws all of it into `height` rows of pixels as an image has them, at `scale` pixels for each point. */
bool linkpath_view_draw_pixels(linkpath_view *view, void *pixels, size_t width, size_t height, size_t bytes_per_row,
                               double scale, double time, linkpath_error **error);
/* The same for pixels that you keep and leave as they are. If they hold the last frame, it draws only what it must. It
 * sets `pixelScale`, and unless `changed` is NULL, that to the area which it has touched. */
bool linkpath_view_update_pixels(linkpath_view *view, void *pixels, size_t width, size_t height, size_t bytes_per_row,
                                 double scale, double time, linkpath_rect *changed, linkpath_error **error);

/* What can have the focus, for a screen reader: the open menu's items, or else the page's links and buttons. Messages
 * are listed as far as the view's height beyond each edge. */
typedef struct {
  size_t struct_size;
  /* The role is "link", "button", "menuItem", "text" or "heading". The strings are valid until the next element is
   * asked for. */
  linkpath_string role, label, url;
  linkpath_rect rect;
  bool is_focused, is_enabled;
  /* A point on it. A text's lies off its links. */
  linkpath_point anchor;
  uint64_t text_id;
  bool is_checkable, is_checked;
  /* For a heading, a link or a button in a text, its place in that text's label; and a heading's level, or 0. */
  bool has_range;
  linkpath_range range;
  size_t level;
} linkpath_accessible;
size_t linkpath_view_accessible_count(linkpath_view *view);
/* The same, with each text listed before what is in it, and with headings. */
size_t linkpath_view_element_count(linkpath_view *view);
/* The index is into the list as it was when it was last counted. */
bool linkpath_view_accessible(linkpath_view *view, size_t index, linkpath_accessible *element, linkpath_error **error);
bool linkpath_view_focus(linkpath_view *view, size_t index, linkpath_error **error);
bool linkpath_view_activate(linkpath_view *view, size_t index, double time, linkpath_error **error);

#ifdef __cplusplus
}
#endif

#endif
