#include "icu_bridge.h"

#include <stdio.h>
#include <string.h>
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/uidna.h>
#include <unicode/uloc.h>
#include <unicode/ulocdata.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

static int32_t property(uint32_t scalar, UProperty which) { return u_getIntPropertyValue((UChar32)scalar, which); }

icu_scalar_info icu_describe(uint32_t scalar) {
  int32_t script = property(scalar, UCHAR_SCRIPT);
  int32_t grapheme = property(scalar, UCHAR_GRAPHEME_CLUSTER_BREAK);
  int32_t direction = property(scalar, UCHAR_BIDI_CLASS);
  int32_t joining = property(scalar, UCHAR_JOINING_TYPE);
  int32_t bracket = property(scalar, UCHAR_BIDI_PAIRED_BRACKET_TYPE);
  // A virama can bind the consonant after it into the same grapheme.
  bool is_virama = property(scalar, UCHAR_CANONICAL_COMBINING_CLASS) == 9 && script != USCRIPT_THAI;
  icu_scalar_info info = {
      .script = (uint16_t)script,
      .has_unknown_script = script == USCRIPT_UNKNOWN,
      .has_script_extensions = script == USCRIPT_COMMON && !uscript_hasScript((UChar32)scalar, USCRIPT_COMMON),
      .is_mark = (U_GET_GC_MASK((UChar32)scalar) & U_GC_M_MASK) != 0,
      .is_syllable = grapheme == U_GCB_LV || grapheme == U_GCB_LVT,
      .stands_alone = grapheme == U_GCB_CONTROL || grapheme == U_GCB_LF,
      .extends = (grapheme == U_GCB_EXTEND || grapheme == U_GCB_SPACING_MARK) && !is_virama,
      .is_bidirectional = direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC ||
                          direction == U_ARABIC_NUMBER || direction == U_RIGHT_TO_LEFT_EMBEDDING ||
                          direction == U_RIGHT_TO_LEFT_OVERRIDE || direction == U_RIGHT_TO_LEFT_ISOLATE,
      .raises_level = direction == U_LEFT_TO_RIGHT || direction == U_EUROPEAN_NUMBER || direction == U_ARABIC_NUMBER ||
                      (direction >= U_LEFT_TO_RIGHT_EMBEDDING && direction != U_RIGHT_TO_LEFT_ARABIC &&
                       direction != U_DIR_NON_SPACING_MARK && direction != U_BOUNDARY_NEUTRAL),
      .joins = joining != U_JT_NON_JOINING && joining != U_JT_TRANSPARENT,
      .has_emoji_presentation = property(scalar, UCHAR_EMOJI_PRESENTATION) != 0,
      .is_ignorable = property(scalar, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0,
      .opens_bracket = bracket == U_BPT_OPEN,
      .closes_bracket = bracket == U_BPT_CLOSE,
  };
  info.needs_grapheme_context = grapheme != U_GCB_OTHER && !info.is_syllable && !info.stands_alone && !info.extends;
  int32_t line = property(scalar, UCHAR_LINE_BREAK);
  info.breaks_like_ideograph = line == U_LB_IDEOGRAPHIC || line == U_LB_H2 || line == U_LB_H3;
  info.breaks_like_letter = line == U_LB_ALPHABETIC || line == U_LB_HEBREW_LETTER ||
                            (line == U_LB_COMBINING_MARK && (info.extends || is_virama));
  return info;
}

uint32_t icu_paired_bracket(uint32_t scalar) { return (uint32_t)u_getBidiPairedBracket((UChar32)scalar); }
const char *icu_script_name(uint16_t script) { return uscript_getShortName((UScriptCode)script); }

uint16_t icu_script_using(uint32_t scalar, uint16_t before, uint16_t after) {
  if (uscript_hasScript((UChar32)scalar, (UScriptCode)before)) return before;
  if (uscript_hasScript((UChar32)scalar, (UScriptCode)after)) return after;
  if (uscript_hasScript((UChar32)scalar, USCRIPT_HAN)) return USCRIPT_HAN;
  UScriptCode scripts[64];
  UErrorCode status = U_ZERO_ERROR;
  int32_t count = uscript_getScriptExtensions((UChar32)scalar, scripts, 64, &status);
  return U_SUCCESS(status) && count > 0 ? (uint16_t)scripts[0] : before;
}

int icu_strong_direction(uint32_t scalar) {
  int32_t direction = property(scalar, UCHAR_BIDI_CLASS);
  if (direction == U_LEFT_TO_RIGHT) return 1;
  return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC ? -1 : 0;
}

int icu_vertical_orientation(uint32_t scalar) {
  int32_t orientation = property(scalar, UCHAR_VERTICAL_ORIENTATION);
  return orientation == U_VO_ROTATED ? -1 : orientation == U_VO_TRANSFORMED_ROTATED ? 0 : 1;
}

bool icu_is_hebrew_letter(uint32_t scalar) { return property(scalar, UCHAR_LINE_BREAK) == U_LB_HEBREW_LETTER; }
bool icu_is_quotation_mark(uint32_t scalar) { return property(scalar, UCHAR_LINE_BREAK) == U_LB_QUOTATION; }
bool icu_needs_dictionary(uint32_t scalar) { return property(scalar, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT; }

static UBreakIterator *open_breaks(UBreakIteratorType type, const char *locale) {
  UErrorCode status = U_ZERO_ERROR;
  return ubrk_open(type, locale, NULL, 0, &status);
}

UBreakIterator *icu_grapheme_breaks_open(const char *locale) { return open_breaks(UBRK_CHARACTER, locale); }
UBreakIterator *icu_word_breaks_open(const char *locale) { return open_breaks(UBRK_WORD, locale); }
UBreakIterator *icu_line_breaks_open(const char *locale) { return open_breaks(UBRK_LINE, locale); }
void icu_breaks_close(UBreakIterator *breaks) { ubrk_close(breaks); }
int32_t icu_breaks_next(UBreakIterator *breaks) { return ubrk_next(breaks); }
int32_t icu_breaks_previous(UBreakIterator *breaks) { return ubrk_previous(breaks); }
int32_t icu_breaks_following(UBreakIterator *breaks, int32_t offset) { return ubrk_following(breaks, offset); }

void icu_breaks_set_text(UBreakIterator *breaks, const uint16_t *text, int32_t length) {
  UErrorCode status = U_ZERO_ERROR;
  ubrk_setText(breaks, text, length, &status);
}

UBiDi *icu_bidi_open(void) { return ubidi_open(); }
void icu_bidi_close(UBiDi *bidi) { ubidi_close(bidi); }
uint8_t icu_bidi_base_level(const UBiDi *bidi) { return ubidi_getParaLevel(bidi); }

const uint8_t *icu_bidi_levels(UBiDi *bidi, const uint16_t *text, int32_t length, int base) {
  UErrorCode status = U_ZERO_ERROR;
  ubidi_setPara(bidi, text, length, base < 0 ? UBIDI_DEFAULT_LTR : (UBiDiLevel)base, NULL, &status);
  return ubidi_getLevels(bidi, &status);
}

int32_t icu_normalize(bool compose, const uint16_t *text, int32_t length, uint16_t *out, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2 *form = compose ? unorm2_getNFCInstance(&status) : unorm2_getNFDInstance(&status);
  int32_t written = unorm2_normalize(form, text, length, out, capacity, &status);
  return U_SUCCESS(status) ? written : -1;
}

int32_t icu_quotation_mark(const char *language, bool is_inner, bool is_closing, char *out, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  ULocaleData *data = ulocdata_open(language, &status);
  // For a language that it does not know, ICU would take that of the machine.
  if (status == U_USING_DEFAULT_WARNING) status = U_MISSING_RESOURCE_ERROR;
  ULocaleDataDelimiterType outer = is_closing ? ULOCDATA_QUOTATION_END : ULOCDATA_QUOTATION_START;
  ULocaleDataDelimiterType inner = is_closing ? ULOCDATA_ALT_QUOTATION_END : ULOCDATA_ALT_QUOTATION_START;
  UChar mark[8];
  int32_t length = ulocdata_getDelimiter(data, is_inner ? inner : outer, mark, sizeof mark / sizeof *mark, &status);
  u_strToUTF8(out, capacity, &length, mark, length, &status);
  if (data) ulocdata_close(data);
  return U_SUCCESS(status) ? length : -1;
}

struct UIDNA *icu_idna_open(void) {
  UErrorCode status = U_ZERO_ERROR;
  return uidna_openUTS46(UIDNA_NONTRANSITIONAL_TO_ASCII | UIDNA_NONTRANSITIONAL_TO_UNICODE, &status);
}

int32_t icu_idna_to_ascii(const UIDNA *idna, const char *name, char *out, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  UIDNAInfo info = UIDNA_INFO_INITIALIZER;
  int32_t written = uidna_nameToASCII_UTF8(idna, name, -1, out, capacity, &info, &status);
  return U_SUCCESS(status) && (info.errors & ~(uint32_t)UIDNA_ERROR_HYPHEN_3_4) == 0 ? written : -1;
}

int32_t icu_idna_to_unicode(const UIDNA *idna, const char *name, char *out, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  UIDNAInfo info = UIDNA_INFO_INITIALIZER;
  int32_t written = uidna_nameToUnicodeUTF8(idna, name, -1, out, capacity, &info, &status);
  return U_SUCCESS(status) ? written : -1;
}

USpoofChecker *icu_spoof_open(void) {
  UErrorCode status = U_ZERO_ERROR;
  USpoofChecker *checker = uspoof_open(&status);
  uspoof_setRestrictionLevel(checker, USPOOF_HIGHLY_RESTRICTIVE);
  uspoof_setChecks(checker, USPOOF_RESTRICTION_LEVEL | USPOOF_MIXED_NUMBERS | USPOOF_INVISIBLE | USPOOF_HIDDEN_OVERLAY,
                   &status);
  return checker;
}

bool icu_spoof_is_mixed(const USpoofChecker *checker, const char *label) {
  UErrorCode status = U_ZERO_ERROR;
  return uspoof_check2UTF8(checker, label, -1, NULL, &status) != 0 || U_FAILURE(status);
}

int32_t icu_spoof_skeleton(const USpoofChecker *checker, const char *text, char *out, int32_t capacity) {
  UErrorCode status = U_ZERO_ERROR;
  int32_t written = uspoof_getSkeletonUTF8(checker, 0, text, -1, out, capacity, &status);
  return U_SUCCESS(status) ? written : -1;
}

bool icu_is_everyday_latin(uint32_t scalar) {
  UErrorCode status = U_ZERO_ERROR;
  const USet *recommended = uspoof_getRecommendedSet(&status);
  return U_SUCCESS(status) && property(scalar, UCHAR_SCRIPT) == USCRIPT_LATIN &&
         uset_contains(recommended, (UChar32)scalar);
}

bool icu_is_local_script(uint32_t scalar, const char *country) {
  UErrorCode status = U_ZERO_ERROR;
  char bare[16], likely[ULOC_FULLNAME_CAPACITY] = "", name[ULOC_SCRIPT_CAPACITY] = "";
  snprintf(bare, sizeof bare, "und_%s", country);
  uloc_addLikelySubtags(bare, likely, sizeof likely, &status);
  uloc_getScript(likely, name, sizeof name, &status);
  int32_t script = u_getPropertyValueEnum(UCHAR_SCRIPT, name);
  return U_SUCCESS(status) && script != USCRIPT_LATIN && script == property(scalar, UCHAR_SCRIPT);
}

const char *icu_marked_encoding(const uint8_t *bytes, int32_t length) {
  UErrorCode status = U_ZERO_ERROR;
  const char *name = ucnv_detectUnicodeSignature((const char *)bytes, length, NULL, &status);
  // The marks of UTF-7, SCSU and their like may well be how a text in some other encoding starts.
  return name && (strstr(name, "UTF-8") || strstr(name, "UTF-16") || strstr(name, "UTF-32")) ? name : NULL;
}

UConverter *icu_converter_open(const char *name) {
  UErrorCode status = U_ZERO_ERROR;
  UConverter *converter = ucnv_open(name, &status);
  ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
  return converter;
}

void icu_converter_close(UConverter *converter) { ucnv_close(converter); }

int32_t icu_converter_decode(UConverter *converter, const char *bytes, int32_t length, uint16_t *out, int32_t capacity,
                             bool is_last) {
  UErrorCode status = U_ZERO_ERROR;
  UChar *end = out;
  ucnv_toUnicode(converter, &end, out + capacity, &bytes, bytes + length, NULL, is_last, &status);
  return U_SUCCESS(status) ? (int32_t)(end - out) : -1;
}
