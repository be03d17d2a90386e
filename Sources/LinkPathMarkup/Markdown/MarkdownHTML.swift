/// Writes Markdown that holds HTML as one HTML document, so that the parser can nest each in the other.
///
/// A tag of Markdown's own only names one of `elements`, so nothing about it has to be spelled in HTML.
struct MarkdownHTML {
  /// What its own tags stand for.
  struct Elements {
    /// The attribute that holds a position in `all`. It is random, so that no author can write it.
    let attribute: String = "i\(UInt64.random(in: 0...UInt64(1) << 44))"
    var all: [Element] = []
  }

  /// Stands for every inline element. The parser has no rule for it, and no tag in the Markdown has this name.
  static let inlineName: String = "nextid"
  /// Ends a tag or a comment that a block has left open.
  private static let fence: String = #"<!--"'-->"#

  private(set) var html: String = ""
  private(set) var elements: Elements = Elements()
  private(set) var warnings: [LinkPathWarning] = []
  private let isPartial: Bool
  private var openNames: [String] = []
  /// For the elements that are never closed, and so end with their paragraph.
  private var owedEndTags: [String] = []
  /// Where the tags lie that have a partner, and how much has been added, among all of the Markdown's HTML.
  private let pairedTags: Set<Int>
  private var offset: Int = 0
  /// How many of the author's tables have started inside the paragraph or cell.
  private var ownTables: Int = 0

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
    case .text(let text): add(text: text)
    case .tag(let tag): add(tag: tag)
    case .htmlBlock(let block): try add(block: block)
    }
  }

  private mutating func open(_ element: Element) throws(LinkPathError) {
    guard elements.all.count < Limits.elements else { throw Limits.tooMany("elements", limit: Limits.elements) }
    let kind = element.name == "span" ? nil : element.blockRole?.kind
    let name = kind == nil ? Self.inlineName : kind == .paragraph ? "p" : element.name
    // The parser drops a line end that starts a `<pre>`.
    html += "<\(name) \(elements.attribute)=\(elements.all.count)>\(name == "pre" ? "\n" : "")"
    elements.all.append(element)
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

  private mutating func add(text: String) {
    for scalar in text.unicodeScalars {
      if scalar == "<" || scalar == "&" { html += "&#\(scalar.value);" } else { html.unicodeScalars.append(scalar) }
    }
  }

  private mutating func add(tag literal: String) {
    defer { offset += literal.utf8.count }
    guard let tag = WrittenTag(at: 0, in: Array(literal.utf8)) else { return html += literal }
    let name = tag.name
    // In a cell, a part of no table of the author's would break the grid.
    let isTablePart = ["td", "th", "tr", "thead", "tbody", "tfoot", "caption", "col", "colgroup"].contains(name)
    if isTablePart, ownTables <= 0, openNames.contains("tr") { return add(text: literal) }
    if name == "table" { ownTables += tag.isEnd ? -1 : 1 }
    if !pairedTags.contains(offset) {
      // A stray end tag could end one of Markdown's own elements.
      guard !tag.isEnd || name == "br" else { return }
      // While Markdown is arriving, the end tag of what must not show may be paragraphs away.
      let waits = isPartial && ["spoiler", "hidden"].contains(where: literal.lowercased().contains)
      if name != "details", !waits { oweEnd(of: Element(name)) }
    }
    html += literal
  }

  private mutating func add(block literal: String) throws(LinkPathError) {
    var bytes = Array(literal.utf8)
    let lastTagEnd = bytes.lastIndex(of: UInt8(ascii: ">")) ?? 0
    var end = bytes.count
    for tag in WrittenTag.all(in: bytes) {
      if tag.start >= lastTagEnd { end = min(end, tag.start) }
      guard !pairedTags.contains(offset + tag.start), tag.start < end else { continue }
      // As a comment, it cannot end one of Markdown's own elements.
      if tag.isEnd, openNames.contains(tag.name) { bytes[tag.start + 1] = UInt8(ascii: "!") }
      if !tag.isEnd, case let element = Element(tag.name), element.isHidden { oweEnd(of: element) }
    }
    offset += bytes.count
    try addBlankLine()
    html += String(decoding: bytes[..<end], as: UTF8.self) + Self.fence
    payEndTags()
    try addBlankLine()
  }

  private mutating func oweEnd(of element: Element) {
    if element.isRawText { warnings.append(.unclosed(element.name, hiding: "the rest of its paragraph or block")) }
    if element.needsEndTag { owedEndTags.append("</\(element.name)>") }
  }

  private mutating func payEndTags() {
    html += owedEndTags.reversed().joined()
    owedEndTags = []
    ownTables = 0
  }
}
