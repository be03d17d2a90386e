#include "cjk_fonts.h"

static const unsigned char notosanscjk_regular[] = {
#embed "NotoSansCJK-Regular.ttc"
};

const unsigned char *bundled_noto_sans_cjk(size_t *length) {
  *length = sizeof notosanscjk_regular;
  return notosanscjk_regular;
}
