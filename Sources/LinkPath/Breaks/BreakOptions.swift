/// Where lines may break.
@nonexhaustive
public enum LineBreaks: String, Hashable, Sendable, CaseIterable {
  /// By UAX #14, as in TextKit and Pango.
  case unicode
  /// Where Chromium breaks them.
  case browser
}

/// Whether lines may break between letters, as CSS's `word-break`.
@nonexhaustive
public enum WordBreak: String, Hashable, Sendable, CaseIterable {
  /// As each script's custom is.
  case normal
  /// Not even in Korean, Chinese or Japanese. Korean is usually set so.
  case keepAll = "keep-all"
  /// Between the letters of any script.
  case breakAll = "break-all"
  /// In Japanese only between phrases, as far as ICU's dictionary tells them. Other text is as with `normal`.
  case autoPhrase = "auto-phrase"
}

/// What may start a line in Chinese and Japanese, as CSS's `line-break`.
@nonexhaustive
public enum LineBreakStrictness: String, Hashable, Sendable, CaseIterable {
  /// `strict` for Unicode's breaks, and `normal` for a browser's.
  case auto
  /// Small kana, iteration marks and some punctuation may, as in narrow columns.
  case loose
  /// Small kana and the long vowel mark may.
  case normal
  /// None of those may.
  case strict
}

/// Where words are hyphenated, as CSS's `hyphens`.
///
/// A soft hyphen always works. With `auto`, words of five letters or more are also hyphenated by the dictionary of
/// their language; the tag `no` takes Bokmål's. URLs, addresses, mentions, hashtags and code never are.
@nonexhaustive
public enum Hyphens: String, Hashable, Sendable, CaseIterable {
  /// At soft hyphens.
  case manual
  /// There, and in other words as the engine's `Hyphenator` says. URLs, addresses, mentions, hashtags and code are
  /// left whole.
  case auto
}
