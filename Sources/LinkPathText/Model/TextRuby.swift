/// A small annotation beside some text, such as the reading of a Japanese word. It is not part of the text's string.
///
/// - size: The annotation is half as large as its base. The shorter of the two is spread out if it is kana or
///   ideographs, and centred if it is letters. It never hangs over the text beside its base
/// - line height: The line grows to hold it. A fixed `lineHeight` of about 1.7 or more already leaves room, but the
///   first line's annotations may then reach a little outside the container
/// - breaking: A base breaks only at a space or a line end, or if it is longer than a line. Each part then keeps its
///   share of the annotation
/// - links: A link's rects cover only the base. Its lifted preview brings the annotation along
/// - two that overlap: The later is dropped, with a `bad-range` warning
/// - HTML: Annotations in a row are joined. An `<rt>` with no base is plain text. A spoiler in an annotation covers the
///   base too
public struct TextRuby: Hashable, Sendable {
  /// Each piece of a base sets the whole annotation again, so a long one would cost its square.
  private static let mostBytes: Int = 1024

  /// The annotation.
  public let annotation: String
  /// The text that it is about, its base.
  public let range: Range<String.Index>
  package let graphemes: Range<Int>

  init(_ annotation: String, over graphemes: Range<Int>, in text: Graphemes) {
    self.annotation = annotation
    self.graphemes = graphemes
    range = text.indices(graphemes)
  }

  static func validate(_ annotation: String) throws(LinkPathError) {
    guard annotation.utf8.count <= mostBytes else {
      throw LinkPathError(.limitExceeded, "a ruby annotation is longer than 1,024 bytes; give each word its own")
    }
    _ = try Graphemes(annotation)
  }
}

extension AttributedText {
  /// The positions of the rubies that reach into some graphemes.
  package func rubyIndices(in range: Range<Int>) -> Range<Int> {
    let first = rubies.firstIndex(in: rubies.indices) { $0.graphemes.upperBound > range.lowerBound }
    return first..<rubies.firstIndex(in: first..<rubies.count) { $0.graphemes.lowerBound >= range.upperBound }
  }
}
