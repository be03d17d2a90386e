internal import CUnicode
import LinkPathPlatform

/// One of ICU's boundary finders. Opening one is slow, so they are kept and reused.
package final class BreakIterator {
  package enum Kind { case grapheme, word, line }

  static let graphemes: Pool<BreakIterator> = Pool { BreakIterator(.grapheme) }
  package static let words: Pool<BreakIterator> = Pool { BreakIterator(.word) }

  private let handle: OpaquePointer

  package init(_ kind: Kind, locale: String = "root") {
    let open =
      kind == .grapheme ? icu_grapheme_breaks_open : kind == .word ? icu_word_breaks_open : icu_line_breaks_open
    guard let handle = open(locale) else { fatalError("ICU's data is not installed") }
    self.handle = handle
  }

  deinit { icu_breaks_close(handle) }

  package func start(_ text: UnsafeBufferPointer<UInt16>) {
    icu_breaks_set_text(handle, text.baseAddress, Int32(text.count))
  }

  /// The next boundary, or a negative number after the last.
  package func next() -> Int { Int(icu_breaks_next(handle)) }

  /// The stretch between two boundaries that holds `offset`, which must lie before the end.
  package func segment(around offset: Int, in text: UnsafeBufferPointer<UInt16>) -> Range<Int> {
    start(text)
    let end = Int(icu_breaks_following(handle, Int32(offset)))
    return Int(icu_breaks_previous(handle))..<end
  }
}
