import LinkPathMenu

/// A card and a menu as the page has measured them. The browser sets their words, so the items here have none.
struct MeasuredMenu {
  private let screen: MenuScreen
  private let cardSize: Size
  /// The height to which the card may yet grow.
  private let expectedHeight: Double
  private var metrics: MenuMetrics = MenuMetrics()
  let sections: [MenuSection]
  private let link: MenuLink

  /// Reads what `present` in gesture.js writes.
  init(numbers: Slice<UnsafeMutableBufferPointer<Double>>) {
    var rest = numbers
    func next() -> Double { rest.removeFirst() }
    screen = MenuScreen(
      size: Size(width: next(), height: next()),
      safeArea: Insets(top: next(), left: next(), bottom: next(), right: next()),
      direction: next() == 0 ? .leftToRight : .rightToLeft)
    cardSize = Size(width: next(), height: next())
    expectedHeight = next()
    metrics.previewRadius = next()
    metrics.minimumWidth = next()
    metrics.rowHeight = next()
    metrics.sectionGap = next()
    sections = (0..<Int(next())).map { _ in
      MenuSection(items: (0..<Int(next())).map { _ in MenuItem("", isEnabled: next() != 0) {} })
    }
    link = MenuLink(numbers: rest)
  }

  func presentation() throws(LinkPathError) -> MenuPresentation {
    let placed = try MenuPresentation(
      LinkMenu(sections: sections), for: link, on: screen, previewSize: cardSize, metrics: metrics, measure: { _ in 0 })
    return placed.leavingRoom(forCardOf: expectedHeight)
  }
}

extension MenuLink {
  /// Its id, and then its outline.
  init(numbers: Slice<UnsafeMutableBufferPointer<Double>>) {
    self.init(id: Int(numbers[numbers.startIndex]), url: nil, outline: Outline(numbers: numbers.dropFirst()))
  }
}
