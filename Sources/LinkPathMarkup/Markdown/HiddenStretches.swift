/// Cuts out of a Markdown tree what its HTML hides.
///
/// cmark-gfm gives a start tag and its end tag as nodes of their own, perhaps paragraphs apart, and what lies between
/// them as ordinary Markdown. So a script or a hidden element has to be found across nodes.
struct HiddenStretches {
  /// A place in the literal of one of the tree's HTML nodes.
  private struct Place {
    let node: Int
    let offset: Int
  }

  private var nodes: [MarkdownNode] = []
  private var literals: [[UInt8]] = []
  /// By name, the open elements, each with its start if it is hidden.
  private var open: [String: [Place?]] = [:]
  private var stretches: [(start: Place, end: Place)] = []
  /// The scripts and their like that have no end tag, and so hide the rest of the node that they are in.
  private var unclosed: [(node: Int, name: String)] = []
  /// Names that are known to have no further end tag, which spares searching again.
  private var neverEnded: Set<String> = []

  /// - Returns: A warning for each element that is never closed.
  static func remove(from root: MarkdownNode) -> [LinkPathWarning] {
    var finder = HiddenStretches()
    root.walk { step in
      guard case .enter(let node) = step, node.isHTML else { return }
      finder.nodes.append(node)
      finder.literals.append(Array(node.literal.utf8))
    }
    var place = Place(node: 0, offset: 0)
    while place.node < finder.nodes.count { place = finder.read(from: place) }
    return finder.cutAll(in: root)
  }

  /// Reads the rest of one node, and gives the place at which to go on.
  private mutating func read(from place: Place) -> Place {
    var tokenizer = HTMLTokenizer(literals[place.node][place.offset...])
    while true {
      let start = Place(node: place.node, offset: tokenizer.rest.startIndex)
      switch tokenizer.next() {
      case .start(let tag) where tag.hasContent: open[tag.name, default: []].append(tag.hidesItsContent ? start : nil)
      case .end(let name):
        if let opening = open[name]?.popLast() ?? nil, opening.node != place.node {
          add(from: opening, to: Place(node: place.node, offset: tokenizer.rest.startIndex))
        }
      case .unclosedRawText(let name):
        if let end = endOfRawText(name, after: place.node) {
          add(from: start, to: end)
          return end
        }
        unclosed.append((place.node, name))
      case nil: return Place(node: place.node + 1, offset: 0)
      default: break
      }
    }
  }

  private mutating func endOfRawText(_ name: String, after node: Int) -> Place? {
    guard !neverEnded.contains(name) else { return nil }
    for later in node + 1..<nodes.count {
      var tokenizer = HTMLTokenizer(literals[later][...])
      if tokenizer.skipRawText(of: name) { return Place(node: later, offset: tokenizer.rest.startIndex) }
    }
    neverEnded.insert(name)
    return nil
  }

  /// Stretches come in the order of their ends, so a new one takes in those that it overlaps.
  private mutating func add(from start: Place, to end: Place) {
    var start = start
    while let last = stretches.last, (last.end.node, last.end.offset) > (start.node, start.offset) {
      if (last.start.node, last.start.offset) < (start.node, start.offset) { start = last.start }
      stretches.removeLast()
    }
    stretches.append((start, end))
  }

  private mutating func cutAll(in root: MarkdownNode) -> [LinkPathWarning] {
    guard !stretches.isEmpty || !unclosed.isEmpty else { return [] }
    // From the last to the first, so that the offsets still to come stay right.
    for (start, end) in stretches.reversed() {
      literals[end.node].removeSubrange(..<end.offset)
      literals[start.node].removeSubrange(start.offset...)
    }
    for (node, literal) in zip(nodes, literals) { node.literal = String(decoding: literal, as: UTF8.self) }
    let covered = Set(stretches.flatMap { $0.start.node + 1..<$0.end.node })
    let stillUnclosed = unclosed.filter { !covered.contains($0.node) && nodes[$0.node].isInline }
    let ends = Dictionary(uniqueKeysWithValues: stretches.map { (nodes[$0.start.node], nodes[$0.end.node]) })
    for node in Self.nodes(in: root, between: ends, orFollowing: Set(stillUnclosed.map { nodes[$0.node] })) {
      node.free()
    }
    return stillUnclosed.map { .unclosed($0.name, hiding: "the rest of its paragraph") }
  }

  /// The nodes that lie wholly inside a stretch or after an unclosed tag, each before any that is around it.
  private static func nodes(
    in root: MarkdownNode, between ends: [MarkdownNode: MarkdownNode], orFollowing unclosed: Set<MarkdownNode>
  ) -> [MarkdownNode] {
    var hidden: [MarkdownNode] = []
    var awaitedEnd: MarkdownNode?
    var isAfterUnclosedTag = false
    var depth = 0
    // The open nodes down to this depth hold something that shows.
    var shownDepth = 0
    root.walk { step in
      switch step {
      case .enter(let node):
        if node == awaitedEnd { awaitedEnd = nil }
        let isHidden = awaitedEnd != nil || isAfterUnclosedTag
        if !node.isLeaf { depth += 1 }
        if !isHidden { shownDepth = depth }
        if isHidden, node.isLeaf { hidden.append(node) }
        awaitedEnd = ends[node] ?? awaitedEnd
        if unclosed.contains(node) { isAfterUnclosedTag = true }
      case .leave(let node):
        if depth > shownDepth { hidden.append(node) }
        if !node.isInline { isAfterUnclosedTag = false }
        depth -= 1
        shownDepth = min(shownDepth, depth)
      }
    }
    return hidden
  }
}
