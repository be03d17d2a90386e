#include "basic_fonts.h"

#include <string.h>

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
static const unsigned char notosansarmenian_bold[] = {
#embed "NotoSansArmenian-Bold.ttf"
};
static const unsigned char notosansarmenian_regular[] = {
#embed "NotoSansArmenian-Regular.ttf"
};
static const unsigned char notosansbengali_bold[] = {
#embed "NotoSansBengali-Bold.ttf"
};
static const unsigned char notosansbengali_regular[] = {
#embed "NotoSansBengali-Regular.ttf"
};
static const unsigned char notosansdevanagari_bold[] = {
#embed "NotoSansDevanagari-Bold.ttf"
};
static const unsigned char notosansdevanagari_regular[] = {
#embed "NotoSansDevanagari-Regular.ttf"
};
static const unsigned char notosansethiopic_bold[] = {
#embed "NotoSansEthiopic-Bold.ttf"
};
static const unsigned char notosansethiopic_regular[] = {
#embed "NotoSansEthiopic-Regular.ttf"
};
static const unsigned char notosansgeorgian_bold[] = {
#embed "NotoSansGeorgian-Bold.ttf"
};
static const unsigned char notosansgeorgian_regular[] = {
#embed "NotoSansGeorgian-Regular.ttf"
};
static const unsigned char notosansgujarati_bold[] = {
#embed "NotoSansGujarati-Bold.ttf"
};
static const unsigned char notosansgujarati_regular[] = {
#embed "NotoSansGujarati-Regular.ttf"
};
static const unsigned char notosansgurmukhi_bold[] = {
#embed "NotoSansGurmukhi-Bold.ttf"
};
static const unsigned char notosansgurmukhi_regular[] = {
#embed "NotoSansGurmukhi-Regular.ttf"
};
static const unsigned char notosanshebrew_bold[] = {
#embed "NotoSansHebrew-Bold.ttf"
};
static const unsigned char notosanshebrew_regular[] = {
#embed "NotoSansHebrew-Regular.ttf"
};
static const unsigned char notosanskannada_bold[] = {
#embed "NotoSansKannada-Bold.ttf"
};
static const unsigned char notosanskannada_regular[] = {
#embed "NotoSansKannada-Regular.ttf"
};
static const unsigned char notosanskhmer_bold[] = {
#embed "NotoSansKhmer-Bold.ttf"
};
static const unsigned char notosanskhmer_regular[] = {
#embed "NotoSansKhmer-Regular.ttf"
};
static const unsigned char notosanslao_bold[] = {
#embed "NotoSansLao-Bold.ttf"
};
static const unsigned char notosanslao_regular[] = {
#embed "NotoSansLao-Regular.ttf"
};
static const unsigned char notosansmalayalam_bold[] = {
#embed "NotoSansMalayalam-Bold.ttf"
};
static const unsigned char notosansmalayalam_regular[] = {
#embed "NotoSansMalayalam-Regular.ttf"
};
static const unsigned char notosansmath_regular[] = {
#embed "NotoSansMath-Regular.ttf"
};
static const unsigned char notosansmono_bold[] = {
#embed "NotoSansMono-Bold.ttf"
};
static const unsigned char notosansmono_regular[] = {
#embed "NotoSansMono-Regular.ttf"
};
static const unsigned char notosansmyanmar_bold[] = {
#embed "NotoSansMyanmar-Bold.ttf"
};
static const unsigned char notosansmyanmar_regular[] = {
#embed "NotoSansMyanmar-Regular.ttf"
};
static const unsigned char notosansoriya_bold[] = {
#embed "NotoSansOriya-Bold.ttf"
};
static const unsigned char notosansoriya_regular[] = {
#embed "NotoSansOriya-Regular.ttf"
};
static const unsigned char notosanssinhala_bold[] = {
#embed "NotoSansSinhala-Bold.ttf"
};
static const unsigned char notosanssinhala_regular[] = {
#embed "NotoSansSinhala-Regular.ttf"
};
static const unsigned char notosanssymbols_bold[] = {
#embed "NotoSansSymbols-Bold.ttf"
};
static const unsigned char notosanssymbols_regular[] = {
#embed "NotoSansSymbols-Regular.ttf"
};
static const unsigned char notosanssymbols2_regular[] = {
#embed "NotoSansSymbols2-Regular.ttf"
};
static const unsigned char notosanstamil_bold[] = {
#embed "NotoSansTamil-Bold.ttf"
};
static const unsigned char notosanstamil_regular[] = {
#embed "NotoSansTamil-Regular.ttf"
};
static const unsigned char notosanstelugu_bold[] = {
#embed "NotoSansTelugu-Bold.ttf"
};
static const unsigned char notosanstelugu_regular[] = {
#embed "NotoSansTelugu-Regular.ttf"
};
static const unsigned char notosansthai_bold[] = {
#embed "NotoSansThai-Bold.ttf"
};
static const unsigned char notosansthai_regular[] = {
#embed "NotoSansThai-Regular.ttf"
};

static const struct {
  const char *file_name;
  const unsigned char *bytes;
  size_t length;
} fonts[] = {
    {"NotoSans-Bold.ttf", notosans_bold, sizeof notosans_bold},
    {"NotoSans-BoldItalic.ttf", notosans_bolditalic, sizeof notosans_bolditalic},
    {"NotoSans-Italic.ttf", notosans_italic, sizeof notosans_italic},
    {"NotoSans-Regular.ttf", notosans_regular, sizeof notosans_regular},
    {"NotoSansArabic-Bold.ttf", notosansarabic_bold, sizeof notosansarabic_bold},
    {"NotoSansArabic-Regular.ttf", notosansarabic_regular, sizeof notosansarabic_regular},
    {"NotoSansArmenian-Bold.ttf", notosansarmenian_bold, sizeof notosansarmenian_bold},
    {"NotoSansArmenian-Regular.ttf", notosansarmenian_regular, sizeof notosansarmenian_regular},
    {"NotoSansBengali-Bold.ttf", notosansbengali_bold, sizeof notosansbengali_bold},
    {"NotoSansBengali-Regular.ttf", notosansbengali_regular, sizeof notosansbengali_regular},
    {"NotoSansDevanagari-Bold.ttf", notosansdevanagari_bold, sizeof notosansdevanagari_bold},
    {"NotoSansDevanagari-Regular.ttf", notosansdevanagari_regular, sizeof notosansdevanagari_regular},
    {"NotoSansEthiopic-Bold.ttf", notosansethiopic_bold, sizeof notosansethiopic_bold},
    {"NotoSansEthiopic-Regular.ttf", notosansethiopic_regular, sizeof notosansethiopic_regular},
    {"NotoSansGeorgian-Bold.ttf", notosansgeorgian_bold, sizeof notosansgeorgian_bold},
    {"NotoSansGeorgian-Regular.ttf", notosansgeorgian_regular, sizeof notosansgeorgian_regular},
    {"NotoSansGujarati-Bold.ttf", notosansgujarati_bold, sizeof notosansgujarati_bold},
    {"NotoSansGujarati-Regular.ttf", notosansgujarati_regular, sizeof notosansgujarati_regular},
    {"NotoSansGurmukhi-Bold.ttf", notosansgurmukhi_bold, sizeof notosansgurmukhi_bold},
    {"NotoSansGurmukhi-Regular.ttf", notosansgurmukhi_regular, sizeof notosansgurmukhi_regular},
    {"NotoSansHebrew-Bold.ttf", notosanshebrew_bold, sizeof notosanshebrew_bold},
    {"NotoSansHebrew-Regular.ttf", notosanshebrew_regular, sizeof notosanshebrew_regular},
    {"NotoSansKannada-Bold.ttf", notosanskannada_bold, sizeof notosanskannada_bold},
    {"NotoSansKannada-Regular.ttf", notosanskannada_regular, sizeof notosanskannada_regular},
    {"NotoSansKhmer-Bold.ttf", notosanskhmer_bold, sizeof notosanskhmer_bold},
    {"NotoSansKhmer-Regular.ttf", notosanskhmer_regular, sizeof notosanskhmer_regular},
    {"NotoSansLao-Bold.ttf", notosanslao_bold, sizeof notosanslao_bold},
    {"NotoSansLao-Regular.ttf", notosanslao_regular, sizeof notosanslao_regular},
    {"NotoSansMalayalam-Bold.ttf", notosansmalayalam_bold, sizeof notosansmalayalam_bold},
    {"NotoSansMalayalam-Regular.ttf", notosansmalayalam_regular, sizeof notosansmalayalam_regular},
    {"NotoSansMath-Regular.ttf", notosansmath_regular, sizeof notosansmath_regular},
    {"NotoSansMono-Bold.ttf", notosansmono_bold, sizeof notosansmono_bold},
    {"NotoSansMono-Regular.ttf", notosansmono_regular, sizeof notosansmono_regular},
    {"NotoSansMyanmar-Bold.ttf", notosansmyanmar_bold, sizeof notosansmyanmar_bold},
    {"NotoSansMyanmar-Regular.ttf", notosansmyanmar_regular, sizeof notosansmyanmar_regular},
    {"NotoSansOriya-Bold.ttf", notosansoriya_bold, sizeof notosansoriya_bold},
    {"NotoSansOriya-Regular.ttf", notosansoriya_regular, sizeof notosansoriya_regular},
    {"NotoSansSinhala-Bold.ttf", notosanssinhala_bold, sizeof notosanssinhala_bold},
    {"NotoSansSinhala-Regular.ttf", notosanssinhala_regular, sizeof notosanssinhala_regular},
    {"NotoSansSymbols-Bold.ttf", notosanssymbols_bold, sizeof notosanssymbols_bold},
    {"NotoSansSymbols-Regular.ttf", notosanssymbols_regular, sizeof notosanssymbols_regular},
    {"NotoSansSymbols2-Regular.ttf", notosanssymbols2_regular, sizeof notosanssymbols2_regular},
    {"NotoSansTamil-Bold.ttf", notosanstamil_bold, sizeof notosanstamil_bold},
    {"NotoSansTamil-Regular.ttf", notosanstamil_regular, sizeof notosanstamil_regular},
    {"NotoSansTelugu-Bold.ttf", notosanstelugu_bold, sizeof notosanstelugu_bold},
    {"NotoSansTelugu-Regular.ttf", notosanstelugu_regular, sizeof notosanstelugu_regular},
    {"NotoSansThai-Bold.ttf", notosansthai_bold, sizeof notosansthai_bold},
    {"NotoSansThai-Regular.ttf", notosansthai_regular, sizeof notosansthai_regular},
};

const unsigned char *bundled_basic_font(const char *file_name, size_t *length) {
  for (size_t index = 0; index < sizeof fonts / sizeof fonts[0]; index++) {
    if (strcmp(fonts[index].file_name, file_name) != 0) continue;
    *length = fonts[index].length;
    return fonts[index].bytes;
  }
  return NULL;
}
