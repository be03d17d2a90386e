// gumbo allocates for every tag that it reads. So its allocator can watch the tree grow, and count what that costs.
#include "html_bridge.h"

#include <gumbo.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = sizeof(void *), BLOCK_BYTES = 32 << 10 };

struct html_block {
  struct html_block *previous;
  char bytes[];
};

typedef struct {
  html_tree tree;
  html_limits limits;
  size_t elements, comments, bytes, steps;
  jmp_buf exit;
  char *room;
  size_t room_bytes;
  // The last allocation, if it has a node's size. gumbo has filled it in by the time of the next.
  GumboNode *newest;
  // The last element, until gumbo has put it into the tree.
  GumboNode *unplaced;
  // Each `<html>` and `<body>` adds its attributes to the first, comparing them with all that are there.
  const GumboElement *html, *body;
  // What a tag, and any allocation for its attributes, cost inside the last element.
  size_t steps_for_a_tag, steps_for_an_attribute;
  // Each attribute is compared with all that its tag has had so far.
  size_t bytes_since_node;
} parse;

static _Noreturn void refuse(parse *state, html_outcome outcome) {
  state->tree.outcome = outcome;
  longjmp(state->exit, 1);
}

// gumbo 0.10 takes these for HTML's even in SVG and MathML, and then pops elements that are not there.
static bool decides_insertion_mode(GumboTag tag) {
  static const GumboTag tags[] = {GUMBO_TAG_SELECT,  GUMBO_TAG_TD,       GUMBO_TAG_TH,       GUMBO_TAG_TR,
                                  GUMBO_TAG_TBODY,   GUMBO_TAG_THEAD,    GUMBO_TAG_TFOOT,    GUMBO_TAG_HTML,
                                  GUMBO_TAG_CAPTION, GUMBO_TAG_COLGROUP, GUMBO_TAG_TEMPLATE, GUMBO_TAG_FRAMESET};
  for (size_t index = 0; index < sizeof tags / sizeof *tags; index++) {
    if (tags[index] == tag) return true;
  }
  return false;
}

// An end tag is compared with a foreign element's name, and a formatting element with the attributes of its like.
static size_t steps_to_pass(const GumboElement *element) {
  GumboStringPiece name = element->tag_namespace == GUMBO_NAMESPACE_HTML ? kGumboEmptyString : element->original_tag;
  gumbo_tag_from_original_text(&name);
  return 2 + name.length + element->attributes.length;
}

static void weigh_placed_element(parse *state, GumboNode *node) {
  GumboElement *element = &node->v.element;
  if (element->tag_namespace != GUMBO_NAMESPACE_HTML && decides_insertion_mode(element->tag)) {
    element->tag = GUMBO_TAG_UNKNOWN;
  }
  if (element->tag == GUMBO_TAG_HTML) state->html = element;
  if (element->tag == GUMBO_TAG_BODY) state->body = element;
  size_t depth = 0;
  state->steps_for_a_tag = state->steps_for_an_attribute = 0;
  for (; node && node->type != GUMBO_NODE_DOCUMENT; node = node->parent) {
    if (++depth > state->limits.depth) refuse(state, HTML_TOO_DEEP);
    state->steps_for_a_tag += steps_to_pass(&node->v.element);
    state->steps_for_an_attribute += node->v.element.attributes.length / 8;
  }
}

static void watch_tree(parse *state) {
  // Anything else of that size is text with no NUL, or aligned pointers, and neither can pass for a type.
  unsigned type = state->newest ? (unsigned)state->newest->type : GUMBO_NODE_DOCUMENT;
  if (type != GUMBO_NODE_DOCUMENT && type <= GUMBO_NODE_TEMPLATE) state->bytes_since_node = 0;
  bool is_element = type == GUMBO_NODE_ELEMENT || type == GUMBO_NODE_TEMPLATE;
  state->elements += is_element;
  state->comments += type == GUMBO_NODE_COMMENT;
  if (state->elements > state->limits.elements) refuse(state, HTML_TOO_MANY_ELEMENTS);
  if (state->comments > 2 * state->limits.elements) refuse(state, HTML_TOO_COSTLY);
  if (is_element) state->unplaced = state->newest;
  if (state->unplaced && state->unplaced->parent) {
    weigh_placed_element(state, state->unplaced);
    state->unplaced = NULL;
  }
}

static void *take_room(parse *state, size_t size) {
  if (size > state->room_bytes) {
    state->room_bytes = size > BLOCK_BYTES ? size : BLOCK_BYTES;
    struct html_block *block = malloc(sizeof *block + state->room_bytes);
    if (!block) refuse(state, HTML_TOO_COSTLY);
    block->previous = state->tree.memory;
    state->tree.memory = block;
    state->room = block->bytes;
  }
  state->room += size;
  state->room_bytes -= size;
  return state->room - size;
}

static void *allocate(void *context, size_t size) {
  parse *state = context;
  watch_tree(state);
  size_t rounded = (size / ALIGNMENT + 1) * ALIGNMENT;
  state->bytes += rounded;
  state->bytes_since_node += rounded;
  state->steps += state->steps_for_an_attribute + state->bytes_since_node / 128;
  state->steps +=
      state->html && state->body ? (state->html->attributes.length + state->body->attributes.length) / 4 : 0;
  // Every tag starts with a list that has room for one attribute.
  if (size == sizeof(void *)) state->steps += state->steps_for_a_tag;
  if (state->bytes > state->limits.bytes || state->steps > state->limits.steps) refuse(state, HTML_TOO_COSTLY);
  void *memory = take_room(state, rounded);
  state->newest = size == sizeof(GumboNode) ? memset(memory, 0, size) : NULL;
  return memory;
}

static void keep_until_the_end(void *context, void *memory) {
  (void)context;
  (void)memory;
}

// A function of its own, since the locals of one that calls `setjmp` are undefined after the jump.
__attribute__((noinline)) static void run(parse *state, const char *source, size_t length) {
  GumboOptions options = kGumboDefaultOptions;
  options.allocator = allocate;
  options.deallocator = keep_until_the_end;
  options.userdata = state;
  options.max_errors = 0;
  if (!setjmp(state->exit)) state->tree.root = gumbo_parse_with_options(&options, source, length)->root;
}

html_tree html_parse(const char *source, size_t length, html_limits limits) {
  parse state = {.limits = limits};
  run(&state, source, length);
  return state.tree;
}

void html_free(html_tree tree) {
  while (tree.memory) {
    struct html_block *previous = tree.memory->previous;
    free(tree.memory);
    tree.memory = previous;
  }
}
