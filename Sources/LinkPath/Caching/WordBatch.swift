/// Words copied out of a text to be shaped together, with a spacer between each and the next.
struct WordBatch: ~Copyable {
  typealias Word = (start: Int, end: Int)

  /// HarfBuzz's cost for each call is spread thinly enough over this many code units.
  private static let capacity: Int = 512

  private var units: Scratch<UInt16> = Scratch()
  private var entries: Scratch<Graphemes.Entry> = Scratch()
  private var words: Scratch<Word> = Scratch()

  var isEmpty: Bool { words.count == 0 }
  var isFull: Bool { units.count >= Self.capacity }

  mutating func removeAll() {
    units.truncate()
    entries.truncate()
    words.truncate()
  }

  mutating func add(_ word: Range<Int>, of text: GraphemeView, spacer: UInt16) {
    if !isEmpty {
      entries.append(Graphemes.Entry(utf16: units.count, traits: []))
      units.append(spacer)
    }
    words.append((entries.count, entries.count + word.count))
    let shift = units.count - text.unitOffset(of: word.lowerBound)
    for grapheme in word {
      entries.append(Graphemes.Entry(utf16: text.unitOffset(of: grapheme) + shift, traits: text.traits(of: grapheme)))
    }
    units.append(contentsOf: text.units(of: word))
  }

  /// The words as a text of their own, and where each lies in it. Both are valid until the batch changes.
  mutating func finish() -> (text: GraphemeView, words: UnsafeBufferPointer<Word>) {
    entries.append(Graphemes.Entry(utf16: units.count, traits: []))
    return (GraphemeView(entries: entries.elements, units: units.elements), words.elements)
  }
}
