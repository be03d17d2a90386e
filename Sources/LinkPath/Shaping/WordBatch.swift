/// Words copied out of a text to be shaped together.
struct WordBatch: ~Copyable {
  typealias Word = (start: Int, end: Int)

  private var units: Scratch<UInt16> = Scratch()
  private var entries: Scratch<Graphemes.Entry> = Scratch()
  private var words: Scratch<Word> = Scratch()

  var isEmpty: Bool { words.count == 0 }
  var unitCount: Int { units.count }

  mutating func removeAll() { (units.count, entries.count, words.count) = (0, 0, 0) }

  /// - Parameter end: The end of what separates the word from the next.
  mutating func add(_ word: Range<Int>, through end: Int, of text: GraphemeView) {
    words.append((entries.count, entries.count + word.count))
    let shift = Int32(units.count) - text.entries[word.lowerBound].utf16
    for var entry in text.entries[word.lowerBound..<end] {
      entry.utf16 += shift
      entries.append(entry)
    }
    units.append(contentsOf: text.units(of: word.lowerBound..<end))
  }

  /// The words as a text of their own, and where each lies in it. The batch must not be empty.
  mutating func finish() -> (view: GraphemeView, words: UnsafeBufferPointer<Word>) {
    var last = entries.elements[0]
    last.utf16 = Int32(units.count)
    entries.append(last)
    return (GraphemeView(entries: entries.elements, units: units.elements), words.elements)
  }
}
