/// Turns the edges of covers into spoilers, which need not nest with the other spans.
struct CoverSpans {
  private struct Open {
    let span: Int
    let firstAnnotation: Int
    let lastsIfUnclosed: Bool
  }

  private var open: [Int: Open] = [:]
  /// For each piece of a ruby annotation, the span of its base.
  private var annotations: [Int] = []
  private var coveredAnnotations: [Range<Int>] = []

  mutating func add(_ edge: CoverTags.Edge, to builder: inout TextBuilder) {
    switch edge {
    case .start(let cover, let lastsIfUnclosed):
      var span = TextSpan(start: 0, end: 0)
      span.style.isSpoiler = true
      open[cover] = Open(
        span: builder.begin(span), firstAnnotation: annotations.count, lastsIfUnclosed: lastsIfUnclosed)
    case .end(let cover): if let ended = open.removeValue(forKey: cover) { end(ended, in: &builder) }
    }
  }

  /// An annotation has no styles, so a cover over any of it goes over its base, and with that over all of it.
  mutating func addAnnotation(of base: Int) { annotations.append(base) }

  /// A span that is not ended is left out, and its element's own style then covers what the parser put inside it.
  mutating func finish(in builder: inout TextBuilder) {
    for cover in open.values.filter(\.lastsIfUnclosed).sorted(by: { $0.span > $1.span }) { end(cover, in: &builder) }
    for (base, cover) in zip(annotations, lastCovering(coveredAnnotations, count: annotations.count)) where cover >= 0 {
      builder.makeSpoiler(base)
    }
  }

  private mutating func end(_ cover: Open, in builder: inout TextBuilder) {
    builder.end(cover.span)
    coveredAnnotations.append(cover.firstAnnotation..<annotations.count)
  }
}
