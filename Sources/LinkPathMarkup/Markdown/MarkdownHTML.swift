/// Writes Markdown that holds HTML as one HTML document, so that the parser can nest each in the other.
///
/// A tag of Markdown's own only names one of `elements`, so nothing about it has to be spelled in HTML.
struct MarkdownHTML {
  static let indexAttribute: String = "data-markdown-element"
  /// Stands for every inline element. The parser has no rule for it, and no tag in the Markdown has this name.
  static let inlineName: String = "nextid"
  /// Ends a tag or a comment that is open, and parts the text on its two sides.
  private static let fence: String = #"<!--"'-->"#

  private(set) var html: String = ""
  private(set) var elements: [Element] = []
  private(set) var warnings: [LinkPathWarning] = []
  private let isPartial: Bool
  private var openNames: [String] = []
  /// For the elements that are never closed, and so end with their paragraph.
  private var owedEndTags: [String] = []
  /// Where the tags lie that have a partner, and how much has been added, among all of the Markdown's HTML.
  private let pairedTags: Set<Int>
  private var offset: Int = 0

  /// - Parameter pieces: All of the Markdown's HTML, as it will be added.
  init(pieces: [String], isPartial: Bool) {
    self.isPartial = isPartial
    let pairs = WrittenTag.pairs(in: pieces.flatMap(\.utf8))
    pairedTags = Set(pairs.keys).union(pairs.values)
  }

  mutating func add(_ event: MarkdownWalker.Event) throws(LinkPathError) {
    switch event {
    case .open(let element): try open(element)
    case .close: close()
    case .text(let text):
      for scalar in text.unicodeScalars {
        if scalar == "<" || scalar == "&" { html += "&#\(scalar.value);" } else { html.unicodeScalars.append(scalar) }
      }
    case .tag(let tag): add(tag: tag)
    case .htmlBlock(let block):
      try addBlankLine()
      add(block: block)
      try addBlankLine()
    }
  }

  private mutating func open(_ element: Element) throws(LinkPathError) {
    guard elements.count < Limits.elements else { throw Limits.tooMany("elements", limit: Limits.elements) }
    let kind = element.name == "span" ? nil : element.blockRole?.kind
    let name = kind == nil ? Self.inlineName : kind == .paragraph ? "p" : element.name
    // The parser drops a line end that starts a `<pre>`.
    html += "<\(name) \(Self.indexAttribute)=\(elements.count)>\(name == "pre" ? "\n" : "")"
    elements.append(element)
    openNames.append(name)
  }

  private mutating func close() {
    let name = openNames.removeLast()
    if name != Self.inlineName { payEndTags() }
    html += "</\(name)>"
  }

  private mutating func addBlankLine() throws(LinkPathError) {
    var gap = Element("span")
    gap.isSpaced = true
    try open(gap)
    close()
  }

  private mutating func add(tag literal: String) {
    defer { offset += literal.utf8.count }
    if let tag = WrittenTag(at: 0, in: Array(literal.utf8)), !pairedTags.contains(offset) {
      // A stray end tag could end one of Markdown's own elements.
      guard !tag.isEnd || tag.name == "br" else { return }
      // While Markdown is arriving, a spoiler's end tag may be paragraphs away.
      if tag.name != "details", !(isPartial && literal.lowercased().contains("spoiler")) {
        oweEnd(of: Element(tag.name))
      }
    }
    html += literal + Self.fence
  }

  private mutating func add(block literal: String) {
    for tag in WrittenTag.all(in: Array(literal.utf8)) where !tag.isEnd && !pairedTags.contains(offset + tag.start) {
      if case let element = Element(tag.name), element.isHidden { oweEnd(of: element) }
    }
    offset += literal.utf8.count
    html += literal + Self.fence
    payEndTags()
  }

  private mutating func oweEnd(of element: Element) {
    if element.isRawText { warnings.append(.unclosed(element.name, hiding: "the rest of its paragraph")) }
    if element.needsEndTag { owedEndTags.append("</\(element.name)>") }
  }

  private mutating func payEndTags() {
    html += owedEndTags.reversed().joined()
    owedEndTags = []
  }
}
