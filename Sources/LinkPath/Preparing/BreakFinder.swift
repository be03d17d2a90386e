/// Marks where lines may break.
struct BreakFinder {
  private var iterators: [BreakIterator?] = [nil, nil, nil]

  mutating func markBreaks(
    in cells: inout [Cell], of text: borrowing Graphemes, units: [UInt16], options: borrowing TextOptions,
    usesShortcuts: Bool
  ) {
    guard text.count > 1 else { return }
    let iterator = iterator(for: options)
    var grapheme = 0
    units.withUnsafeBufferPointer { units in
      iterator.forEachBoundary(in: units) { offset in
        while text.entries[grapheme].utf16 < offset { grapheme += 1 }
        if text.entries[grapheme].utf16 == offset { cells[grapheme].flags.insert(.breakBefore) }
      }
    }
    if options.lineBreaks == .browser { applyBrowserRules(to: &cells, of: text, units: units) }
  }

  /// Browsers let small kana start a line, and in Chinese and Japanese a few more marks.
  private mutating func iterator(for options: borrowing TextOptions) -> BreakIterator {
    let isEastAsian = options.language.map { $0.hasASCIIPrefix("zh") || $0.hasASCIIPrefix("ja") } ?? false
    let index = options.lineBreaks == .unicode ? 0 : isEastAsian ? 2 : 1
    if let known = iterators[index] { return known }
    let iterator = BreakIterator(.line, locale: ["root", "root@lb=normal", "zh@lb=normal"][index])
    iterators[index] = iterator
    return iterator
  }

  private func applyBrowserRules(to cells: inout [Cell], of text: borrowing Graphemes, units: [UInt16]) {
    for index in 1..<text.count where !cells[index].flags.contains(.continuesBox) {
      let offset = Int(text.entries[index].utf16)
      let earlier = offset > 1 ? units[offset - 2] : 0
      guard let breaks = Self.browserBreaks(earlier, units[offset - 1], before: units[offset]) else { continue }
      if breaks { cells[index].flags.insert(.breakBefore) } else { cells[index].flags.remove(.breakBefore) }
    }
  }

  /// Chromium's verdict on breaking between two code units, where it does not leave that to UAX #14.
  private static func browserBreaks(_ earlier: UInt16, _ last: UInt16, before next: UInt16) -> Bool? {
    func isOne(_ unit: UInt16, of marks: StaticString) -> Bool {
      marks.withUTF8Buffer { $0.contains { UInt16($0) == unit } }
    }
    func isDigit(_ unit: UInt16) -> Bool { (0x30...0x39).contains(unit) }
    func isAlphanumeric(_ unit: UInt16) -> Bool { isDigit(unit) || (0x61...0x7A).contains(unit | 0x20) }

    if next == 0x20 || next == 0x09 { return false }
    if last == 0x20 || last == 0x09 { return true }
    guard (0x21...0x7E).contains(last), (0x21...0x7E).contains(next) else {
      let isHyphen = last == 0x2D || last == 0x2010 || last == 0x5BE
      return isHyphen && UnicodeData.isHebrewLetter(UInt32(earlier)) && UnicodeData.isHebrewLetter(UInt32(next))
        ? true : nil
    }
    if isAlphanumeric(last) || isOne(last, of: "$'(/<@[^_`{") { return false }
    if isOne(last, of: "-") { return isDigit(next) ? isAlphanumeric(earlier) : !isOne(next, of: "!$),./:;?]}") }
    if isOne(last, of: "?") { return !isOne(next, of: "!\"'),./:;?]}") }
    return isOne(next, of: "(<[{")
  }
}
