#include "cjk_fonts.h"

static const unsigned char notosanscjk_regular[] = {
#embed "NotoSansCJK-Regular.ttc"
};

const unsigned char *bundled_noto_sans_cjk(size_t *length) {
  *length = sizeof notosanscjk_regular;
  return notosanscjk_regular;
}

static const unsigned char wqy_microhei[] = {
#embed "wqy-microhei.ttc"
};

const unsigned char *bundled_wenquanyi(size_t *length) {
  *length = sizeof wqy_microhei;
  return wqy_microhei;
}
