/// Completes Markdown that is still arriving, so that it reads as it is likely to once it is whole.
///
/// It only cuts the end off, and adds more after `MarkdownHints.endMark`. Nothing past that mark is ever shown, so a
/// wrong guess cannot add or change a character.
enum PartialMarkdown {
  private typealias Line = ArraySlice<UInt8>

  static func completing(_ markdown: String) -> String {
    let bytes = Array(markdown.utf8)
    let (end, completion) = completion(of: bytes)
    let added = completion.map { String(MarkdownHints.endMark).utf8 + $0 } ?? []
    return String(decoding: bytes[..<end] + added, as: UTF8.self)
  }

  private static func completion(of bytes: [UInt8]) -> (end: Int, added: [UInt8]?) {
    var lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    let last = lines[lines.count - 1]
    if let fence = openFence(in: lines) {
      // The parser closes the block itself, but would show the start of its closing fence.
      let isClosing = fence.line < lines.count - 1 && content(of: last).allSatisfy { $0 == fence.mark }
      return (isClosing ? last.startIndex : bytes.count, nil)
    }
    // A line that has just ended may still go on in the next.
    let hasEnded = last.isEmpty || isUndecided(last) || lines.count > 1 && last.allSatisfy(\.isASCIIDigit)
    if hasEnded { lines.removeLast() }
    guard let line = lines.last, !content(of: line).isEmpty else {
      return (hasEnded ? last.startIndex : bytes.count, nil)
    }
    let first = startOfLastBlock(in: lines)
    let start = content(of: lines[first]).startIndex
    let opening = lines[first][..<start]
    let isIndentedCode =
      opening.count >= 4 && opening.allSatisfy(\.isHTMLSpace) && !lines[..<first].contains(where: startsItem)
    if isIndentedCode || fenceMark(of: lines[first]) != nil { return (line.endIndex, nil) }
    let rows = Array(lines.reversed().prefix(3).prefix { content(of: $0).first == UInt8(ascii: "|") })
    if rows.count == 1 { return completion(ofTableHead: line, delimiters: []) }
    if rows.count == 2, isDelimiterRow(line) { return completion(ofTableHead: rows[1], delimiters: line) }
    let (end, closers) = PartialInlines.closing(bytes[start..<line.endIndex])
    // A row with nothing in it yet is no row to the parser.
    if bytes[start..<end].allSatisfy("| ".utf8.contains) { return (lines[first].startIndex, nil) }
    // A finished line could be a rule or a definition, which the mark would spoil.
    return (end, hasEnded && closers.isEmpty ? nil : closers)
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
    return text.first == UInt8(ascii: "[") && !text.starts(with: "[^".utf8) && afterLabel.starts(with: "]:".utf8)
  }

  private static func isDelimiterRow(_ line: Line) -> Bool { content(of: line).allSatisfy("|-: \t\r".utf8.contains) }

  /// Gives a header row the delimiter row that makes it a table, keeping the alignments that have arrived.
  private static func completion(ofTableHead head: Line, delimiters: Line) -> (end: Int, added: [UInt8]?) {
    let bar = UInt8(ascii: "|")
    let row = content(of: head)
    let (end, closers) = PartialInlines.closing(row)
    var cells = row[..<end].dropFirst()
    while cells.last?.isHTMLSpace == true { cells.removeLast() }
    guard !cells.isEmpty else { return (head.startIndex, nil) }
    let bars = cells.indices.filter { cells[$0] == bar && row[$0 - 1] != UInt8(ascii: "\\") }
    // The mark goes inside the last cell, where it adds no column.
    if bars.last == cells.endIndex - 1, closers.isEmpty { cells.removeLast() }
    let arrived = content(of: delimiters).split(separator: bar)
    let rules = (0...bars.count { $0 < cells.endIndex }).flatMap { column in
      (arrived.dropFirst(column).first.flatMap { $0.contains(UInt8(ascii: "-")) ? $0 : nil } ?? [UInt8(ascii: "-")]) + [
        bar
      ]
    }
    let indent = head[..<row.startIndex].map { $0 == UInt8(ascii: ">") || $0.isHTMLSpace ? $0 : UInt8(ascii: " ") }
    return (cells.endIndex, closers + "\n".utf8 + indent + [bar] + rules)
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
