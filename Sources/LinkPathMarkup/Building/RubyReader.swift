/// Pairs the text of an open `<ruby>` with its `<rt>` annotations.
struct RubyReader {
  /// The span over the text since the last annotation.
  private var base: Int
  /// The span that the last annotation goes to.
  private var annotated: Int?
  private var annotation: [UInt8] = []

  init(in builder: inout TextBuilder) { base = builder.begin() }

  /// Starts an annotation, and says whether there is any text for it to be about.
  mutating func beginAnnotation(in builder: inout TextBuilder) -> Bool {
    // One that follows another, as after a row of `<rb>`, goes on with that one.
    guard builder.hasVisibleText(in: base) else { return annotated != nil }
    end(in: &builder)
    annotated = base
    annotation = []
    base = builder.begin()
    return true
  }

  /// An annotation has no styles, so a cover over any of it goes over its base, and with that over all of it.
  mutating func add(_ text: some Collection<UInt8>, isCovered: Bool, in builder: inout TextBuilder) {
    annotation += text
    if isCovered, !text.isEmpty, let annotated { builder.makeSpoiler(annotated) }
  }

  func end(in builder: inout TextBuilder) {
    let words = annotation.split(whereSeparator: \.isHTMLSpace).joined(separator: " ".utf8)
    if let annotated { builder.annotate(annotated, with: String(decoding: Array(words), as: UTF8.self)) }
    builder.end(base)
  }
}
