/// Rewrites the end of Markdown that is still arriving, so that it reads as it is likely to once it is whole.
enum PartialMarkdown {
  private typealias Line = ArraySlice<UInt8>

  static func completing(_ markdown: String) -> String {
    var lines = Array(markdown.utf8).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    if let fence = openFence(in: lines) {
      // The parser closes the block itself, but would show the start of its closing fence.
      if fence.line < lines.count - 1, content(of: lines[lines.count - 1]).allSatisfy({ $0 == fence.mark }) {
        lines.removeLast()
      }
      return string(lines)
    }
    let mayBeNumberOfItem = lines.count > 1 && lines[lines.count - 1].allSatisfy(\.isASCIIDigit)
    if mayBeNumberOfItem || isUndecided(lines[lines.count - 1]) { lines[lines.count - 1] = [] }
    // A line that has just ended may still go on in the next.
    if lines.count > 1, lines[lines.count - 1].isEmpty { lines.removeLast() }
    let rows = Array(lines.reversed().prefix(3).prefix { content(of: $0).first == UInt8(ascii: "|") })
    if rows.count == 1 || rows.count == 2 && isDelimiterRow(rows[0]) { return string(completingTableHead(lines)) }
    let first = startOfLastBlock(in: lines)
    let last = lines[first]
    let opening = last[..<content(of: last).startIndex]
    let tail = Array(([content(of: last)] + lines[(first + 1)...]).joined(separator: [UInt8(ascii: "\n")]))
    let isIndentedCode =
      opening.count >= 4 && opening.allSatisfy(\.isHTMLSpace) && !lines[..<first].contains(where: startsItem)
    if isIndentedCode || fenceMark(of: last) != nil { return string(lines) }
    let closed = PartialInlines.closing(tail)
    // A row with nothing in it yet is no row to the parser.
    return string(lines[..<first] + (closed.allSatisfy("| ".utf8.contains) ? [] : [opening + closed]))
  }

  private static func string(_ lines: some Sequence<Line>) -> String {
    String(decoding: Array(lines.joined(separator: [UInt8(ascii: "\n")])), as: UTF8.self)
  }

  /// A line without its indent and the markers of its quotes and items.
  private static func content(of line: Line) -> Line {
    var rest = line
    while true {
      rest = rest.drop { $0.isHTMLSpace || $0 == UInt8(ascii: ">") }
      let number = rest.prefix(while: \.isASCIIDigit)
      let marks = number.isEmpty ? "-+*" : ".)"
      let after = rest.dropFirst(number.count)
      guard after.first.map(marks.utf8.contains) == true, after.dropFirst().first?.isHTMLSpace == true else {
        return rest
      }
      rest = after.dropFirst()
    }
  }

  private static func startsItem(_ line: Line) -> Bool {
    line[..<content(of: line).startIndex].contains { !$0.isHTMLSpace && $0 != UInt8(ascii: ">") }
  }

  private static func fenceMark(of line: Line) -> (mark: UInt8, length: Int, hasInfo: Bool)? {
    let text = content(of: line)
    guard let mark = text.first, "`~".utf8.contains(mark) else { return nil }
    let info = text.drop { $0 == mark }
    guard text.count - info.count >= 3, !info.contains(UInt8(ascii: "`")) else { return nil }
    return (mark, text.count - info.count, !info.allSatisfy(\.isHTMLSpace))
  }

  private static func openFence(in lines: [Line]) -> (line: Int, mark: UInt8, length: Int)? {
    var open: (line: Int, mark: UInt8, length: Int)?
    for (index, line) in lines.enumerated() {
      guard let fence = fenceMark(of: line) else { continue }
      if let opener = open {
        if fence.mark == opener.mark, fence.length >= opener.length, !fence.hasInfo { open = nil }
      } else {
        open = (index, fence.mark, fence.length)
      }
    }
    return open
  }

  /// Whether the last line could still become a marker, a rule, a task's box or a reference's definition.
  private static func isUndecided(_ line: Line) -> Bool {
    let text = content(of: line)
    guard fenceMark(of: line) == nil else { return false }
    if text.allSatisfy("#-+*_=~` \t".utf8.contains)
      || text.dropLast().allSatisfy(\.isASCIIDigit) && text.last == UInt8(ascii: ".")
    {
      return true
    }
    if text.first == UInt8(ascii: "-") || text.first == UInt8(ascii: ":"), isDelimiterRow(line) { return true }
    if startsItem(line), ["[ ] ", "[x] "].contains(where: { $0.utf8.starts(with: text) }) { return true }
    let afterLabel = text.drop { $0 != UInt8(ascii: "]") }
    return text.first == UInt8(ascii: "[") && afterLabel.starts(with: "]:".utf8)
  }

  private static func isDelimiterRow(_ line: Line) -> Bool { content(of: line).allSatisfy("|-: \t\r".utf8.contains) }

  /// Gives a header row the delimiter row that makes it a table, keeping the alignments that have arrived.
  private static func completingTableHead(_ all: [Line]) -> [Line] {
    var lines = all
    let bar = UInt8(ascii: "|")
    let hasDelimiters =
      lines.count > 1 && isDelimiterRow(lines[lines.count - 1]) && content(of: lines[lines.count - 2]).first == bar
    let arrived = hasDelimiters ? content(of: lines.removeLast()).split(separator: bar) : []
    let head = lines.removeLast()
    let opening = head[..<content(of: head).startIndex]
    let cells = PartialInlines.closing(Array(content(of: head)))
    let inner = cells.dropFirst().reversed().drop(while: \.isHTMLSpace).reversed() as [UInt8]
    let bars = inner.indices.count { inner[$0] == bar && ($0 == 0 || inner[$0 - 1] != UInt8(ascii: "\\")) }
    let count = bars + (inner.last == bar ? 0 : 1)
    guard !inner.isEmpty else { return lines }
    let delimiters = (0..<count).flatMap { column in
      (column < arrived.count && arrived[column].contains(UInt8(ascii: "-")) ? arrived[column] : [UInt8(ascii: "-")])
        + [bar]
    }
    let indent = opening.map { $0 == UInt8(ascii: ">") ? $0 : UInt8(ascii: " ") }
    return lines + [opening + cells, ArraySlice(indent + [bar] + delimiters)]
  }

  private static func startOfLastBlock(in lines: [Line]) -> Int {
    func standsAlone(_ line: Line) -> Bool {
      let text = content(of: line)
      return text.isEmpty || "#|".utf8.contains(text[text.startIndex]) || fenceMark(of: line) != nil
    }
    var first = lines.count - 1
    while first > 0, !startsItem(lines[first]), !standsAlone(lines[first]), !standsAlone(lines[first - 1]) {
      first -= 1
    }
    return first
  }
}
