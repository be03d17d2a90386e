/// Each use of a link definition copies its target and its title. This bounds the bytes that are copied in all.
struct ReferenceCost {
  private static let mostBytes: Int = 200_000_000
  /// CommonMark's limit.
  private static let longestLabel: Int = 999

  private let bytes: [UInt8]
  /// Definitions that start inside one word end together, so that word is read only once.
  private var last: (wordEnd: Int, definitionEnd: Int) = (0, 0)

  static func check(_ bytes: [UInt8]) throws(LinkPathError) {
    var cost = ReferenceCost(bytes: bytes)
    var lengths: [String: Int] = [:]
    let labels = cost.labels()
    for label in labels where bytes[label.upperBound...].starts(with: "]:".utf8) {
      let start = label.upperBound + "]:".utf8.count
      let key = cost.key(label)
      lengths[key] = max(lengths[key] ?? 0, cost.definitionEnd(from: start) - start)
    }
    guard let longest = lengths.values.max(), longest * labels.count > mostBytes else { return }
    guard labels.reduce(0, { $0 + (lengths[cost.key($1)] ?? 0) }) <= mostBytes else { throw TargetBudget.exceeded }
  }

  /// All that stands in a pair of brackets with no other bracket inside.
  private func labels() -> [Range<Int>] {
    var labels: [Range<Int>] = []
    var start: Int?
    var index = 0
    while index < bytes.count {
      switch Unicode.Scalar(bytes[index]) {
      case "\\": index += 1
      case "[": start = index + 1
      case "]":
        if let start, index - start <= 4 * Self.longestLabel { labels.append(start..<index) }
        start = nil
      default: break
      }
      index += 1
    }
    return labels
  }

  /// Equal for any two labels that match, whatever their case and spacing.
  private func key(_ label: Range<Int>) -> String {
    String(decoding: bytes[label].filter { !Self.isSpace($0) }, as: UTF8.self).lowercased().uppercased()
  }

  /// The marks of a quote count as space, since a definition may go on in the quote's next line.
  private static func isSpace(_ byte: UInt8) -> Bool { byte <= 0x20 || byte == UInt8(ascii: ">") }

  private mutating func definitionEnd(from start: Int) -> Int {
    let target = index(from: start) { !Self.isSpace($0) }
    if bytes[target...].first == UInt8(ascii: "<") { return titleEnd(after: unescaped("<>\n", after: target)) }
    if last.wordEnd <= target {
      let wordEnd = index(from: target) { $0 == UInt8(ascii: " ") || $0 == 0x0A || $0 == 0x09 }
      last = (wordEnd, titleEnd(after: wordEnd))
    }
    return last.definitionEnd
  }

  private func titleEnd(after targetEnd: Int) -> Int {
    let title = index(from: targetEnd) { !Self.isSpace($0) }
    switch bytes[title...].first.map(Unicode.Scalar.init) {
    case "\"": return unescaped("\"", after: title)
    case "'": return unescaped("'", after: title)
    case "(": return unescaped("()", after: title)
    default: return targetEnd
    }
  }

  private func index(from start: Int, where matches: (UInt8) -> Bool) -> Int {
    bytes[start...].firstIndex(where: matches) ?? bytes.count
  }

  private func unescaped(_ marks: String, after opener: Int) -> Int {
    (opener + 1..<bytes.count).first { marks.utf8.contains(bytes[$0]) && bytes[$0 - 1] != UInt8(ascii: "\\") }
      ?? bytes.count
  }
}
