internal import CMarkGFM

/// Tells a Markdown tree as the HTML elements that it stands for.
struct MarkdownWalker {
  enum Event {
    indirect case open(Element)
    case close
    case text(String)
    case tag(String)
    case htmlBlock(String)
  }

  private let options: MarkdownOptions
  private var footnotes: Footnotes = Footnotes()
  /// What the node that is being visited comes to.
  private var events: [Event] = []
  /// The column of the last cell, and how the columns of its table are aligned.
  private var column: Int = 0
  private var alignments: [UInt8] = []
  /// Whether all that is left was only added to complete partial Markdown.
  private var isPastEnd: Bool = false

  static func read(_ root: MarkdownNode, options: MarkdownOptions, into reader: ElementReader) throws(LinkPathError) {
    var walker = MarkdownWalker(options: options)
    var pieces: [String] = []
    var elementCount = 0
    try root.walk { step throws(LinkPathError) in
      guard case .enter(let node) = step else { return }
      // Counted here, too many are refused before any is read.
      if node.type != CMARK_NODE_TEXT, node.type != CMARK_NODE_SOFTBREAK, !node.isHTML { elementCount += 1 }
      guard elementCount <= Limits.elements else { throw Limits.tooMany("elements", limit: Limits.elements) }
      if node.isHTML { pieces.append(walker.html(of: node)) }
      if node.type == CMARK_NODE_TEXT { walker.footnotes.noteDefinition(startingAt: node) }
    }
    walker.isPastEnd = false
    guard !pieces.isEmpty else {
      return try walker.walk(root) { event throws(LinkPathError) in
        switch event {
        case .open(let element): try reader.open(element)
        case .text(let text): try reader.add(text.utf8)
        case .close: reader.close()
        case .tag, .htmlBlock: break
        }
      }
    }
    var writer = MarkdownHTML(pieces: pieces, isPartial: options.isPartial)
    try walker.walk(root) { event throws(LinkPathError) in try writer.add(event) }
    reader.warnings += writer.warnings
    try HTMLWalker.read(writer.html, into: reader, markdown: writer.elements)
  }

  private mutating func walk(_ root: MarkdownNode, _ tell: (Event) throws(LinkPathError) -> Void) throws(LinkPathError)
  {
    try root.walk { step throws(LinkPathError) in
      events.removeAll(keepingCapacity: true)
      switch step {
      case .enter(let node) where node.isLeaf: if !isPastEnd { add(leaf: node) }
      case .enter(let node): open(node)
      case .leave: events.append(.close)
      }
      for event in events { try tell(event) }
    }
  }

  // MARK: Leaves

  private mutating func add(leaf node: MarkdownNode) {
    switch node.type {
    case CMARK_NODE_TEXT:
      events += footnotes.events(for: shown(node.literal), isDefinition: Footnotes.isDefinition(node))
    case CMARK_NODE_SOFTBREAK: addSoftBreak(node)
    case CMARK_NODE_LINEBREAK: add(Element("br"))
    case CMARK_NODE_THEMATIC_BREAK: add(Element("hr"))
    case CMARK_NODE_CODE:
      var code = Element("code", ["dir": "ltr"])
      code.keepsSpaces = true
      add(code, shown(node.literal))
    case CMARK_NODE_CODE_BLOCK:
      let info = cmark_node_get_fence_info(node.handle).map { String(cString: $0) } ?? ""
      let language = MarkdownHints.withoutMarks(String(info.split(whereSeparator: \.isWhitespace).first ?? ""))
      add(Element("pre", ["class": "language-" + language]), shown(String(node.literal.dropLast())))
    case CMARK_NODE_HTML_INLINE: events.append(.tag(html(of: node)))
    default: events.append(.htmlBlock(html(of: node)))
    }
  }

  private mutating func add(_ element: Element, _ text: String = "") {
    events += [.open(element), .text(text), .close]
  }

  private mutating func addSoftBreak(_ node: MarkdownNode) {
    // The rows of what is not quite a table stay rows, and each footnote has a line.
    let startsLine = node.next.map { $0.literal.utf8.first == UInt8(ascii: "|") || Footnotes.isDefinition($0) } == true
    if options.softBreaks == .line || startsLine { return add(Element("br")) }
    let sides = [Self.scalar(beside: node, isAfter: false), Self.scalar(beside: node, isAfter: true)].compactMap(\.self)
    let count = sides.count(where: \.isChineseOrJapanese)
    let isUnspaced = count == 2 || count == 1 && sides.contains(where: "“”‘’…—".unicodeScalars.contains)
    // The empty element still ends a bare URL or a hashtag.
    if isUnspaced { add(Element("span")) } else { events.append(.text(" ")) }
  }

  private static func scalar(beside start: MarkdownNode, isAfter: Bool) -> Unicode.Scalar? {
    var node = isAfter ? start.next : start.previous
    while let found = node, found.isHTML || !found.isLeaf {
      node = found.isHTML ? (isAfter ? found.next : found.previous) : (isAfter ? found.firstChild : found.lastChild)
    }
    let scalars = MarkdownHints.withoutMarks(node?.literal ?? "").unicodeScalars
    return isAfter ? scalars.first : scalars.last
  }

  /// As much of a literal as its author wrote.
  private mutating func shown(_ literal: String) -> String {
    guard options.isPartial, let end = literal.unicodeScalars.firstIndex(of: MarkdownHints.endMark) else {
      return MarkdownHints.withoutMarks(literal)
    }
    isPastEnd = true
    return MarkdownHints.withoutMarks(String(literal.unicodeScalars[..<end]))
  }

  private mutating func html(of node: MarkdownNode) -> String {
    let literal = node.literal
    return shown(literal.utf8.contains(0xEF) ? literal.replacing("<\(MarkdownHints.mark)", with: "&lt;") : literal)
  }

  // MARK: Nodes with children

  private mutating func open(_ node: MarkdownNode) {
    events.append(.open(element(for: node)))
    guard node.typeName == "tasklist" else { return }
    add(.checkbox(isChecked: cmark_gfm_extensions_get_tasklist_item_checked(node.handle)))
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
    case CMARK_NODE_IMAGE, CMARK_NODE_LINK:
      // While its target is arriving, its text is as plain as an image's description.
      guard !node.url.unicodeScalars.contains(MarkdownHints.endMark) else { return Element("img") }
      let url = MarkdownHints.withoutMarks(node.url)
      return node.type == CMARK_NODE_LINK ? Element("a", ["href": url]) : Element("img", ["src": url])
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
}
