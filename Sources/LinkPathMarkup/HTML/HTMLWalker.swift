/// Feeds an HTML tree to an `ElementReader`, in the order in which a browser shows it.
struct HTMLWalker {
  private enum Step {
    /// A node is covered in the body of a closed `<details>`.
    case enter(HTMLNode, isCovered: Bool)
    case leave
  }

  private let reader: ElementReader
  private let source: [UInt8]
  /// For HTML that was written from Markdown.
  private let markdown: MarkdownHTML.Elements?
  private let stretches: WrittenStretches
  /// A stack of what is still to do.
  private var steps: [Step] = []
  /// An element that the parser opens again and again repeats its attributes each time.
  private var attributeBytesLeft: Int = 2 * Limits.documentBytes

  static func read(_ html: String, into reader: ElementReader, markdown: MarkdownHTML.Elements? = nil)
    throws(LinkPathError)
  {
    guard html.utf8.count <= Limits.documentBytes || markdown != nil else { throw Limits.documentTooLarge }
    let source = HTMLSource.prepared(html)
    var stretches = WrittenStretches()
    func walk(_ root: HTMLNode) throws(LinkPathError) {
      var walker = HTMLWalker(reader: reader, source: source, markdown: markdown, stretches: stretches)
      try walker.walk(root)
    }
    try HTMLNode.withRoot(of: source) { root throws(LinkPathError) in
      stretches = WrittenStretches(of: root, in: source, isMarkdown: markdown != nil)
      if stretches.ignoredEndTags.isEmpty { try walk(root) }
    }
    guard !stretches.ignoredEndTags.isEmpty else { return }
    // As comments, those tags part the text around them, and change nothing else.
    var parted = source
    for tag in stretches.ignoredEndTags where WrittenTag(at: tag, in: source)?.isEnd == true {
      parted[tag + 1] = UInt8(ascii: "!")
    }
    try HTMLNode.withRoot(of: parted, walk)
  }

  private mutating func walk(_ root: HTMLNode) throws(LinkPathError) {
    steps = [.enter(root, isCovered: false)]
    while let step = steps.popLast() {
      guard case .enter(let node, let isCovered) = step else {
        reader.close()
        continue
      }
      guard !node.isComment, !stretches.hides(node) else { continue }
      reader.isCovered = isCovered || stretches.covers(node)
      if node.isElement { try enter(node, isCovered: isCovered) } else { try reader.add(node.text) }
    }
  }

  private mutating func enter(_ node: HTMLNode, isCovered: Bool) throws(LinkPathError) {
    var element = try element(of: node)
    if stretches.replaces(node) { element.isSpoiler = false }
    if stretches.replaces(node) && element.isHidden || Self.isBareWrapper(element) {
      return steps += node.children.reversed().map { .enter($0, isCovered: isCovered) }
    }
    if element.name == "ol", element.attributes["reversed"] != nil, element.integer("start") == nil {
      element.attributes["start"] = String(try itemCount(in: node))
    }
    try reader.open(element)
    guard !reader.isHidden else {
      warnIfUnclosed(element, at: node)
      return reader.close()
    }
    steps.append(.leave)
    for (index, child) in Self.shownOrder(of: node.children, in: element).enumerated().reversed() {
      let isInBody = element.isShut && (index > 0 || child.standardName != "summary")
      steps.append(.enter(child, isCovered: isCovered || isInBody))
    }
  }

  private mutating func element(of node: HTMLNode) throws(LinkPathError) -> Element {
    let element = node.element(in: source)
    attributeBytesLeft -= element.attributes.values.reduce(0) { $0 + $1.utf8.count }
    guard attributeBytesLeft >= 0 else { throw HTMLNode.tooCostly }
    guard let markdown, let index = element.integer(markdown.attribute) else { return element }
    return markdown.all.indices.contains(index) ? markdown.all[index] : element
  }

  /// The parser puts these around everything, so they do not count toward the limit on nesting.
  private static func isBareWrapper(_ element: Element) -> Bool {
    element.attributes.isEmpty && (element.name == "html" || element.name == "body")
  }

  /// A table has its captions first, then its first head, and its first foot last. Details start with their summary.
  private static func shownOrder(of children: [HTMLNode], in parent: Element) -> [HTMLNode] {
    guard parent.name == "table" || parent.name == "details" else { return children }
    let names = children.map(\.standardName)
    let head = names.firstIndex(of: parent.name == "table" ? "thead" : "summary")
    let foot = names.firstIndex(of: "tfoot")
    func rank(_ index: Int) -> Int { names[index] == "caption" ? -2 : index == head ? -1 : index == foot ? 1 : 0 }
    return children.indices.sorted { rank($0) < rank($1) }.map { children[$0] }
  }

  private mutating func itemCount(in list: HTMLNode) throws(LinkPathError) -> Int {
    var count = 0
    var waiting = list.children
    while let node = waiting.popLast() {
      guard node.isElement, case let element = try element(of: node), !element.isHidden, !element.isList else {
        continue
      }
      if element.name == "li" { count += 1 } else { waiting += node.children }
    }
    return count
  }

  private func warnIfUnclosed(_ hidden: Element, at node: HTMLNode) {
    guard node.end == source.count, hidden.isRawText || markdown != nil else { return }
    // `HTMLSource` has renamed it.
    let name = hidden.name == "noembed" ? "noscript" : hidden.name
    reader.warnings.append(.unclosed(name, hiding: "all that follows"))
  }
}

extension LinkPathWarning {
  static func unclosed(_ name: String, hiding extent: String) -> LinkPathWarning {
    LinkPathWarning(.unreadContent, "a <\(name)> is never closed, so it hides \(extent); end it with </\(name)>")
  }
}
