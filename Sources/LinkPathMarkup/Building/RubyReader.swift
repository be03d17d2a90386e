/// Pairs the text of an open `<ruby>` with its `<rt>` annotations.
struct RubyReader {
  /// The span over the text since the last annotation.
  private var base: Int
  /// The span that the last annotation went to.
  private(set) var annotated: Int?
  private var annotation: [UInt8] = []

  init(in builder: inout TextBuilder) { base = builder.begin(TextSpan(start: 0, end: 0)) }

  /// Starts an annotation, and says whether there is any text for it to be about.
  mutating func beginAnnotation(in builder: inout TextBuilder) -> Bool {
    // One that follows another, as after a row of `<rb>`, goes on with that one.
    guard builder.hasVisibleText(in: base) else { return annotated != nil }
    endAnnotation(in: &builder)
    builder.end(base)
    annotated = base
    annotation = []
    base = builder.begin(TextSpan(start: 0, end: 0))
    return true
  }

  mutating func add(_ text: some Collection<UInt8>) { annotation += text }

  func endAnnotation(in builder: inout TextBuilder) {
    let words = annotation.split(whereSeparator: \.isHTMLSpace).joined(separator: " ".utf8)
    if let annotated { builder.annotate(annotated, with: String(decoding: Array(words), as: UTF8.self)) }
  }

  func end(in builder: inout TextBuilder) { builder.end(base) }
}
