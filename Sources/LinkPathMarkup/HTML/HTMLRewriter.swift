/// Rewrites HTML5 into the plain subset that libxml2 reads correctly and in linear time.
///
/// libxml2 knows only HTML 4's entities and elements, and is quadratic in a tag's attributes. So references become
/// numbers, each tag keeps one of each attribute that matters, and what is never text is left out.
struct HTMLRewriter {
  private static let ignoredTags: Set<String> = ["head", "meta", "link", "source", "track", "embed", "keygen"]
  private static let inertNames: [String] = ["template", "noscript", "svg"]
  /// libxml2 ends the elements that it knows too early, such as a `<b>` at a `<p>`. A hidden one would then give
  /// its content away, so it gets a name that libxml2 does not know.
  private static let hiddenPrefix: String = "hidden-"
  /// An empty element that stands for one of `edges`. No tag of the source's keeps such a name.
  static let edgeName: String = "cover_edge"

  private(set) var output: [UInt8] = Array("<html><body>".utf8)
  private(set) var warnings: [LinkPathWarning] = []
  private var blocks: OpenBlocks = OpenBlocks()
  /// By name, whether each open element is hidden, the innermost last.
  private var hiddenByName: [String: [Bool]] = [:]
  private var lists: ReversedLists = ReversedLists()
  private(set) var covers: CoverTags
  private(set) var edges: [CoverTags.Edge] = []
  private let spoilersLast: Bool

  /// - Parameter covers: As earlier HTML of the same document has left them.
  init(_ html: some Sequence<UInt8>, covers: consuming CoverTags, spoilersLast: Bool) {
    self.covers = covers
    self.spoilersLast = spoilersLast
    var tokenizer = HTMLTokenizer(ArraySlice(html))
    while let token = tokenizer.next() {
      switch token {
      case .text(let text): copy(text, isInAttribute: false)
      case .start(let tag): start(tag)
      case .end(let name): end(name)
      case .unclosedRawText(let name): warnings.append(.unclosed(name, hiding: "all that follows"))
      }
    }
    lists.finish(in: &output)
  }

  /// Whether an element is open whose tags mean nothing to the page around it.
  private var isInert: Bool { Self.inertNames.contains { hiddenByName[$0]?.isEmpty == false } }

  private static func plainName(_ name: String) -> String {
    if name == "html" || name == "body" { return "div" }
    let isPlain = name.utf8.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "-") }
    return isPlain && name.utf8.count <= 64 ? name : "x"
  }

  private mutating func start(_ tag: HTMLTag) {
    if Self.ignoredTags.contains(tag.name) { return }
    if tag.name == "wbr" { return output += "\u{200B}".utf8 }
    let name = Self.plainName(tag.name)
    if !tag.closesItself {
      for ended in blocks.start(name) { writeEndTag(ended) }
    }
    if !isInert { write(covers.start(tag, spoilersLast: spoilersLast)) }
    let isHidden = tag.hidesItsContent
    if tag.hasContent { hiddenByName[name, default: []].append(isHidden) }
    if isHidden { return output += "<\(Self.hiddenPrefix)\(name) hidden>".utf8 }

    output += "<\(name)".utf8
    lists.start(tag, in: &output)
    for (key, value) in tag.attributes {
      output += " \(key)=\"".utf8
      copy(value, isInAttribute: true)
      output += "\"".utf8
    }
    output += (tag.closesItself ? "/>" : ">").utf8
  }

  private mutating func end(_ written: String) {
    if Self.ignoredTags.contains(written) || written == "html" || written == "body" { return }
    if written == "br" { return output += "<br>".utf8 }
    let name = Self.plainName(written)
    for inner in blocks.end(name) { writeEndTag(inner) }
    writeEndTag(name, writtenAs: written)
  }

  private mutating func write(_ found: [CoverTags.Edge]) {
    for edge in found {
      output += "<\(Self.edgeName) value=\(edges.count)></\(Self.edgeName)>".utf8
      edges.append(edge)
    }
  }

  private mutating func writeEndTag(_ name: String, writtenAs written: String? = nil) {
    let isHidden = hiddenByName[name]?.popLast() ?? false
    if !isInert { write(covers.end(written ?? name)) }
    if !isHidden { lists.end(name, in: &output) }
    output += "</\(isHidden ? Self.hiddenPrefix : "")\(name)>".utf8
  }

  private mutating func copy(_ source: ArraySlice<UInt8>, isInAttribute: Bool) {
    var text = source
    while let byte = text.popFirst() {
      switch byte {
      case UInt8(ascii: "&"), UInt8(ascii: "\""):
        let reference = byte == UInt8(ascii: "&") ? Entities.reference(in: text, isInAttribute: isInAttribute) : nil
        for scalar in reference?.scalars ?? [UInt32(byte)] where Self.isAllowed(scalar) {
          output += "&#\(scalar);".utf8
        }
        text = text[(reference?.end ?? text.startIndex)...]
      case 0x0D: if text.first != 0x0A { output.append(0x0A) }
      case 0x0C: output.append(0x20)
      default: if Self.isAllowed(UInt32(byte)) { output.append(byte) }
      }
    }
  }

  private static func isAllowed(_ scalar: UInt32) -> Bool {
    scalar >= 0x20 ? scalar != 0xFFFE && scalar != 0xFFFF : scalar == 0x09 || scalar == 0x0A
  }
}
