/// Selected text, which may run across several of the page's texts.
struct PageSelection: Equatable {
  /// A boundary between graphemes in one of the texts.
  struct Place: Comparable {
    let text: Int
    let grapheme: Int

    static func < (first: Place, second: Place) -> Bool {
      (first.text, first.grapheme) < (second.text, second.grapheme)
    }
  }

  /// What a drag adds at a time.
  enum Unit { case grapheme, word, paragraph }

  private let unit: Unit
  /// What the first press selected, which stays selected whichever way the drag goes.
  private let anchor: Range<Place>
  private(set) var range: Range<Place>

  init?(at point: Point, by unit: Unit, on page: Page) {
    guard let range = Self.range(at: point, by: unit, on: page) else { return nil }
    self.unit = unit
    self.range = range
    anchor = range
  }

  init?(allOf page: Page) {
    guard let last = page.texts.last else { return nil }
    unit = .grapheme
    range = Place(text: 0, grapheme: 0)..<Place(text: page.texts.count - 1, grapheme: last.layout.text.graphemes.count)
    anchor = range
  }

  mutating func extend(to point: Point, on page: Page) {
    guard let reached = Self.range(at: point, by: unit, on: page) else { return }
    range = min(anchor.lowerBound, reached.lowerBound)..<max(anchor.upperBound, reached.upperBound)
  }

  /// The selected graphemes of one text, or `nil` if it has none.
  func graphemes(inText index: Int, on page: Page) -> Range<Int>? {
    guard (range.lowerBound.text...range.upperBound.text).contains(index) else { return nil }
    let start = index == range.lowerBound.text ? range.lowerBound.grapheme : 0
    let end = index == range.upperBound.text ? range.upperBound.grapheme : page.texts[index].layout.text.graphemes.count
    return start < end ? start..<end : nil
  }

  /// Its share of the line at `point`, or else of the text there, if that has one.
  func target(near point: Point, on page: Page) -> PageTarget? {
    guard let index = page.textIndex(nearest: point), let graphemes = graphemes(inText: index, on: page) else {
      return nil
    }
    let text = page.texts[index]
    let onLine = graphemes.clamped(
      to: text.layout.text.graphemes.boundaries(text.layout.lineRange(at: text.local(point))))
    let own = PageTarget.selection(textID: text.id, graphemes: onLine)
    return text.rects(of: own).isEmpty ? .selection(textID: text.id, graphemes: graphemes) : own
  }

  func text(on page: Page) -> String {
    let pieces = (range.lowerBound.text...range.upperBound.text).compactMap { index in
      graphemes(inText: index, on: page).map(page.texts[index].copiedText)
    }
    return pieces.filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  private static func range(at point: Point, by unit: Unit, on page: Page) -> Range<Place>? {
    guard let index = page.textIndex(nearest: point) else { return nil }
    let layout = page.texts[index].layout
    let local = page.texts[index].local(point)
    let caret = layout.hit(at: local).caret.index
    let found =
      switch unit {
      case .grapheme: caret..<caret
      case .word: layout.wordRange(at: local) ?? caret..<caret
      case .paragraph: layout.paragraphRange(at: local)
      }
    let graphemes = layout.text.graphemes.boundaries(found)
    return Place(text: index, grapheme: graphemes.lowerBound)..<Place(text: index, grapheme: graphemes.upperBound)
  }
}
