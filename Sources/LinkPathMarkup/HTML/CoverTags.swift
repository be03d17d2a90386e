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
    /// Only a child can be the summary, so the elements that are open inside it are counted.
    case beforeSummary(cover: Int, depth: Int)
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
    if case .beforeSummary(let body, let depth) = details.last, tag.name != "details" {
      let isSummary = tag.name == "summary" && depth == 0
      details[details.count - 1] = isSummary ? .inSummary : .beforeSummary(cover: body, depth: depth + 1)
      if isSummary { edges.append(.end(body)) }
    } else if tag.name == "details" {
      let isCovered = element.attributes["open"] == nil && !element.isHidden
      details.append(isCovered ? .beforeSummary(cover: cover(lastsIfUnclosed: true), depth: 0) : .open)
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
      case .beforeSummary(let body, _), .afterSummary(let body): edges.append(.end(body))
      default: break
      }
    } else if case .beforeSummary(let body, let depth) = details.last {
      details[details.count - 1] = .beforeSummary(cover: body, depth: max(depth - 1, 0))
    }
    return edges
  }
}
