/// A string cut into graphemes: the one segmentation that ranges, layout and hits all count in.
///
/// It is one object, so that it is cheap to pass around.
package final class Graphemes: Sendable {
  /// Where a grapheme starts, and what it is like.
  package struct Entry: Sendable, Equatable, BitwiseCopyable {
    package var utf16: Int32
    /// Those of its first scalar, with those in `Traits.ofAnyScalar` from any of them.
    package var traits: Traits

    @inlinable
    package init(utf16: Int, traits: Traits) {
      self.utf16 = Int32(truncatingIfNeeded: utf16)
      self.traits = traits
    }
  }

  static let empty: Graphemes = Graphemes(
    string: "", units: [], entries: [Entry(utf16: 0, traits: [])], summary: [], paragraphSeparators: [])

  package let string: String
  package let units: [UInt16]
  /// One for each grapheme, and one more for the end.
  package let entries: [Entry]
  /// The traits that any scalar of the text has, or had before an edit.
  package let summary: Traits
  /// The graphemes that end a paragraph, in order.
  package let paragraphSeparators: [Int32]
  private let landmarks: Landmarks

  package var count: Int { entries.count - 1 }

  /// - Parameter usesShortcuts: False sends all text through ICU, for tests to compare against.
  package convenience init(_ source: String, usesShortcuts: Bool = true) throws(LinkPathError) {
    var string = source
    guard string.utf8.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    var text = string.withUTF8(DecodedText.init)
    try text.groupIntoGraphemes(usesShortcuts: usesShortcuts)
    self.init(
      string: string, units: text.units, entries: text.entries, summary: text.summary,
      paragraphSeparators: text.paragraphSeparators)
  }

  init(string: String, units: [UInt16], entries: [Entry], summary: Traits, paragraphSeparators: [Int32]) {
    assert(entries.last?.utf16 == Int32(units.count))
    self.string = string
    self.units = units
    self.entries = entries
    self.summary = summary
    self.paragraphSeparators = paragraphSeparators
    landmarks = Landmarks(units, byteCount: string.utf8.count)
  }
}

extension Graphemes {
  /// The code units of some graphemes.
  package func unitRange(_ range: Range<Int>) -> Range<Int> {
    Int(entries[range.lowerBound].utf16)..<Int(entries[range.upperBound].utf16)
  }

  package func offset(of grapheme: Int, in unit: OffsetUnit) -> Int {
    switch unit {
    case .utf8, .scalar: landmarks.offset(ofUnit: Int(entries[grapheme].utf16), of: units, countingBytes: unit == .utf8)
    case .utf16: Int(entries[grapheme].utf16)
    case .grapheme: grapheme
    }
  }

  package func offsets(of range: Range<Int>, in unit: OffsetUnit) -> Range<Int> {
    offset(of: range.lowerBound, in: unit)..<offset(of: range.upperBound, in: unit)
  }

  /// The first boundary at or after `offset`, or the end.
  package func boundary(atOrAfter offset: Int, in unit: OffsetUnit) -> Int {
    guard unit != .grapheme else { return offset.clamped(0, count) }
    let wanted = unit == .utf16 ? offset : landmarks.unit(atOrAfter: offset, of: units, countingBytes: unit == .utf8)
    return entries.firstIndex(in: 0..<count) { $0.utf16 >= wanted }
  }

  package func boundary(atOrAfter index: String.Index) -> Int {
    boundary(atOrAfter: string.utf8Offset(of: index), in: .utf8)
  }

  @inline(__always)
  package func index(of grapheme: Int) -> String.Index {
    string.utf8.index(string.startIndex, offsetBy: offset(of: grapheme, in: .utf8))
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
