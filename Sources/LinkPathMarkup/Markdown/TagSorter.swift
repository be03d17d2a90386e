/// Tells the tags in Markdown that are HTML from those that are text, such as types and placeholders.
struct TagSorter {
  /// The elements that gumbo does not know: newer ones, those of chat services, and MathML's.
  private static let otherElements: Set<String> = [
    "dialog", "picture", "search", "slot", "tg-spoiler", "tg-emoji", "mx-reply", "annotation", "menclose", "mfrac",
    "mmultiscripts", "mover", "mpadded", "mphantom", "mroot", "mrow", "mspace", "msqrt", "mstyle", "msub", "msubsup",
    "msup", "mtable", "mtd", "mtr", "munder", "munderover", "semantics",
  ]
  /// Names that it knows, but that are SVG's or obsolete. Two of them would show the tags of Markdown's own elements.
  private static let noElements: Set<String> = [
    "desc", "image", "isindex", "multicol", "plaintext", "spacer", "xmp", MarkdownHTML.inlineName,
  ]
  /// Elements that are of no use bare and unclosed, and so stand for something, as in `cp <source> <dir>`.
  private static let placeholders: Set<String> = [
    "address", "audio", "button", "canvas", "data", "dialog", "dir", "form", "iframe", "label", "link", "map", "object",
    "option", "output", "param", "select", "source", "svg", "template", "textarea", "time", "title", "video",
  ]
  /// How far a tag's attributes are looked at.
  private static let longestAttributes: Int = 256

  private let bytes: [UInt8]
  private let isPartial: Bool
  /// Elements of the author's own that hide or cover, and so are no text.
  private var hidingNames: Set<String> = []
  /// It takes a parse to tell an end tag from one in code.
  private lazy var endedNames: Set<String> = {
    guard let root = try? MarkdownParser.parse(String(decoding: bytes, as: UTF8.self)) else { return [] }
    defer { root.free() }
    var names: Set<String> = []
    root.walk { step in
      guard case .enter(let node) = step, node.isHTML else { return }
      names.formUnion(WrittenTag.all(in: Array(node.literal.utf8)).lazy.filter(\.isEnd).map(\.name))
    }
    return names
  }()

  init(markdown bytes: [UInt8], isPartial: Bool) {
    self.bytes = bytes
    self.isPartial = isPartial
  }

  /// Ask in the order of the text.
  mutating func isText(_ tag: WrittenTag) -> Bool {
    let name = tag.name
    guard name.utf8.allSatisfy({ $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "-") }) else {
      // It is no tag to Markdown, but may be an autolink, which `<std::string>` is not.
      return name.contains("::")
    }
    if Self.noElements.contains(name) { return true }
    let rest = bytes[tag.spelling.endIndex...].prefix(Self.longestAttributes)
    let attributes = String(decoding: rest.prefix { !"<>".utf8.contains($0) }, as: UTF8.self).lowercased()
    let hides =
      !attributes.isEmpty && ["hidden", "spoiler", "display:", "visibility:"].contains(where: attributes.contains)
    guard Self.otherElements.contains(name) || HTMLNode.isStandardName(name) else {
      if hides, isPartial || endedNames.contains(name) { hidingNames.insert(name) }
      return !hidingNames.contains(name)
    }
    guard !tag.isEnd, !hides, !attributes.contains("=") else { return false }
    return (isType(tag) || !isPartial && attributes.isEmpty && Self.placeholders.contains(name))
      && !endedNames.contains(name)
  }

  /// As in `List<Object>`, `Promise<HTML>` and `<S extends Shape>`.
  private func isType(_ tag: WrittenTag) -> Bool {
    func isCapital(_ byte: UInt8) -> Bool { (0x41...0x5A).contains(byte) }
    guard tag.spelling.first.map(isCapital) == true, !["br", "tg-spoiler"].contains(tag.name) else { return false }
    let followsLetter = bytes[..<tag.start].last?.isASCIILetter == true
    // What these hold must not show while their end tags are on the way.
    return followsLetter
      || !tag.spelling.dropFirst().contains(where: isCapital) && !["details", "script"].contains(tag.name)
  }
}
