/// The host's texts as the reader has left them: with some revealed, and some grown past their token.
struct Page {
  /// What the reader has done to a text. It holds for as long as the text's id and wording stay the same.
  private struct Memory {
    let wording: PageText.Wording
    var covers: Covers
    var isExpanded: Bool = false
  }

  var areas: [HoldArea] = []
  private(set) var texts: [PageText] = []
  private(set) var height: Double = 0
  private var indices: [AnyHashable: Int] = [:]
  private var memories: [AnyHashable: Memory] = [:]

  subscript(id: AnyHashable?) -> PageText? { id.flatMap { indices[$0] }.map { texts[$0] } }

  func area(_ id: AnyHashable) -> HoldArea? { areas.first { $0.id == id } }

  mutating func replaceTexts(with placed: [PlacedText]) {
    indices = Dictionary(placed.enumerated().map { ($1.id, $0) }) { first, _ in first }
    memories = memories.filter { id, memory in
      indices[id].map { PageText.Wording(of: placed[$0].layout.text) } == memory.wording
    }
    texts = placed.map { PageText($0, covers: memories[$0.id]?.covers ?? Covers(of: $0.layout.text)) }
    for index in texts.indices where memories[texts[index].id]?.isExpanded == true { expand(index) }
    measure()
  }

  /// - Parameter slop: How far from a link or the token the point may be.
  func target(at point: Point, slop: Double) -> PageTarget? {
    let near = texts.reversed().lazy.filter { $0.placed.frame.outsetBy(dx: slop, dy: slop).contains(point) }
    return near.compactMap { $0.target(at: point, slop: slop) }.first
  }

  /// The position of the text that holds `point`, or else of the nearest.
  func textIndex(nearest point: Point) -> Int? {
    func distance(_ index: Int) -> (Double, Double) {
      let frame = texts[index].placed.frame
      return (max(frame.y - point.y, point.y - frame.maxY, 0), max(frame.x - point.x, point.x - frame.maxX, 0))
    }
    return texts.indices.min { distance($0) < distance($1) }
  }

  func isOverText(_ point: Point) -> Bool {
    textIndex(nearest: point).map { texts[$0].layout.hit(at: texts[$0].local(point)).target != .none } ?? false
  }

  /// The topmost text whose bubble holds `point`, unless a warning covers it.
  func message(at point: Point) -> PageTarget? {
    let text = texts.last { $0.extent.outsetBy(dx: 12, dy: 12).contains(point) && $0.outline.contains($0.local(point)) }
    return text.flatMap { $0.covers.hideEverything ? nil : .message(textID: $0.id) }
  }

  /// All that can have the focus, in order, and if asked, each text before what is in it.
  func targets(withTexts: Bool = false) -> [PageTarget] {
    let areas = Dictionary(grouping: areas, by: \.textID).mapValues { $0.map { PageTarget.area(id: $0.id) } }
    return texts.flatMap { text in
      (withTexts && !text.covers.hideEverything ? [.message(textID: text.id)] : []) + text.focusTargets
        + (areas[text.id] ?? [])
    } + (areas[nil] ?? [])
  }

  /// Whether a target that was found earlier still stands for the same thing.
  func has(_ target: PageTarget) -> Bool {
    switch target {
    case .area(let id): area(id) != nil
    case .message(let id): self[id]?.covers.hideEverything == false
    case .selection(let id, let graphemes):
      self[id].map { graphemes.upperBound <= $0.layout.text.graphemes.count } == true
    default: self[target.textID]?.focusTargets.contains(target) == true
    }
  }

  /// Shows what a spoiler, a content warning or the token hides.
  mutating func showMore(behind target: PageTarget) {
    guard let id = target.textID, let index = indices[id] else { return }
    var memory = memories[id] ?? Memory(wording: texts[index].wording, covers: texts[index].covers)
    switch target {
    case .spoiler(_, let graphemes): memory.covers.revealSpoiler(at: graphemes.lowerBound)
    case .contentWarning: memory.covers.liftWarning()
    case .token:
      memory.isExpanded = true
      expand(index)
      measure()
    case .link, .selection, .message, .area: return
    }
    texts[index].covers = memory.covers
    memories[id] = memory
  }

  /// Lays a text out whole, and moves those under it down by as much as it grows. Vertical text grows
  /// sideways, and moves those on its right.
  private mutating func expand(_ index: Int) {
    let before = texts[index].placed.frame
    var container = texts[index].layout.container
    container.maxLines = nil
    let isVertical = texts[index].layout.writingMode.isVertical
    if isVertical { container.width = nil } else { container.height = nil }
    // Exclusions lie where they do only from the right edge of the width that is now gone.
    if texts[index].layout.writingMode == .verticalRightToLeft { container.exclusions = [] }
    guard texts[index].layout.isTruncated, let whole = try? texts[index].layout.layout(in: container)
    else { return }
    texts[index].replaceLayout(with: whole)
    for other in texts.indices where other != index {
      let frame = texts[other].placed.frame
      if isVertical, frame.x >= before.maxX - 1e-6, frame.y < before.maxY, frame.maxY > before.y {
        texts[other].placed.origin.x += whole.size.width - before.width
      } else if !isVertical, frame.y >= before.maxY - 1e-6, frame.x < before.maxX, frame.maxX > before.x {
        texts[other].placed.origin.y += whole.size.height - before.height
      }
    }
  }

  private mutating func measure() { height = texts.map(\.extent.maxY).max() ?? 0 }
}
