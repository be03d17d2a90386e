/// A small annotation beside some text, such as the reading of a Japanese word. It is not part of the text's string.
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
