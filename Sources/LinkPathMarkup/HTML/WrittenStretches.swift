/// Holds spoilers and hidden elements to the end tags that their authors wrote.
///
/// A parser ends an inline element with the paragraph that it starts in, and would leave the rest in the clear.
struct WrittenStretches {
  /// Offsets in the source. The ranges of each list are in order, and apart.
  private var hidden: [Range<Int>] = []
  private var covered: [Range<Int>] = []
  /// The starts of the elements that a stretch stands in for.
  private var replaced: Set<Int> = []
  /// The end tags of stretches that the parser has ignored, so that one text runs on past them.
  private(set) var ignoredEndTags: [Int] = []

  init() {}

  init(of root: HTMLNode, in source: [UInt8], isMarkdown: Bool) {
    var texts: [Range<Int>] = []
    var suspects: [Int: (node: HTMLNode, parentEnd: Int)] = [:]
    var waiting = [(node: root, parentEnd: source.count)]
    while let (node, parentEnd) = waiting.popLast() {
      guard node.isElement else {
        if let end = node.end, end - node.start > node.text.count, !node.isComment { texts.append(node.start..<end) }
        continue
      }
      if node.mayHide, node.lacksItsEndTag(in: source) { suspects[node.start] = (node, parentEnd) }
      if node.standardName != "template" { waiting += node.children.map { ($0, node.end ?? parentEnd) } }
    }
    lazy var endTags = WrittenTag.pairs(in: source)
    for (node, parentEnd) in suspects.values {
      let element = node.element(in: source)
      guard Self.needsStretch(element, isCustom: node.isCustom, isMarkdown: isMarkdown) else { continue }
      // With no end tag, a cover in Markdown lasts to the end, and a custom element as long as its parent.
      let coversAll = isMarkdown && !element.isHidden && element.needsEndTag
      let unwritten = coversAll ? source.count : node.isCustom && node.end != parentEnd ? parentEnd : nil
      if let end = endTags[node.start] ?? unwritten { add(element, at: node, upTo: end) }
    }
    (hidden, covered, texts) = (Self.merged(hidden), Self.merged(covered), Self.merged(texts))
    ignoredEndTags = (hidden + covered).map(\.upperBound).filter { Self.range(among: texts, holding: $0) != nil }
  }

  private static func needsStretch(_ element: Element, isCustom: Bool, isMarkdown: Bool) -> Bool {
    guard element.needsEndTag || isMarkdown && element.name == "p" else { return false }
    // HTML hides what it does in a browser. But gumbo lets any custom element's end tag end any other.
    return element.isHidden ? !element.isRawText && (isMarkdown || isCustom) : element.isShut || element.isSpoiler
  }

  private mutating func add(_ element: Element, at node: HTMLNode, upTo end: Int) {
    // The summary of details stays clear, so their stretch only adds what lies past them.
    let onlyAdds = element.isShut && !element.isHidden
    let range = min(onlyAdds ? node.end ?? end : node.start, end)..<end
    if element.isHidden { hidden.append(range) } else { covered.append(range) }
    if !onlyAdds { replaced.insert(node.start) }
  }

  func replaces(_ element: HTMLNode) -> Bool { replaced.contains(element.start) }
  func covers(_ node: HTMLNode) -> Bool { Self.range(among: covered, holding: node.start) != nil }

  /// Whether all of a node lies in a hidden stretch.
  func hides(_ node: HTMLNode) -> Bool {
    guard let stretch = Self.range(among: hidden, holding: node.start) else { return false }
    return !node.isElement || node.end ?? .max <= stretch.upperBound
  }

  private static func range(among ranges: [Range<Int>], holding offset: Int) -> Range<Int>? {
    let index = partitionPoint(in: ranges.indices) { ranges[$0].upperBound > offset }
    return index < ranges.count && ranges[index].contains(offset) ? ranges[index] : nil
  }

  private static func merged(_ ranges: [Range<Int>]) -> [Range<Int>] {
    ranges.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { merged, next in
      guard let last = merged.last, last.upperBound >= next.lowerBound else { return merged.append(next) }
      merged[merged.count - 1] = last.lowerBound..<max(last.upperBound, next.upperBound)
    }
  }
}
