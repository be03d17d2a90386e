internal import CMarkGFM

/// Feeds a Markdown tree to an `ElementReader`.
private struct MarkdownWalker {
  let reader: ElementReader = ElementReader(.markdown)
  /// The reader's depth outside each open node.
  private var depths: [Int] = []
  /// The inline HTML tags that are open, each with the reader's depth outside it.
  private var tags: [(name: String, depth: Int)] = []

  mutating func walk(_ root: MarkdownNode) throws(LinkPathError) {
    reader.warnings += HiddenStretches.remove(from: root)
    try root.walk { step throws(LinkPathError) in
      switch step {
      case .enter(let node): try enter(node)
      case .leave: close(toDepth: depths.removeLast())
      }
    }
  }

  private mutating func enter(_ node: MarkdownNode) throws(LinkPathError) {
    switch node.type {
    case CMARK_NODE_TEXT: try reader.add(node.literal.utf8)
    case CMARK_NODE_SOFTBREAK where node.next?.literal.utf8.first == UInt8(ascii: "|"):
      try addLeaf("br")  // Tables are not parsed, but their rows stay rows.
    case CMARK_NODE_SOFTBREAK: try reader.add(" ".utf8)
    case CMARK_NODE_LINEBREAK: try addLeaf("br")
    case CMARK_NODE_THEMATIC_BREAK: try addLeaf("hr")
    case CMARK_NODE_CODE: try addLeaf("code", node.literal[...])
    case CMARK_NODE_CODE_BLOCK: try addLeaf("pre", node.literal.dropLast())
    case CMARK_NODE_HTML_INLINE: try addTag(node.literal)
    case CMARK_NODE_HTML_BLOCK:
      let outside = reader.depth
      try reader.open(Element("p"))
      try HTMLParser.parse(node.literal.utf8, into: reader)
      close(toDepth: outside)
    default:
      depths.append(reader.depth)
      try reader.open(element(for: node))
    }
  }

  private func element(for node: MarkdownNode) -> Element {
    let handle = node.handle
    switch node.type {
    case CMARK_NODE_PARAGRAPH:
      let isInTightList = cmark_node_get_list_tight(node.parent?.parent?.handle) != 0
      return Element(isInTightList ? "div" : "p")
    case CMARK_NODE_HEADING: return Element("h\(cmark_node_get_heading_level(handle))")
    case CMARK_NODE_BLOCK_QUOTE: return Element("blockquote")
    case CMARK_NODE_LIST where cmark_node_get_list_type(handle) == CMARK_ORDERED_LIST:
      return Element("ol", ["start": String(cmark_node_get_list_start(handle))])
    case CMARK_NODE_LIST: return Element("ul")
    case CMARK_NODE_ITEM: return Element("li")
    case CMARK_NODE_EMPH: return Element("em")
    case CMARK_NODE_STRONG: return Element("strong")
    case CMARK_NODE_IMAGE: return Element("img")
    case CMARK_NODE_LINK: return Element("a", ["href": cmark_node_get_url(handle).map { String(cString: $0) } ?? ""])
    default: return Element(String(cString: cmark_node_get_type_string(handle)) == "strikethrough" ? "del" : "span")
    }
  }

  private func addLeaf(_ name: String, _ text: Substring = "") throws(LinkPathError) {
    try reader.open(Element(name))
    try reader.add(text.utf8, keepingSpaces: true)
    reader.close()
  }

  /// cmark-gfm gives start and end tags apart. One that is never ended lasts to the end of the node that it is in.
  private mutating func addTag(_ literal: String) throws(LinkPathError) {
    var tokenizer = HTMLTokenizer(ArraySlice(literal.utf8))
    switch tokenizer.next() {
    case .start(let tag):
      let outside = reader.depth
      try HTMLParser.parse(literal.utf8, into: reader, closesElements: false)
      if !tag.hasContent {
        reader.close(toDepth: outside)
      } else if reader.depth > outside {
        tags.append((tag.name, outside))
      }
    case .end(let name):
      guard let open = tags.last(where: { $0.name == name }), open.depth > depths.last ?? -1 else { return }
      close(toDepth: open.depth)
    default: break
    }
  }

  private mutating func close(toDepth depth: Int) {
    reader.close(toDepth: depth)
    while let last = tags.last, last.depth >= depth { tags.removeLast() }
  }
}

extension AttributedText {
  /// Reads GitHub Flavored Markdown, all but its tables.
  ///
  /// Blocks become lines, list items and quotes hang under their first line, and an image stands as its alt text.
  /// Bare links of `kinds` are detected outside code and explicit links.
  ///
  /// - Throws: `limitExceeded` past 16 MiB, for nesting 256 deep, and for input built to make the parser blow up.
  public init(markdown: String, detecting kinds: Set<LinkKind> = [.url, .email]) throws(LinkPathError) {
    try MarkdownCost.check(markdown)
    let root = try MarkdownParser.parse(markdown)
    defer { root.free() }
    var walker = MarkdownWalker()
    try walker.walk(root)
    self = try walker.reader.finish().detectingLinks(kinds)
  }
}
