/// Holds spoilers and hidden elements to the end tags that their authors wrote.
///
/// A parser ends an inline element with the paragraph that it starts in, and would leave the rest in the clear.
struct WrittenStretches {
  typealias Text = Slice<UnsafeBufferPointer<UInt8>>

  enum Kind {
    case hidden
    case covered
  }

  private let source: [UInt8]
  private let isMarkdown: Bool
  private lazy var endTags: [Int: Int] = WrittenTag.pairs(in: source)
  private var hiddenEnd: Int = 0
  private var coveredEnd: Int = 0

  init(source: [UInt8], isMarkdown: Bool) {
    self.source = source
    self.isMarkdown = isMarkdown
  }

  /// Starts a stretch in place of an element's own hiding or covering, if the parser has ended that elsewhere.
  mutating func takeOver(_ element: inout Element, at node: HTMLNode) -> Kind? {
    if element.isHidden {
      // HTML hides what it does in a browser. But gumbo runs no scripts, and mixes up the end tags of custom elements.
      guard isMarkdown || node.isCustom || element.name == "noscript", !element.isRawText,
        let end = writtenEnd(of: element, at: node), end < source.count
      else { return nil }
      hiddenEnd = max(hiddenEnd, end)
      return .hidden
    }
    guard element.isSpoiler, let end = writtenEnd(of: element, at: node) else { return nil }
    element.isSpoiler = false
    cover(upTo: end)
    return .covered
  }

  /// Where an element's end tag is, unless the parser ended it there. In Markdown, one with none lasts to the end.
  mutating func writtenEnd(of element: Element, at node: HTMLNode) -> Int? {
    let ender = node.end.flatMap { WrittenTag(at: $0, in: source) }
    guard element.needsEndTag, ender?.isEnd != true || ender?.name != element.name else { return nil }
    return endTags[node.start] ?? (isMarkdown ? source.count : nil)
  }

  mutating func cover(upTo end: Int) { coveredEnd = max(coveredEnd, end) }

  func hides(_ element: HTMLNode) -> Bool { element.start < hiddenEnd && element.end ?? .max <= hiddenEnd }
  func covers(_ element: HTMLNode) -> Bool { element.start < coveredEnd }

  func shownParts(ofText node: HTMLNode) -> (covered: Text, clear: Text) {
    let text = node.text
    let shown = firstByte(of: text, at: node, afterTagAt: hiddenEnd)
    let clear = max(firstByte(of: text, at: node, afterTagAt: coveredEnd), shown)
    return (text[shown..<clear], text[clear...])
  }

  /// Text runs on past an end tag that the parser ignores. What follows the tag is as much as both end in.
  private func firstByte(of text: UnsafeBufferPointer<UInt8>, at node: HTMLNode, afterTagAt tag: Int) -> Int {
    guard node.start < tag, let end = node.end else { return 0 }
    let written = source.prefix(end).dropFirst(tag).drop { $0 != UInt8(ascii: ">") }.dropFirst()
    let shared = zip(text.reversed(), written.reversed()).prefix { $0 == $1 }.count
    return text.suffix(shared).drop(while: UTF8.isContinuation).startIndex
  }
}
