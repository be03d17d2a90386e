/// A string cut into graphemes: the one segmentation that ranges, layout and hits all count in.
package struct Graphemes: Sendable {
  /// Where a grapheme starts in each unit, and what it is like.
  package struct Entry: Sendable, Equatable, BitwiseCopyable {
    package var utf8: Int32
    package var utf16: Int32
    package var scalar: Int32
    /// Those of its first scalar, with those in `Traits.ofAnyScalar` from any of them.
    package var traits: Traits
  }

  package let string: String
  package let units: [UInt16]
  /// One for each grapheme, and one more for the end.
  package let entries: [Entry]
  /// The traits that any scalar of the text has, or had before an edit.
  package let summary: Traits
  /// The graphemes that end a paragraph, in order.
  package let paragraphSeparators: [Int32]

  package var count: Int { entries.count - 1 }

  /// - Parameter usesShortcuts: False sends all text through ICU, for tests to compare against.
  package init(_ source: String, usesShortcuts: Bool = true) throws(LinkPathError) {
    var string = source
    guard string.utf8.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    var (units, entries, summary) = string.withUTF8(Self.decode)
    if summary.contains(.complexGrapheme) || !usesShortcuts {
      var startsGrapheme = [Bool](repeating: false, count: units.count + 1)
      units.withUnsafeBufferPointer { text in
        BreakIterator.graphemes.withItem { $0.forEachBoundary(in: text) { startsGrapheme[$0] = true } }
      }
      try Self.group(&entries, of: units) { _, next in !startsGrapheme[Int(next.utf16)] }
    } else if summary.contains(.extending) {
      try Self.group(&entries, of: units) { $1.traits.contains(.extending) && !$0.traits.contains(.standsAlone) }
    }
    self.string = string
    self.units = units
    self.entries = entries
    self.summary = summary
    let candidates = summary.contains(.endsParagraph) ? entries.indices : 0..<0
    paragraphSeparators = candidates.compactMap { entries[$0].traits.contains(.endsParagraph) ? Int32($0) : nil }
  }

  init(string: String, units: [UInt16], entries: [Entry], summary: Traits, paragraphSeparators: [Int32]) {
    assert(entries.last.map { $0.utf16 == units.count && $0.utf8 == string.utf8.count } == true)
    self.string = string
    self.units = units
    self.entries = entries
    self.summary = summary
    self.paragraphSeparators = paragraphSeparators
  }

  /// One entry for each scalar of valid UTF-8.
  private static func decode(_ bytes: UnsafeBufferPointer<UInt8>) -> ([UInt16], [Entry], Traits) {
    var scalars: Int32 = 0
    var pairs: Int32 = 0
    for index in bytes.indices {
      scalars &+= bytes[index] & 0xC0 != 0x80 ? 1 : 0
      pairs &+= bytes[index] >= 0xF0 ? 1 : 0
    }
    let scalarCount = Int(scalars)
    let pairCount = Int(pairs)
    let table = Traits.table
    var summary: Traits = []
    var units: [UInt16] = []
    let entries = [Entry](unsafeUninitializedCapacity: scalarCount + 1) { entries, entryCount in
      units = [UInt16](unsafeUninitializedCapacity: scalarCount + pairCount) { units, unitCount in
        let entries = entries
        let units = units
        var position = 0
        var unit = 0
        var seen = Traits()
        for index in 0...scalarCount {
          var entry = Entry(
            utf8: Int32(truncatingIfNeeded: position), utf16: Int32(truncatingIfNeeded: unit),
            scalar: Int32(truncatingIfNeeded: index), traits: [])
          if index < scalarCount {
            let scalar = nextScalar(in: bytes, at: &position)
            if scalar > 0xFFFF {
              units[unit] = UInt16(truncatingIfNeeded: 0xD800 &+ (scalar &- 0x10000) >> 10)
              unit &+= 1
            }
            units[unit] = UInt16(truncatingIfNeeded: scalar > 0xFFFF ? 0xDC00 | scalar & 0x3FF : scalar)
            unit &+= 1
            entry.traits = Traits.of(scalar, in: table)
            seen.formUnion(entry.traits)
          }
          entries[index] = entry
        }
        unitCount = unit
        summary = seen
      }
      entryCount = scalarCount + 1
    }
    return (units, entries, summary)
  }

  @inline(__always)
  private static func nextScalar(in bytes: UnsafeBufferPointer<UInt8>, at position: inout Int) -> UInt32 {
    assert(position < bytes.count && bytes[position] & 0xC0 != 0x80, "a string's UTF-8 is valid")
    let lead = bytes[position]
    position &+= 1
    if lead < 0x80 { return UInt32(lead) }
    if lead < 0xE0 {
      position &+= 1
      return UInt32(lead & 0x1F) << 6 | UInt32(bytes[position &- 1] & 0x3F)
    }
    let length = lead < 0xF0 ? 3 : 4
    var scalar = UInt32(lead & (0x7F &>> length))
    for _ in 1..<length {
      scalar = scalar &<< 6 | UInt32(bytes[position] & 0x3F)
      position &+= 1
    }
    return scalar
  }

  /// Folds each scalar that `continues` a grapheme into that grapheme's entry.
  @inline(__always)
  private static func group(_ entries: inout [Entry], of units: [UInt16], where continues: (Entry, Entry) -> Bool)
    throws(LinkPathError)
  {
    var last = 0
    for index in entries.indices.dropFirst() {
      let entry = entries[index]
      guard
        continues(entries[last], entry)
          || ConsonantStacks.joins(Int(entry.utf16), to: Int(entries[last].utf16), in: units)
      else {
        last += 1
        entries[last] = entry
        continue
      }
      entries[last].traits.formUnion(entry.traits.intersection(.ofAnyScalar).union(.compound))
      guard entry.scalar - entries[last].scalar < Limits.graphemeScalars else {
        throw LinkPathError(
          .limitExceeded, "grapheme \(last) has more than 1,000 scalars; remove its repeated combining marks")
      }
    }
    entries.removeLast(entries.count - last - 1)
  }
}

extension Graphemes.Entry {
  /// For text that is only shaped, and so is counted in no other unit.
  package init(utf16: Int, traits: Traits) { self.init(utf8: 0, utf16: Int32(utf16), scalar: 0, traits: traits) }
}

extension Graphemes {
  /// The code units of some graphemes.
  package func unitRange(_ range: Range<Int>) -> Range<Int> {
    Int(entries[range.lowerBound].utf16)..<Int(entries[range.upperBound].utf16)
  }

  package func offset(of grapheme: Int, in unit: OffsetUnit) -> Int {
    switch unit {
    case .utf8: Int(entries[grapheme].utf8)
    case .utf16: Int(entries[grapheme].utf16)
    case .scalar: Int(entries[grapheme].scalar)
    case .grapheme: grapheme
    }
  }

  package func offsets(of range: Range<Int>, in unit: OffsetUnit) -> Range<Int> {
    offset(of: range.lowerBound, in: unit)..<offset(of: range.upperBound, in: unit)
  }

  /// The first boundary at or after `offset`, or the end.
  package func boundary(atOrAfter offset: Int, in unit: OffsetUnit) -> Int {
    partitionPoint(in: 0..<count) { self.offset(of: $0, in: unit) >= offset }
  }

  package func boundary(atOrAfter index: String.Index) -> Int {
    boundary(atOrAfter: string.utf8Offset(of: index), in: .utf8)
  }

  @inline(__always)
  package func index(of grapheme: Int) -> String.Index {
    string.utf8.index(string.startIndex, offsetBy: Int(entries[grapheme].utf8))
  }

  package func indices(_ range: Range<Int>) -> Range<String.Index> {
    Range(uncheckedBounds: (index(of: range.lowerBound), index(of: range.upperBound)))
  }

  package func boundaries(_ range: Range<String.Index>) -> Range<Int> {
    boundary(atOrAfter: range.lowerBound)..<boundary(atOrAfter: range.upperBound)
  }

  package func substring(_ range: Range<Int>) -> Substring { Substring(string.unicodeScalars[indices(range)]) }
}

extension String {
  /// An index past the end, as from another string, counts as the end.
  func utf8Offset(of index: Index) -> Int { utf8.distance(from: startIndex, to: Swift.min(index, endIndex)) }
}
