internal import CMarkGFM

/// The path after a bare host, taken as plain text so that its underscores and asterisks start no emphasis.
///
/// Finding the link is left to our own detection, which cmark-gfm's autolinks would disagree with.
struct BareURLPath {
  /// Emphasis that was opened further back is not looked for.
  private static let delimitersExamined: Int = 32
  private static let longestEntityName: Int32 = 32

  private let parser: OpaquePointer?
  private let start: Int32

  /// Gives `nil` unless the parser's slash follows a scheme or a known top-level domain.
  init?(at parser: OpaquePointer?) {
    self.parser = parser
    start = cmark_inline_parser_get_offset(parser)
    let followsScheme = self[start - 1] == ":" && self[start + 1] == "/"
    guard followsScheme || followsHost else { return nil }
  }

  /// Moves the parser past the path, and gives it as a text node.
  func take() -> OpaquePointer? {
    var end = start
    while belongs(at: end) { end += 1 }
    while "*_~.,:;!?)'\"".unicodeScalars.contains(self[end - 1]) { end -= 1 }
    cmark_inline_parser_set_offset(parser, end)
    let node = cmark_node_new(CMARK_NODE_TEXT)
    let pieces = text(start..<end).split(separator: "&amp;", omittingEmptySubsequences: false)
    cmark_node_set_literal(node, pieces.joined(separator: "&"))
    return node
  }

  /// A byte of the source. A zero stands on either side of it.
  private subscript(position: Int32) -> Unicode.Scalar {
    Unicode.Scalar(position < 0 ? 0 : cmark_inline_parser_peek_at(parser, position))
  }

  private func text(_ range: Range<Int32>) -> String { String(String.UnicodeScalarView(range.map { self[$0] })) }

  private func isAlphanumeric(at position: Int32) -> Bool {
    let byte = UInt8(self[position].value)
    return byte.isASCIILetter || byte.isASCIIDigit
  }

  private var followsHost: Bool {
    var label = start
    while isAlphanumeric(at: label - 1) { label -= 1 }
    return self[label - 1] == "." && TopLevelDomains.contains(text(label..<start).lowercased())
  }

  private func belongs(at position: Int32) -> Bool {
    switch self[position] {
    case "<", ">", "[", "]", "`", "\\": false
    case "&": !startsEntityOtherThanAmpersand(at: position)
    case "*", "~": !(self[position - 1] != "/" && isOpen(self[position]))
    case "_": !(self[position - 1] != "/" && !isAlphanumeric(at: position + 1) && isOpen("_"))
    case let scalar: (0x21..<0x7F).contains(scalar.value)
    }
  }

  private func startsEntityOtherThanAmpersand(at position: Int32) -> Bool {
    var end = self[position + 1] == "#" ? position + 2 : position + 1
    while isAlphanumeric(at: end), end - position <= Self.longestEntityName { end += 1 }
    return self[end] == ";" && text(position..<end) != "&amp"
  }

  /// Whether emphasis or strikethrough that `mark` would close is open before the URL.
  private func isOpen(_ mark: Unicode.Scalar) -> Bool {
    var closers = 0
    var next = cmark_inline_parser_get_last_delimiter(parser)
    for _ in 0..<Self.delimitersExamined {
      guard let delimiter = next?.pointee else { break }
      next = delimiter.previous
      guard Unicode.Scalar(delimiter.delim_char) == mark else { continue }
      if delimiter.can_open != 0, closers > 0 {
        closers -= 1
      } else if delimiter.can_close != 0 {
        closers += 1
      } else {
        return true
      }
    }
    return false
  }
}
