#include "emoji_font.h"

static const unsigned char notocoloremoji[] = {
#embed "NotoColorEmoji.ttf"
};

const unsigned char *bundled_noto_color_emoji(size_t *length) {
  *length = sizeof notocoloremoji;
  return notocoloremoji;
}
