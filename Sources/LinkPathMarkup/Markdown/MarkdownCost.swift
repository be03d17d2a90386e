/// Refuses, before it is parsed, the Markdown on which cmark-gfm takes quadratic time or memory.
struct MarkdownCost {
  private static let mostSteps: Int = 100_000_000

  private var steps: Int = 0
  /// Counts within the current paragraph. Every `]` walks past its images, and every `<!` or `<?` may scan all of it.
  private var images: Int = 0
  private var declarations: Int = 0
  /// Every `]` may copy the longest link definition.
  private var closers: Int = 0
  private var longestDefinition: Int = 0
  private var definition: (length: Int, mayHaveTitle: Bool)?

  static func check(_ markdown: String) throws(LinkPathError) {
    guard markdown.utf8.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    var cost = MarkdownCost()
    var (bytes, previous): ([UInt8], UInt8) = ([], 0)
    for byte in markdown.utf8 {
      if byte != 0x0A || previous != 0x0D { bytes.append(byte == 0x0D ? 0x0A : byte) }
      previous = byte
    }
    for line in bytes.split(separator: 0x0A, omittingEmptySubsequences: false) { try cost.add(line) }
    guard cost.longestDefinition * cost.closers <= 2 * mostSteps else { throw TargetBudget.exceeded }
  }

  private mutating func add(_ line: ArraySlice<UInt8>) throws(LinkPathError) {
    if line.allSatisfy({ $0 == 0x20 || $0 == 0x09 }) { (images, declarations, definition) = (0, 0, nil) }
    if line.first == UInt8(ascii: "["), definition?.mayHaveTitle == false { definition = nil }
    try checkNesting(of: line)
    var previous: UInt8 = 0
    for byte in line {
      switch (Unicode.Scalar(previous), Unicode.Scalar(byte)) {
      case ("!", "["): images += 1
      case ("<", "!"), ("<", "?"): declarations += 1

      case ("]", ":"): definition = definition ?? (0, false)
      case (_, "]"): (closers, steps) = (closers + 1, steps + images)
      case (_, "\""), (_, "'"), (_, "("): definition?.mayHaveTitle = true
      default: break
      }
      definition?.length += 1
      steps += declarations
      previous = byte
    }
    longestDefinition = max(longestDefinition, definition?.length ?? 0)
    guard steps <= Self.mostSteps else {
      throw LinkPathError(.limitExceeded, "a paragraph has thousands of images or comments; split it with blank lines")
    }
  }

  /// Each open quote or list item is visited again for every later line.
  private func checkNesting(of line: ArraySlice<UInt8>) throws(LinkPathError) {
    let prefix = line.prefix { $0.isASCIIDigit || " \t>-+*.)".utf8.contains($0) }
    guard prefix.count > Limits.nesting / 4 else { return }
    let isRule = prefix.count == line.count && Set(prefix).subtracting(" \t".utf8).isSubset(of: "-".utf8)
    let bullets = zip(prefix, prefix.dropFirst()).count { "-+*.)".utf8.contains($0) && ($1 == 0x20 || $1 == 0x09) }
    let quotes = prefix.count { $0 == UInt8(ascii: ">") }
    let indent = prefix.reduce(0) { $0 + ($1 == 0x09 ? 4 : $1 == 0x20 ? 1 : 0) }
    if !isRule, bullets + quotes > Limits.nesting || bullets > 0 && indent > 4 * Limits.nesting {
      throw Limits.nestedTooDeeply("Markdown")
    }
  }
}
