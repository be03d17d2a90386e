/// Finds where spoilers and the bodies of closed `<details>` start and end.
///
/// It goes by the tags as they are written, not by the tree. A parser ends an element with the paragraph that it starts
/// in, and would leave the rest of what its author hid in the clear.
struct CoverTags {
  /// Each cover has a number of its own.
  enum Edge {
    case start(Int, lastsIfUnclosed: Bool)
    case end(Int)
  }

  private enum Details {
    case open
    case beforeSummary(cover: Int)
    case inSummary
    case afterSummary(cover: Int)
  }

  /// By name, the open elements from the outermost spoiler on, each with its cover if it is one.
  private var elements: [String: [Int?]] = [:]
  private var details: [Details] = []
  private var count: Int = 0

  /// - Parameter spoilersLast: Whether a spoiler that is never closed covers all that follows.
  mutating func start(_ tag: HTMLTag, spoilersLast: Bool) -> [Edge] {
    guard tag.hasContent else { return [] }
    var edges: [Edge] = []
    func cover(lastsIfUnclosed: Bool) -> Int {
      count += 1
      edges.append(.start(count, lastsIfUnclosed: lastsIfUnclosed))
      return count
    }
    let element = tag.element
    if element.isSpoiler {
      elements[tag.name, default: []].append(cover(lastsIfUnclosed: spoilersLast))
    } else {
      elements[tag.name]?.append(nil)
    }
    if tag.name == "details" {
      let isCovered = element.attributes["open"] == nil && !element.isHidden
      details.append(isCovered ? .beforeSummary(cover: cover(lastsIfUnclosed: true)) : .open)
    } else if tag.name == "summary", case .beforeSummary(let body) = details.last {
      details[details.count - 1] = .inSummary
      edges.append(.end(body))
    }
    return edges
  }

  mutating func end(_ name: String) -> [Edge] {
    var edges: [Edge] = []
    if let cover = elements[name]?.popLast() ?? nil { edges.append(.end(cover)) }
    if name == "summary", case .inSummary = details.last {
      count += 1
      details[details.count - 1] = .afterSummary(cover: count)
      edges.append(.start(count, lastsIfUnclosed: true))
    } else if name == "details" {
      switch details.popLast() {
      case .beforeSummary(let body), .afterSummary(let body): edges.append(.end(body))
      default: break
      }
    }
    return edges
  }
}

/// Turns the edges of covers into spoilers, which need not nest with the other spans.
struct CoverSpans {
  private var open: [Int: (span: Int, lastsIfUnclosed: Bool)] = [:]

  var isCovering: Bool { !open.isEmpty }

  mutating func add(_ edge: CoverTags.Edge, to builder: inout TextBuilder) {
    switch edge {
    case .start(let cover, let lastsIfUnclosed):
      var span = TextSpan(start: 0, end: 0)
      span.style.isSpoiler = true
      open[cover] = (builder.begin(span), lastsIfUnclosed)
    case .end(let cover): if let span = open.removeValue(forKey: cover)?.span { builder.end(span) }
    }
  }

  /// A span that is not ended is left out, and its element's own style then covers what the parser put inside it.
  func finish(in builder: inout TextBuilder) {
    for span in open.values.filter(\.lastsIfUnclosed).map(\.span).sorted(by: >) { builder.end(span) }
  }
}
