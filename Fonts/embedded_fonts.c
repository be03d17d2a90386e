#include "embedded_fonts.h"

#include <string.h>

static const unsigned char notocoloremoji[] = {
#embed "NotoColorEmoji.ttf"
};
static const unsigned char notosans_bold[] = {
#embed "NotoSans-Bold.ttf"
};
static const unsigned char notosans_bolditalic[] = {
#embed "NotoSans-BoldItalic.ttf"
};
static const unsigned char notosans_italic[] = {
#embed "NotoSans-Italic.ttf"
};
static const unsigned char notosans_regular[] = {
#embed "NotoSans-Regular.ttf"
};
static const unsigned char notosansarabic_bold[] = {
#embed "NotoSansArabic-Bold.ttf"
};
static const unsigned char notosansarabic_regular[] = {
#embed "NotoSansArabic-Regular.ttf"
};
static const unsigned char notosansdevanagari_bold[] = {
#embed "NotoSansDevanagari-Bold.ttf"
};
static const unsigned char notosansdevanagari_regular[] = {
#embed "NotoSansDevanagari-Regular.ttf"
};
static const unsigned char notosanshebrew_bold[] = {
#embed "NotoSansHebrew-Bold.ttf"
};
static const unsigned char notosanshebrew_regular[] = {
#embed "NotoSansHebrew-Regular.ttf"
};
static const unsigned char notosansmono_bold[] = {
#embed "NotoSansMono-Bold.ttf"
};
static const unsigned char notosansmono_regular[] = {
#embed "NotoSansMono-Regular.ttf"
};
static const unsigned char notosansthai_bold[] = {
#embed "NotoSansThai-Bold.ttf"
};
static const unsigned char notosansthai_regular[] = {
#embed "NotoSansThai-Regular.ttf"
};
static const unsigned char wqy_microhei[] = {
#embed "wqy-microhei.ttc"
};

static const linkpath_embedded_font fonts[] = {
    {"NotoColorEmoji.ttf", notocoloremoji, sizeof notocoloremoji},
    {"NotoSans-Bold.ttf", notosans_bold, sizeof notosans_bold},
    {"NotoSans-BoldItalic.ttf", notosans_bolditalic, sizeof notosans_bolditalic},
    {"NotoSans-Italic.ttf", notosans_italic, sizeof notosans_italic},
    {"NotoSans-Regular.ttf", notosans_regular, sizeof notosans_regular},
    {"NotoSansArabic-Bold.ttf", notosansarabic_bold, sizeof notosansarabic_bold},
    {"NotoSansArabic-Regular.ttf", notosansarabic_regular, sizeof notosansarabic_regular},
    {"NotoSansDevanagari-Bold.ttf", notosansdevanagari_bold, sizeof notosansdevanagari_bold},
    {"NotoSansDevanagari-Regular.ttf", notosansdevanagari_regular, sizeof notosansdevanagari_regular},
    {"NotoSansHebrew-Bold.ttf", notosanshebrew_bold, sizeof notosanshebrew_bold},
    {"NotoSansHebrew-Regular.ttf", notosanshebrew_regular, sizeof notosanshebrew_regular},
    {"NotoSansMono-Bold.ttf", notosansmono_bold, sizeof notosansmono_bold},
    {"NotoSansMono-Regular.ttf", notosansmono_regular, sizeof notosansmono_regular},
    {"NotoSansThai-Bold.ttf", notosansthai_bold, sizeof notosansthai_bold},
    {"NotoSansThai-Regular.ttf", notosansthai_regular, sizeof notosansthai_regular},
    {"wqy-microhei.ttc", wqy_microhei, sizeof wqy_microhei},
};

const linkpath_embedded_font *linkpath_find_embedded_font(const char *file_name) {
  for (size_t index = 0; index < sizeof fonts / sizeof fonts[0]; index++) {
    if (strcmp(fonts[index].file_name, file_name) == 0) return &fonts[index];
  }
  return NULL;
}
