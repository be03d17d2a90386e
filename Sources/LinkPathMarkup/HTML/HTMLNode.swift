internal import CGumbo
internal import CHTMLParser

/// A node of gumbo's tree. Its offsets count the bytes of the prepared source.
struct HTMLNode {
  private static let mostBytes: Int = 512 << 20
  private static let mostSteps: Int = 300_000_000

  private let node: UnsafePointer<GumboNode>

  /// Parses a source that `HTMLSource` has prepared. Its `html` element is valid only inside `read`.
  static func withRoot(of source: [UInt8], _ read: (HTMLNode) throws(LinkPathError) -> Void) throws(LinkPathError) {
    // The reader keeps the exact limits. These leave room for the elements that the parser adds.
    let limits = html_limits(
      depth: Limits.nesting + 4, elements: Limits.elements + 4, bytes: min(mostBytes, (1 << 20) + 400 * source.count),
      steps: mostSteps)
    try source.withUnsafeBufferPointer { bytes throws(LinkPathError) in
      let tree = html_parse(
        UnsafeRawPointer(bytes.baseAddress)?.assumingMemoryBound(to: CChar.self), bytes.count, limits)
      defer { html_free(tree) }
      guard let root = tree.root else { throw refusal(tree.outcome) }
      try read(HTMLNode(node: root))
    }
  }

  private static func refusal(_ outcome: html_outcome) -> LinkPathError {
    switch outcome {
    case HTML_TOO_DEEP: Limits.nestedTooDeeply("markup")
    case HTML_TOO_MANY_ELEMENTS: Limits.tooMany("elements", limit: Limits.elements)
    default: tooCostly
    }
  }

  static var tooCostly: LinkPathError {
    LinkPathError(
      .limitExceeded,
      "the HTML has too many attributes, comments, or deep, stray or unclosed tags to parse; tidy it or split it")
  }

  var isElement: Bool { node.pointee.type == GUMBO_NODE_ELEMENT || node.pointee.type == GUMBO_NODE_TEMPLATE }
  var isComment: Bool { node.pointee.type == GUMBO_NODE_COMMENT }
  /// Whether it is no element of the standard that gumbo knows, and so is ended by the end tag of any other such.
  var isCustom: Bool { node.pointee.v.element.tag == GUMBO_TAG_UNKNOWN }

  var start: Int { Int(isElement ? node.pointee.v.element.start_pos.offset : node.pointee.v.text.start_pos.offset) }

  /// Where the tag is that ended it, or the source ends. The parser does not note it for every element.
  var end: Int? {
    guard isElement else { return start + node.pointee.v.text.original_text.length }
    return node.pointee.v.element.end_pos.offset == 0 ? nil : Int(node.pointee.v.element.end_pos.offset)
  }

  /// False for most elements that neither hide nor cover their content. It spares reading their attributes.
  var mayHide: Bool {
    isCustom || node.pointee.v.element.attributes.length > 0 || Element(standardName).isHidden
      || standardName == "details"
  }

  /// Whether an element with content was ended by anything but an end tag of its name.
  func lacksItsEndTag(in source: [UInt8]) -> Bool {
    guard let end, let ender = WrittenTag(at: end, in: source) else { return true }
    let name = WrittenTag(at: start, in: source)?.spelling.lazy.map { $0 | 0x20 }
    return end != start && !(ender.isEnd && name?.elementsEqual(ender.spelling.lazy.map { $0 | 0x20 }) == true)
  }

  /// Empty for a comment.
  var text: UnsafeBufferPointer<UInt8> {
    let text = isComment ? nil : node.pointee.v.text.text
    return UnsafeBufferPointer(
      start: UnsafeRawPointer(text)?.assumingMemoryBound(to: UInt8.self), count: text.map { strlen($0) } ?? 0)
  }

  var children: [HTMLNode] { Self.items(of: node.pointee.v.element.children).map(HTMLNode.init) }

  /// Empty for all but the standard's elements.
  var standardName: String { isElement ? String(cString: gumbo_normalized_tagname(node.pointee.v.element.tag)) : "" }

  func element(in source: [UInt8]) -> Element {
    var attributes: [String: String] = [:]
    for attribute: UnsafePointer<GumboAttribute> in Self.items(of: node.pointee.v.element.attributes) {
      let name = Self.name(of: attribute.pointee)
      if attributes[name] == nil { attributes[name] = String(cString: attribute.pointee.value) }
    }
    return Element(isCustom ? WrittenTag(at: start, in: source)?.name ?? "" : standardName, attributes)
  }

  /// gumbo runs a repeated attribute that has no value into the name of the next.
  private static func name(of attribute: GumboAttribute) -> String {
    let written = UnsafeRawBufferPointer(start: attribute.original_name.data, count: attribute.original_name.length)
    guard let gap = written.lastIndex(where: { $0.isHTMLSpace || $0 == UInt8(ascii: "/") }) else {
      return String(cString: attribute.name)
    }
    return String(decoding: written[(gap + 1)...], as: UTF8.self).lowercased()
  }

  private static func items<Item>(of vector: GumboVector) -> [UnsafePointer<Item>] {
    UnsafeBufferPointer(start: vector.data, count: Int(vector.length)).compactMap {
      UnsafeRawPointer($0)?.assumingMemoryBound(to: Item.self)
    }
  }

  static func isStandardName(_ name: String) -> Bool { gumbo_tag_enum(name) != GUMBO_TAG_UNKNOWN }
}
