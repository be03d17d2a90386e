extension Graphemes {
  /// The graphemes of the text with some of it replaced. No grapheme reaches over a paragraph's end, so the
  /// paragraphs before the edit are not read again.
  func replacing(_ range: Range<Int>, with replacement: String) throws(LinkPathError) -> Graphemes {
    // A separator right before the edit is left out, since a line feed could join a carriage return.
    let separators = paragraphSeparators.prefix(
      paragraphSeparators.firstIndex(in: paragraphSeparators.indices) { $0 + 1 >= range.lowerBound })
    let kept = separators.last.map { Int($0) + 1 } ?? 0
    let rest = try Graphemes(
      String(substring(kept..<range.lowerBound)) + replacement + substring(range.upperBound..<count))
    guard kept > 0 else { return rest }
    let keptBytes = offset(of: kept, in: .utf8)
    let keptUnits = offset(of: kept, in: .utf16)
    guard keptBytes + rest.string.utf8.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    let shifted = rest.entries.map { Entry(utf16: Int($0.utf16) + keptUnits, traits: $0.traits) }
    var joined = ""
    joined.reserveCapacity(keptBytes + rest.string.utf8.count)
    joined += substring(0..<kept)
    joined += rest.string
    return Graphemes(
      string: joined, units: Self.joining(units[..<keptUnits], rest.units),
      entries: Self.joining(entries[..<kept], shifted), summary: summary.union(rest.summary),
      paragraphSeparators: separators + rest.paragraphSeparators.map { $0 + Int32(kept) })
  }

  /// With one allocation, where `+` makes two.
  private static func joining<Element>(_ head: ArraySlice<Element>, _ tail: [Element]) -> [Element] {
    var all: [Element] = []
    all.reserveCapacity(head.count + tail.count)
    all += head
    all += tail
    return all
  }
}
