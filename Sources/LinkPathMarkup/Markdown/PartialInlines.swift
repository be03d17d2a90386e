/// Closes the emphasis and code that are open at the end of a block, and takes the markup off a link that is.
struct PartialInlines {
  private static let longestEntity: Int = 32

  private var rest: ArraySlice<UInt8>
  private var output: [UInt8] = []
  private var openEmphasis: [(mark: UInt8, length: Int)] = []
  /// Where each open `[` is in the output.
  private var openBrackets: [Int] = []
  /// The backticks that close a code span at the very end.
  private var codeCloser: [UInt8] = []

  static func closing(_ text: [UInt8]) -> [UInt8] {
    var inlines = PartialInlines(rest: text[...])
    while let byte = inlines.rest.first { inlines.read(byte) }
    return inlines.finish()
  }

  private mutating func read(_ byte: UInt8) {
    switch Unicode.Scalar(byte) {
    case "\\": if rest.count == 1 { rest = [] } else { copy(2) }
    case "`": readCode()
    case "*", "_", "~": readDelimiters(byte)
    case "<": readTag()
    case "&"
    where rest.count <= Self.longestEntity
      && rest.dropFirst().allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "#") }:
      rest = []
    case "[":
      openBrackets.append(output.count)
      copy(1)
    case "]" where !openBrackets.isEmpty: readLinkEnd()
    case "|":
      // Emphasis does not reach from one cell into the next, though it can span a bar in a paragraph.
      if output.first == byte { openEmphasis = [] }
      copy(1)
    default: copy(1)
    }
  }

  private mutating func copy(_ count: Int) {
    output += rest.prefix(count)
    rest = rest.dropFirst(count)
  }

  private mutating func readCode() {
    let tick = UInt8(ascii: "`")
    let opener = rest.prefix { $0 == tick }
    var after = rest.dropFirst(opener.count)
    while let start = after.firstIndex(of: tick) {
      let run = after[start...].prefix { $0 == tick }
      if run.count == opener.count { return copy(run.endIndex - rest.startIndex) }
      after = after[run.endIndex...]
    }
    var code = rest.dropFirst(opener.count)
    while code.last == tick || code.last?.isHTMLSpace == true { code.removeLast() }
    if !code.isEmpty {
      output += opener + code
      codeCloser = Array(opener)
    }
    rest = []
  }

  private mutating func readDelimiters(_ mark: UInt8) {
    func isInWord(_ byte: UInt8?) -> Bool { byte.map { $0.isASCIILetter || $0.isASCIIDigit || $0 >= 0x80 } ?? false }
    let length = rest.prefix { $0 == mark }.count
    let before = output.last
    let after = rest.dropFirst(length).first
    let isUnderscore = mark == UInt8(ascii: "_")
    let canClose =
      before?.isHTMLSpace == false && !(isUnderscore && isInWord(after)) && (isInWord(before) || !isInWord(after))
    // At the very end the run may be unfinished, so it is dropped, and `finish` closes all that is open.
    guard let after else { return rest = [] }
    var left = length
    while canClose, left > 0, let open = openEmphasis.last, open.mark == mark {
      openEmphasis.removeLast()
      if open.length > left { openEmphasis.append((mark, open.length - left)) }
      left -= min(open.length, left)
    }
    // A lone tilde, or a star between digits, is far more often meant as it is.
    let isLiteral = length == 1 && (mark == UInt8(ascii: "~") || before?.isASCIIDigit == true)
    if left == length, !after.isHTMLSpace, !(isUnderscore && isInWord(before)), !isLiteral {
      openEmphasis.append((mark, length))
    }
    copy(length)
  }

  /// A tag or an autolink is copied whole, or dropped if it has not ended yet.
  private mutating func readTag() {
    let next = rest.dropFirst().first
    guard next.map({ $0.isASCIILetter || $0 == UInt8(ascii: "/") }) ?? true else { return copy(1) }
    let inside = rest.dropFirst().prefix { $0 != UInt8(ascii: ">") && $0 != UInt8(ascii: "<") }
    if inside.endIndex < rest.endIndex {
      return copy(rest[inside.endIndex] == UInt8(ascii: ">") ? inside.count + 2 : 1)
    }
    // In "a <b and c" there is no tag to wait for.
    let isProse = inside.count(where: \.isHTMLSpace) > 1 && !inside.contains(UInt8(ascii: "="))
    if isProse { copy(1) } else { rest = [] }
  }

  private mutating func readLinkEnd() {
    let target = rest.dropFirst()
    // Right after a letter, brackets are an index and no link.
    let isIndex = output[..<openBrackets[openBrackets.count - 1]].last?.isASCIILetter == true
    if target.isEmpty, !isIndex { return rest = [] }
    var end = target.startIndex
    if target.first == UInt8(ascii: "(") {
      var depth = 0
      let closer = target.firstIndex { byte in
        depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
        return depth == 0
      }
      guard let closer else { return rest = [] }
      end = closer + 1
    }
    openBrackets.removeLast()
    copy(end - rest.startIndex)
  }

  private mutating func finish() -> [UInt8] {
    // Only the innermost bracket can start a link.
    if let bracket = openBrackets.last {
      let isImage = bracket > 0 && output[bracket - 1] == UInt8(ascii: "!")
      output.removeSubrange((isImage ? bracket - 1 : bracket)...bracket)
    }
    output += codeCloser
    for (mark, length) in openEmphasis.reversed() {
      while output.last?.isHTMLSpace == true { output.removeLast() }
      let isEmpty = output.count >= length && output.suffix(length).allSatisfy { $0 == mark }
      let opensHere = isEmpty && (output.dropLast(length).last?.isHTMLSpace ?? true)
      if opensHere { output.removeLast(length) } else { output += repeatElement(mark, count: length) }
    }
    return output
  }
}
