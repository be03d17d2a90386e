internal import CMarkGFM

/// Feeds a Markdown tree to an `ElementReader`.
private struct MarkdownWalker {
  let reader: ElementReader = ElementReader(.markdown)
  let options: MarkdownOptions
  /// The column of the last cell, and how the columns of its table are aligned.
  private var column: Int = 0
  private var alignments: [UInt8] = []
  /// The reader's depth outside each open node.
  private var depths: [Int] = []
  /// The inline HTML tags that are open, each with the reader's depth outside it.
  private var tags: [(name: String, depth: Int)] = []

  init(options: MarkdownOptions) {
    self.options = options
    reader.imageBox = options.imageBox
  }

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
    case CMARK_NODE_SOFTBREAK where options.softBreaks == .line || node.next?.literal.utf8.first == UInt8(ascii: "|"):
      try addLeaf("br")  // The rows of what is not quite a table stay rows.
    case CMARK_NODE_SOFTBREAK: try reader.add(" ".utf8)
    case CMARK_NODE_LINEBREAK: try addLeaf("br")
    case CMARK_NODE_THEMATIC_BREAK: try addLeaf("hr")
    case CMARK_NODE_CODE: try addLeaf("code", node.literal[...])
    case CMARK_NODE_CODE_BLOCK:
      let info = cmark_node_get_fence_info(node.handle).map { String(cString: $0) } ?? ""
      let language = info.split(whereSeparator: \.isWhitespace).first ?? ""
      try addLeaf("pre", node.literal.dropLast(), attributes: ["class": "language-" + language])
    case CMARK_NODE_HTML_INLINE: try addTag(node.literal)
    case CMARK_NODE_HTML_BLOCK:
      let outside = reader.depth
      try reader.open(Element("p"))
      try HTMLParser.parse(node.literal.utf8, into: reader, spoilersLast: true)
      close(toDepth: outside)
    default:
      depths.append(reader.depth)
      try reader.open(element(for: node))
      if node.typeName == "tasklist" {
        reader.markTask(isDone: cmark_gfm_extensions_get_tasklist_item_checked(node.handle))
      }
    }
  }

  private mutating func element(for node: MarkdownNode) -> Element {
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
    case CMARK_NODE_ITEM:
      var item = Element("li")
      item.isSpaced = cmark_node_get_list_tight(node.parent?.handle) == 0
      return item
    case CMARK_NODE_EMPH: return Element("em")
    case CMARK_NODE_STRONG: return Element("strong")
    case CMARK_NODE_IMAGE: return Element("img", ["src": node.url])
    case CMARK_NODE_LINK: return Element("a", ["href": node.url])
    default: return extensionElement(for: node)
    }
  }

  private mutating func extensionElement(for node: MarkdownNode) -> Element {
    switch node.typeName {
    case "strikethrough": return Element("del")
    case "table":
      let count = Int(cmark_gfm_extensions_get_table_columns(node.handle))
      alignments = Array(
        UnsafeBufferPointer(start: cmark_gfm_extensions_get_table_alignments(node.handle), count: count))
      var table = Element("table")
      table.isSpaced = cmark_node_get_list_tight(node.parent?.parent?.handle) == 0
      return table
    case "table_header", "table_row":
      column = -1
      return Element("tr")
    case "table_cell":
      column += 1
      let letter = column < alignments.count ? alignments[column] : 0
      let alignment = BlockRole.Alignment.allCases.first { $0.rawValue.utf8.first == letter }
      return Element(node.parent?.typeName == "table_header" ? "th" : "td", ["align": alignment?.rawValue ?? ""])
    default: return Element("span")
    }
  }

  private func addLeaf(_ name: String, _ text: Substring = "", attributes: [String: String] = [:]) throws(LinkPathError)
  {
    try reader.open(Element(name, attributes))
    try reader.add(text.utf8, keepingSpaces: true)
    reader.close()
  }

  /// cmark-gfm gives start and end tags apart. One that is never ended lasts to the end of the node that it is in.
  private mutating func addTag(_ literal: String) throws(LinkPathError) {
    var tokenizer = HTMLTokenizer(ArraySlice(literal.utf8))
    switch tokenizer.next() {
    case .start(let tag):
      let outside = reader.depth
      // While Markdown is arriving, a spoiler's end tag may be paragraphs away.
      try HTMLParser.parse(literal.utf8, into: reader, closesElements: false, spoilersLast: options.isPartial)
      if !tag.hasContent {
        reader.close(toDepth: outside)
      } else if reader.depth > outside {
        tags.append((tag.name, outside))
      }
    case .end(let name):
      for edge in reader.coverTags.end(name) { reader.add(edge) }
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
  /// Reads GitHub Flavored Markdown.
  ///
  /// Blocks keep their structure, a tab parts a table's cells, and an image stands as its alt text.
  /// Bare links of `kinds` are detected outside code and explicit links.
  ///
  /// - Throws: `limitExceeded` past 16 MiB, for nesting 256 deep, past 100,000 cells, and for input built to make the parser blow up.
  public init(markdown: String, detecting kinds: Set<LinkKind> = [.url, .email]) throws(LinkPathError) {
    try self.init(markdown: markdown, options: MarkdownOptions(), detecting: kinds)
  }

  /// Reads GitHub Flavored Markdown as a chat client needs it: with its line ends, its images, or still arriving.
  public init(markdown: String, options: MarkdownOptions, detecting kinds: Set<LinkKind> = [.url, .email])
    throws(LinkPathError)
  {
    guard markdown.utf8.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    let source = options.isPartial ? PartialMarkdown.completing(markdown) : markdown
    try MarkdownCost.check(source)
    let root = try MarkdownParser.parse(source)
    defer { root.free() }
    var walker = MarkdownWalker(options: options)
    try walker.walk(root)
    var text = try walker.reader.finish()
    if options.isPartial, markdown.utf8.last?.isHTMLSpace == false { text.barLastWordFromDetection() }
    self = text.detectingLinks(kinds)
  }

  /// An address that is still arriving would lead somewhere else.
  private mutating func barLastWordFromDetection() {
    func isSpace(_ grapheme: Int) -> Bool { !graphemes.entries[grapheme].traits.isDisjoint(with: [.space, .endsLine]) }
    var end = graphemes.count
    while end > 0, isSpace(end - 1) { end -= 1 }
    var start = end
    while start > 0, !isSpace(start - 1) { start -= 1 }
    detectionBarriers.append(start..<end)
  }
}
