/// Finds how much of the last block of partial Markdown can be shown, and what would close all that is open there.
struct PartialInlines {
  private enum Opener {
    case emphasis(mark: UInt8, length: Int)
    case bracket(isIndex: Bool)
  }

  private static let longestEntity: Int = 32
  /// No more than this is closed. The parser would refuse emphasis that is nested deeper.
  private static let mostOpeners: Int = 32

  private let text: ArraySlice<UInt8>
  private var rest: ArraySlice<UInt8>
  private var openers: [Opener] = []
  /// The backticks that close a code span at the very end.
  private var codeCloser: ArraySlice<UInt8> = []

  /// - Returns: Where the unfinished markup starts that ends the text, and the closers for what comes before.
  static func closing(_ text: ArraySlice<UInt8>) -> (end: Int, closers: [UInt8]) {
    var inlines = PartialInlines(text: text, rest: text)
    while let byte = inlines.rest.first { inlines.read(byte) }
    let mark = String(MarkdownHints.mark)
    let closers = inlines.openers.reversed().flatMap { opener -> [UInt8] in
      switch opener {
      case .emphasis(let byte, let length): Array(mark.utf8) + repeatElement(byte, count: length) + " ".utf8
      case .bracket(let isIndex): isIndex ? [] : Array("](\(MarkdownHints.endMark))".utf8)
      }
    }
    return (inlines.rest.startIndex, inlines.codeCloser + closers)
  }

  private mutating func read(_ byte: UInt8) {
    switch Unicode.Scalar(byte) {
    case "\\": if rest.count == 1 { cut() } else { skip(2) }
    case "`": readCode()
    case "*", "_", "~": readDelimiters()
    case "<": readTag()
    case "&"
    where rest.count <= Self.longestEntity
      && rest.dropFirst().allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "#") }:
      cut()
    case "[":
      // Right after a letter, brackets are an index and no link. Nor are they in `[0, 1)` or `[^1]`.
      let next = rest.dropFirst().first
      let isIndex =
        text[..<rest.startIndex].last?.isASCIILetter == true || next == UInt8(ascii: "^") || next?.isASCIIDigit == true
      open(.bracket(isIndex: isIndex))
      skip(1)
    case "]": readLinkEnd()
    case "|":
      // Emphasis does not reach from one cell into the next, though it can span a bar in a paragraph.
      if text.first == byte { openers = [] }
      skip(1)
    default: skip(1)
    }
  }

  private mutating func skip(_ count: Int) { rest = rest.dropFirst(count) }
  private mutating func cut() { rest = rest.prefix(0) }

  private mutating func open(_ opener: Opener) {
    if openers.count == Self.mostOpeners { openers.removeFirst() }
    openers.append(opener)
  }

  private mutating func readCode() {
    let tick = UInt8(ascii: "`")
    let opener = rest.prefix { $0 == tick }
    var after = rest.dropFirst(opener.count)
    while let start = after.firstIndex(of: tick) {
      let run = after[start...].prefix { $0 == tick }
      if run.count == opener.count { return rest = rest[run.endIndex...] }
      after = after[run.endIndex...]
    }
    var code = rest.dropFirst(opener.count)
    while code.last == tick || code.last?.isHTMLSpace == true { code.removeLast() }
    if !code.isEmpty {
      rest = rest[code.endIndex...]
      codeCloser = opener
    }
    cut()
  }

  private mutating func readDelimiters() {
    let run = DelimiterRun(at: rest.startIndex, in: text)
    // At the very end the run may be unfinished.
    guard run.range.upperBound < rest.endIndex else { return cut() }
    var left = run.range.count
    while run.canClose, left > 0, case .emphasis(run.mark, let length) = openers.last {
      openers.removeLast()
      if length > left { open(.emphasis(mark: run.mark, length: length - left)) }
      left -= min(length, left)
    }
    // One star after a digit or a Latin letter is far more often a product.
    let previous = text[..<rest.startIndex].last
    let isLiteral = left == 1 && (previous?.isASCIIDigit == true || previous?.isASCIILetter == true)
    if left == run.range.count, run.canOpen, run.startsPhrase, !isLiteral {
      open(.emphasis(mark: run.mark, length: left))
    }
    skip(run.range.count)
  }

  /// A tag or an autolink is passed whole, or cut off if it has not ended yet.
  private mutating func readTag() {
    let next = rest.dropFirst().first
    guard next.map({ $0.isASCIILetter || $0 == UInt8(ascii: "/") }) ?? true else { return skip(1) }
    let inside = rest.dropFirst().prefix { $0 != UInt8(ascii: ">") && $0 != UInt8(ascii: "<") }
    if inside.endIndex < rest.endIndex {
      return skip(rest[inside.endIndex] == UInt8(ascii: ">") ? inside.count + 2 : 1)
    }
    // In "a <b and c = d" there is no tag to wait for.
    let hasAttribute = zip(inside, inside.dropFirst()).contains { $0.isASCIILetter && $1 == UInt8(ascii: "=") }
    let isProse = inside.count(where: \.isHTMLSpace) > 1 && !hasAttribute
    if isProse { skip(1) } else { cut() }
  }

  private mutating func readLinkEnd() {
    guard let bracket = openers.lastIndex(where: { if case .bracket = $0 { true } else { false } }),
      case .bracket(let isIndex) = openers[bracket]
    else { return skip(1) }
    let target = rest.dropFirst()
    if target.isEmpty, !isIndex { return cut() }
    var end = target.startIndex
    if target.first == UInt8(ascii: "(") {
      var depth = 0
      let closer = target.firstIndex { byte in
        depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
        return depth == 0
      }
      guard let closer else {
        openers[bracket] = .bracket(isIndex: false)
        return cut()
      }
      end = closer + 1
    }
    openers.removeSubrange(bracket...)
    rest = rest[end...]
  }
}
