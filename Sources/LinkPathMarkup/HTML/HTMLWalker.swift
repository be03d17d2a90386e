/// Feeds an HTML tree to an `ElementReader`, in the order in which a browser shows it.
struct HTMLWalker {
  private enum Step {
    /// A node is covered in the body of a closed `<details>`.
    case enter(HTMLNode, isCovered: Bool)
    case leave
    case cover(upTo: Int)
  }

  private let reader: ElementReader
  private let source: [UInt8]
  /// For HTML that was written from Markdown, the elements that its tags stand for.
  private let markdownElements: [Element]?
  private var stretches: WrittenStretches
  /// The next is the last.
  private var steps: [Step] = []

  static func read(_ html: String, into reader: ElementReader, markdownElements: [Element]? = nil) throws(LinkPathError)
  {
    guard html.utf8.count <= Limits.documentBytes || markdownElements != nil else { throw Limits.documentTooLarge }
    let source = HTMLSource.prepared(html)
    var walker = HTMLWalker(
      reader: reader, source: source, markdownElements: markdownElements,
      stretches: WrittenStretches(source: source, isMarkdown: markdownElements != nil))
    try HTMLNode.withRoot(of: source) { root throws(LinkPathError) in try walker.walk(root) }
  }

  private mutating func walk(_ root: HTMLNode) throws(LinkPathError) {
    steps = [.enter(root, isCovered: false)]
    while let step = steps.popLast() {
      switch step {
      case .enter(let node, let isCovered) where node.isElement: try enter(element: node, isCovered: isCovered)
      case .enter(let node, let isCovered): try enter(text: node, isCovered: isCovered)
      case .leave: reader.close()
      case .cover(let end): stretches.cover(upTo: end)
      }
    }
  }

  private mutating func enter(text node: HTMLNode, isCovered: Bool) throws(LinkPathError) {
    let (covered, clear) = stretches.shownParts(ofText: node)
    for (part, isCovered) in [(covered, true), (clear, isCovered)] where !part.isEmpty {
      reader.isCovered = isCovered
      try reader.add(part)
    }
  }

  private mutating func enter(element node: HTMLNode, isCovered: Bool) throws(LinkPathError) {
    guard !stretches.hides(node) else { return }
    var element = element(of: node)
    if stretches.takeOver(&element, at: node) == .hidden || Self.isBareWrapper(element) {
      return steps += node.children.reversed().map { .enter($0, isCovered: isCovered) }
    }
    if element.name == "ol", element.attributes["reversed"] != nil, element.integer("start") == nil {
      element.attributes["start"] = String(itemCount(in: node))
    }
    reader.isCovered = isCovered || stretches.covers(node)
    try reader.open(element)
    guard !reader.isHidden else {
      warnIfUnclosed(element, at: node)
      return reader.close()
    }
    let isShut = element.name == "details" && element.attributes["open"] == nil
    if isShut, let end = stretches.writtenEnd(of: element, at: node) { steps.append(.cover(upTo: end)) }
    steps.append(.leave)
    let children = Self.shownOrder(of: node.children, in: element)
    for (index, child) in children.enumerated().reversed() {
      steps.append(.enter(child, isCovered: isCovered || isShut && (index > 0 || child.standardName != "summary")))
    }
  }

  private func element(of node: HTMLNode) -> Element {
    let element = node.element(in: source)
    guard let markdownElements, let index = element.integer(MarkdownHTML.indexAttribute) else { return element }
    return markdownElements.indices.contains(index) ? markdownElements[index] : element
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

  private func itemCount(in list: HTMLNode) -> Int {
    var count = 0
    var waiting = list.children
    while let node = waiting.popLast() {
      guard node.isElement, case let element = element(of: node), !element.isHidden, !element.isList else { continue }
      if element.name == "li" { count += 1 } else { waiting += node.children }
    }
    return count
  }

  private func warnIfUnclosed(_ hidden: Element, at node: HTMLNode) {
    guard node.end == source.count, hidden.isRawText || markdownElements != nil else { return }
    reader.warnings.append(.unclosed(hidden.name, hiding: "all that follows"))
  }
}

extension LinkPathWarning {
  static func unclosed(_ name: String, hiding extent: String) -> LinkPathWarning {
    LinkPathWarning(.unreadContent, "a <\(name)> is never closed, so it hides \(extent); end it with </\(name)>")
  }
}
