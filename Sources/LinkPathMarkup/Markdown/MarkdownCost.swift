/// Refuses, before it is parsed, the Markdown on which cmark-gfm takes quadratic time or memory.
enum MarkdownCost {
  /// The parser makes a node at each of these, of some hundreds of bytes.
  private static let marks: [UInt8] = Array("\n*_~`[]<>&\\!|/".utf8)
  private static let mostMarks: Int = 2_000_000

  static func check(_ markdown: String) throws(LinkPathError) {
    let bytes = withPlainLineEnds(markdown)
    try checkMarks(in: bytes)
    var paragraph = ParagraphCost()
    var tables = TableCost()
    for line in bytes.split(separator: 0x0A, omittingEmptySubsequences: false) {
      try checkNesting(of: line)
      try paragraph.add(line)
      try tables.add(line)
    }
    try ReferenceCost.check(bytes)
  }

  private static func checkMarks(in bytes: [UInt8]) throws(LinkPathError) {
    guard bytes.count > mostMarks else { return }
    // Each bullet can open a list and an item.
    var bullets = 0
    var isInPrefix = true
    for byte in bytes {
      isInPrefix = byte == 0x0A || isInPrefix && (byte.isASCIIDigit || " \t>-+*.)".utf8.contains(byte))
      if isInPrefix, "-+*.)".utf8.contains(byte) { bullets += 1 }
    }
    guard bytes.count(where: marks.contains) + 2 * bullets <= mostMarks else {
      throw Limits.tooMany("line ends and marks of Markdown", limit: mostMarks)
    }
  }

  private static func withPlainLineEnds(_ markdown: String) -> [UInt8] {
    var bytes: [UInt8] = []
    var previous: UInt8 = 0
    for byte in markdown.utf8 {
      if byte != 0x0A || previous != 0x0D { bytes.append(byte == 0x0D ? 0x0A : byte) }
      previous = byte
    }
    return bytes
  }

  /// Each open quote or list item is visited again for every later line.
  private static func checkNesting(of line: ArraySlice<UInt8>) throws(LinkPathError) {
    let prefix = line.prefix { $0.isASCIIDigit || " \t>-+*.)".utf8.contains($0) }
    guard prefix.count > Limits.nesting / 4 else { return }
    let isRule = prefix.count == line.count && Set(prefix).subtracting(" \t".utf8).isSubset(of: "-".utf8)
    let bullets = zip(prefix, prefix.dropFirst()).count {
      "-+*.)".utf8.contains($0) && ($1 == UInt8(ascii: " ") || $1 == 0x09)
    }
    let quotes = prefix.count { $0 == UInt8(ascii: ">") }
    let indent = prefix.reduce(0) { $0 + ($1 == 0x09 ? 4 : $1 == UInt8(ascii: " ") ? 1 : 0) }
    if !isRule, bullets + quotes > Limits.nesting || bullets > 0 && indent > 4 * Limits.nesting {
      throw Limits.nestedTooDeeply("Markdown")
    }
  }
}

/// The work that openers cause while they stay open. A blank line ends them all.
private struct ParagraphCost {
  private static let mostSteps: Int = 100_000_000
  /// From each of these openers, the parser reads on as far as the closer.
  private static let scans: [(opener: String, closer: String)] = [
    ("<!--", "-->"), ("<![", "]]>"), ("<!", ">"), ("<?", "?>"),
  ]

  private var steps: Int = 0
  /// Every `]` walks past the images that are still open.
  private var openImages: Int = 0
  private var openScans: [Int] = scans.map { _ in 0 }

  mutating func add(_ line: ArraySlice<UInt8>) throws(LinkPathError) {
    if line.allSatisfy({ $0 == UInt8(ascii: " ") || $0 == 0x09 }) { self = ParagraphCost(steps: steps) }
    var scanCount = openScans.reduce(0, +)
    for index in line.indices {
      switch Unicode.Scalar(line[index]) {
      case "!" where Self.leavesImageOpen(line[index...]): openImages += 1
      case "]": steps += openImages
      case "<", ">":
        updateScans(at: index, in: line)
        scanCount = openScans.reduce(0, +)
      default: break
      }
      steps += scanCount
    }
    guard steps <= Self.mostSteps else {
      throw LinkPathError(
        .limitExceeded, "a paragraph has thousands of unclosed images or comments; close them, or add blank lines")
    }
  }

  private mutating func updateScans(at index: Int, in line: ArraySlice<UInt8>) {
    if let kind = Self.scans.firstIndex(where: { line[index...].starts(with: $0.opener.utf8) }) { openScans[kind] += 1 }
    for (kind, scan) in Self.scans.enumerated()
    where line[...index].reversed().starts(with: scan.closer.utf8.reversed()) {
      openScans[kind] = 0
    }
  }

  /// Whether `text` starts an image that its first `]` may not close, since code or a tag could hide that bracket.
  private static func leavesImageOpen(_ text: ArraySlice<UInt8>) -> Bool {
    text.starts(with: "![".utf8) && text.dropFirst(2).first(where: "[]`<\\".utf8.contains) != UInt8(ascii: "]")
  }

  init(steps: Int = 0) { self.steps = steps }
}
