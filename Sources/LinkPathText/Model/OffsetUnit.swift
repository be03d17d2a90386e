/// What an integer offset into text counts.
public enum OffsetUnit: String, Hashable, Sendable, CaseIterable {
  /// Bytes of UTF-8, as in Go, Rust and Bluesky.
  case utf8
  /// UTF-16 code units, as in JavaScript, Java, `NSRange` and Telegram.
  case utf16
  /// Unicode scalars, as in Python.
  case scalar
  /// Extended grapheme clusters: characters as a reader sees them.
  case grapheme
}
