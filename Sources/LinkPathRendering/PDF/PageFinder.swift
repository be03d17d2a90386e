/// Tells on which of a picture's pages things lie.
struct PageFinder {
  /// A bubble reaches a little past its line, and should leave no sliver on the page beside it.
  private static let ignoredOverhang: Double = 4

  private let axes: WritingAxes
  /// Where each page but the last ends on the block axis.
  private let ends: [Double]

  init(_ picture: Picture) {
    let axes = picture.scene.layout?.axes ?? WritingAxes()
    self.axes = axes
    ends = picture.pages.dropLast().compactMap(\.area).map { axes.logical($0).blockEnd }
  }

  func page(of rect: Rect) -> Int {
    let area = axes.logical(rect)
    return page(at: area.blockStart + area.blockSize / 2)
  }

  /// The marks that reach into each page. One fill may hold the shapes of a whole text, so fills are taken apart.
  func shares(of marks: [Mark]) -> [Int: [Mark]] {
    guard !ends.isEmpty else { return [0: marks] }
    var shares: [Int: [Mark]] = [:]
    for mark in marks {
      guard case .fill(let outline, let color) = mark else {
        for page in pages(reachedBy: mark.bounds) { shares[page, default: []].append(mark) }
        continue
      }
      var contours: [Int: [Outline]] = [:]
      for contour in outline.separateContours {
        for page in pages(reachedBy: contour.bounds) { contours[page, default: []].append(contour) }
      }
      for (page, own) in contours { shares[page, default: []].append(.fill(Outline(joining: own), color)) }
    }
    return shares
  }

  private func page(at place: Double) -> Int { ends.firstIndex(in: ends.indices) { $0 > place } }

  private func pages(reachedBy rect: Rect?) -> Range<Int> {
    guard let area = rect.map(axes.logical) else { return 0..<0 }
    let overhang = min(Self.ignoredOverhang, area.blockSize / 2)
    return page(at: area.blockStart + overhang)..<page(at: area.blockEnd - overhang) + 1
  }
}

extension Outline {
  fileprivate var separateContours: [Outline] {
    let starts = elements.indices.filter { if case .move = elements[$0] { true } else { false } }
    return zip(starts, starts.dropFirst() + [elements.count]).map { Outline(elements: Array(elements[$0..<$1])) }
  }
}
