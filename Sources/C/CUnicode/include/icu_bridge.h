// The parts of ICU that LinkPath uses, in plain types. ICU's own headers stay out of this one: Swift cannot see through
// their versioned names, and their enums clash with those of Foundation's copy in any program that imports both.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct UBiDi;
struct UBreakIterator;
struct UConverter;
struct UIDNA;
struct USpoofChecker;

typedef struct {
  uint16_t script;
  bool has_unknown_script;
  // It is Common, but by Script_Extensions only some scripts use it.
  bool has_script_extensions;
  // By Grapheme_Cluster_Break. A scalar that is none of these is a plain base.
  bool is_syllable, stands_alone, extends, needs_grapheme_context;
  bool breaks_like_letter, breaks_like_ideograph, is_mark;
  bool is_bidirectional, raises_level, joins, has_emoji_presentation, is_ignorable, opens_bracket, closes_bracket;
} icu_scalar_info;

icu_scalar_info icu_describe(uint32_t scalar);
uint32_t icu_paired_bracket(uint32_t scalar);
const char *icu_script_name(uint16_t script);
// The first of `before` and `after` that uses the scalar, or else any script that does.
uint16_t icu_script_using(uint32_t scalar, uint16_t before, uint16_t after);

// 1 for a left-to-right letter, -1 for a right-to-left one, and otherwise 0.
int icu_strong_direction(uint32_t scalar);

// By Vertical_Orientation: 1 for U and Tu, 0 for Tr, and -1 for R.
int icu_vertical_orientation(uint32_t scalar);

// By Line_Break.
bool icu_is_hebrew_letter(uint32_t scalar);
bool icu_is_quotation_mark(uint32_t scalar);
bool icu_needs_dictionary(uint32_t scalar);

struct UBreakIterator *icu_grapheme_breaks_open(const char *locale);
struct UBreakIterator *icu_word_breaks_open(const char *locale);
struct UBreakIterator *icu_line_breaks_open(const char *locale);
void icu_breaks_close(struct UBreakIterator *breaks);
void icu_breaks_set_text(struct UBreakIterator *breaks, const uint16_t *text, int32_t length);
int32_t icu_breaks_next(struct UBreakIterator *breaks);
int32_t icu_breaks_previous(struct UBreakIterator *breaks);
int32_t icu_breaks_following(struct UBreakIterator *breaks, int32_t offset);

struct UBiDi *icu_bidi_open(void);
void icu_bidi_close(struct UBiDi *bidi);
// A negative `base` takes the paragraph's level from its text.
const uint8_t *icu_bidi_levels(struct UBiDi *bidi, const uint16_t *text, int32_t length, int base);
uint8_t icu_bidi_base_level(const struct UBiDi *bidi);

struct USpoofChecker *icu_spoof_open(void);
// Whether a label mixes scripts or digits that no language does, or hides a mark.
bool icu_spoof_is_mixed(const struct USpoofChecker *checker, const char *label);
// Whether it is Latin, and recommended for identifiers.
bool icu_is_everyday_latin(uint32_t scalar);
// Whether its script is the usual one of a country, and not Latin.
bool icu_is_local_script(uint32_t scalar, const char *country);

// The rest give the length that they wrote, or -1.
int32_t icu_normalize(bool compose, const uint16_t *text, int32_t length, uint16_t *out, int32_t capacity);
// One of the quotation marks of a language, in UTF-8.
int32_t icu_quotation_mark(const char *language, bool is_inner, bool is_closing, char *out, int32_t capacity);

struct UIDNA *icu_idna_open(void);
int32_t icu_idna_to_ascii(const struct UIDNA *idna, const char *name, char *out, int32_t capacity);
int32_t icu_idna_to_unicode(const struct UIDNA *idna, const char *name, char *out, int32_t capacity);
int32_t icu_spoof_skeleton(const struct USpoofChecker *checker, const char *text, char *out, int32_t capacity);

// The form of Unicode that a byte-order mark names, or NULL.
const char *icu_marked_encoding(const uint8_t *bytes, int32_t length);
struct UConverter *icu_converter_open(const char *name);
void icu_converter_close(struct UConverter *converter);
int32_t icu_converter_decode(struct UConverter *converter, const char *bytes, int32_t length, uint16_t *out,
                             int32_t capacity, bool is_last);
