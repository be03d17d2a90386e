extension Scene {
  /// Finds the place that each link to a `#name` leads to: an element's `id`, a heading by its words, or the top.
  mutating func findDestinations(in layout: TextLayout) {
    guard links.contains(where: { $0.liveURL?.anchor != nil }) else { return }
    let anchors = layout.text.anchors.merging(Self.headingAnchors(in: layout)) { own, _ in own }
    for index in links.indices {
      guard let name = links[index].liveURL?.anchor else { continue }
      let grapheme = anchors[name] ?? anchors[name.lowercased()] ?? (["", "top"].contains(name.lowercased()) ? 0 : nil)
      links[index].destination = grapheme.flatMap { Self.place(of: $0, in: layout) }
    }
  }

  /// An anchor may lie before the line ends that part two blocks, and those have no rects.
  private static func place(of grapheme: Int, in layout: TextLayout) -> Rect? {
    let count = layout.text.graphemes.count
    let start = min(grapheme, count - 1)
    return layout.rects(ofGraphemes: start..<min(start + 8, count)).first?.rect
  }

  /// As GitHub names them: in lower case, with hyphens for spaces, no punctuation, and a number if one repeats.
  private static func headingAnchors(in layout: TextLayout) -> [String: Int] {
    var anchors: [String: Int] = [:]
    var uses: [String: Int] = [:]
    for heading in layout.blocks where heading.kind == .heading {
      let words = layout.text.string[heading.range].lowercased().replacing(" ", with: "-")
      let name = words.filter { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }
      anchors[uses[name].map { "\(name)-\($0)" } ?? name] = heading.graphemes.lowerBound
      uses[name, default: 0] += 1
    }
    return anchors
  }
}

extension Scene.Link {
  /// What a file calls its `destination`. The text's own name could give away a spoiler, or clash with ours.
  var destinationName: String { "to-\(index)" }

  /// Its `href` in an HTML page.
  var pageTarget: String? { destination == nil ? liveURL?.string : "#" + destinationName }
}
