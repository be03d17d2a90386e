internal import CMarkGFM

/// Feeds a Markdown tree to an `ElementReader`.
private struct MarkdownWalker {
  let reader: ElementReader = ElementReader()
  /// The reader's depth outside each open node.
  private var depths: [Int] = []
  /// The inline HTML tags that are open, each with the reader's depth outside it.
  private var tags: [(name: String, depth: Int)] = []

  mutating func walk(_ root: MarkdownParser.Node?) throws(LinkPathError) {
    let iterator = cmark_iter_new(root)
    defer { cmark_iter_free(iterator) }
    while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
      guard let node = cmark_iter_get_node(iterator), node != root else { continue }
      if event == CMARK_EVENT_ENTER { try enter(node) } else { close(toDepth: depths.removeLast()) }
    }
  }

  private mutating func enter(_ node: MarkdownParser.Node) throws(LinkPathError) {
    var literal: String { cmark_node_get_literal(node).map { String(cString: $0) } ?? "" }
    switch cmark_node_get_type(node) {
    case CMARK_NODE_TEXT: try reader.add(literal.utf8)
    case CMARK_NODE_SOFTBREAK where cmark_node_get_literal(cmark_node_next(node))?.pointee == 0x7C:
      try addLeaf("br")  // Tables are not parsed, but their rows stay rows.
    case CMARK_NODE_SOFTBREAK: try reader.add(" ".utf8)
    case CMARK_NODE_LINEBREAK: try addLeaf("br")
    case CMARK_NODE_THEMATIC_BREAK: try addLeaf("hr")
    case CMARK_NODE_CODE: try addLeaf("code", literal[...])
    case CMARK_NODE_CODE_BLOCK: try addLeaf("pre", literal.dropLast())
    case CMARK_NODE_HTML_INLINE: try addTag(literal)
    case CMARK_NODE_HTML_BLOCK:
      let outside = reader.depth
      try reader.open(Element("p"))
      try HTMLParser.parse(literal.utf8, into: reader)
      close(toDepth: outside)
    default:
      depths.append(reader.depth)
      try reader.open(element(for: node))
    }
  }

  private func element(for node: MarkdownParser.Node) -> Element {
    switch cmark_node_get_type(node) {
    case CMARK_NODE_PARAGRAPH:
      let isInTightList = cmark_node_get_list_tight(cmark_node_parent(cmark_node_parent(node))) != 0
      return Element(isInTightList ? "div" : "p")
    case CMARK_NODE_HEADING: return Element("h\(cmark_node_get_heading_level(node))")
    case CMARK_NODE_BLOCK_QUOTE: return Element("blockquote")
    case CMARK_NODE_LIST where cmark_node_get_list_type(node) == CMARK_ORDERED_LIST:
      return Element("ol", ["start": String(cmark_node_get_list_start(node))])
    case CMARK_NODE_LIST: return Element("ul")
    case CMARK_NODE_ITEM: return Element("li")
    case CMARK_NODE_EMPH: return Element("em")
    case CMARK_NODE_STRONG: return Element("strong")
    case CMARK_NODE_IMAGE: return Element("img")
    case CMARK_NODE_LINK: return Element("a", ["href": cmark_node_get_url(node).map { String(cString: $0) } ?? ""])
    default: return Element(String(cString: cmark_node_get_type_string(node)) == "strikethrough" ? "del" : "span")
    }
  }

  private func addLeaf(_ name: String, _ text: Substring = "") throws(LinkPathError) {
    try reader.open(Element(name))
    try reader.add(text.utf8, keepingSpaces: true)
    reader.close()
  }

  /// cmark-gfm gives start and end tags apart. One that is never ended lasts to the end of the node that it is in.
  private mutating func addTag(_ tag: String) throws(LinkPathError) {
    let isEnd = tag.hasPrefix("</")
    let name = tag.dropFirst(isEnd ? 2 : 1).prefix { $0.isLetter || $0.isNumber }.lowercased()
    let outside = reader.depth
    if isEnd {
      guard let open = tags.last(where: { $0.name == name }), open.depth > depths.last ?? -1 else { return }
      return close(toDepth: open.depth)
    }
    try HTMLParser.parse(tag.utf8, into: reader, closesElements: false)
    let isEmpty = tag.hasSuffix("/>") || ["br", "img", "hr", "input"].contains(name)
    if isEmpty { reader.close(toDepth: outside) } else if reader.depth > outside { tags.append((name, outside)) }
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
    let root = MarkdownParser.parse(markdown)
    defer { cmark_node_free(root) }
    var walker = MarkdownWalker()
    try walker.walk(root)
    self = try walker.reader.finish().detectingLinks(kinds)
  }
}
