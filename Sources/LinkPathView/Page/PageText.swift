/// One layout of a row, with what the reader has revealed. Its points and rects are in the layout's own coordinates.
final class PageText {
  /// From the top left corner of its row.
  let placed: PlacedText
  let covers: Covers
  /// For a message. The rows of placed texts have their heights already.
  let rowHeight: Double?
  /// Whether it only says that its message cannot be shown.
  let isNotice: Bool
  /// Its bubble's fill and marks.
  let bubbleMarks: DisplayList.Group?
  let wideBlocks: [WideBlock]
  /// How far each wide block has been moved to the right, by its first grapheme.
  var shifts: [Int: Double]
  /// A message's, in the room that its layout has for them.
  var embeds: DrawnEmbeds = DrawnEmbeds()
  private let revealed: EmbedCovers
  var isOutdated: Bool = false
  var lastUse: Int = 0

  /// The shape that lifts when all of it is held.
  private(set) lazy var outline: Outline = (placed.bubble ?? MessageBubble(around: layout, color: .clear)).outline
  private(set) lazy var blocks: [TextBlock] = layout.blocks
  private lazy var links: Likenesses = Likenesses(linksOf: layout.text)
  private lazy var spoilers: Likenesses = Likenesses(spoilersOf: layout.text)
  /// Revealed ones too.
  private lazy var spoilerRanges: [Range<Int>] = Covers(of: layout.text).spoilers

  /// - Parameter row: `nil` for a notice.
  init(_ placed: PlacedText, of row: Row?, rowHeight: Double? = nil) {
    self.placed = placed
    self.rowHeight = rowHeight
    covers = row?.covers(of: placed.layout.text) ?? Covers(of: placed.layout.text)
    isNotice = row == nil
    revealed = row?.revealed(in: placed.layout.text) ?? []
    bubbleMarks = placed.bubble.map { DisplayList.Group([.fill($0.outline, $0.color)] + $0.marks.marks) }
    wideBlocks = covers.hideEverything ? [] : placed.layout.wideBlocks
    shifts = row?.notes?.shifts ?? [:]
  }

  var layout: TextLayout { placed.layout }
  var allGraphemes: Range<Int> { 0..<layout.text.graphemes.count }
  var frame: Rect { Rect(x: 0, y: 0, width: layout.containerSize.width, height: layout.containerSize.height) }

  /// Its container and its bubble's marks.
  var extent: Rect { bubbleMarks?.bounds?.union(frame) ?? frame }

  /// The colour that it lies on, if that is not the page's.
  var ground: RGBAColor? { [placed.bubble?.color, placed.background].compactMap(\.self).first { $0.alpha > 127 } }

  /// The line that holds a grapheme, or else the last.
  func line(holding grapheme: Int) -> TextLine {
    let lines = layout.lines
    return lines[partitionPoint(in: 0..<lines.count - 1) { lines[$0].graphemes.upperBound > grapheme }]
  }

  /// Its post's card, if that is for a link and says more than the link does.
  func card(forURL url: String) -> LinkCard? {
    func page(_ url: String) -> Substring {
      let bare = url.prefix { $0 != "#" }
      return bare.dropLast(bare.hasSuffix("/") ? 1 : 0)
    }
    guard let own = layout.text.embeds.linkCard, own.url.map(page) == page(url) else { return nil }
    let card = own.shown(with: placed.images, revealed: revealed.contains(.media))
    return card.hasContent ? card : nil
  }

  // MARK: Parts

  func spot(of part: EmbedPart) -> Figure.Spot? { embeds.spots.first { $0.part == part } }

  /// - Parameter slop: How far from a link or the token the point may be.
  func part(at point: Point, slop: Double) -> TextPart? {
    if covers.hideEverything { return layout.text.contentWarning.map(TextPart.contentWarning) }
    if let spot = embeds.spots.last(where: { $0.frame.contains(point) }) {
      return spot.part.isLive ? .embed(spot.part) : nil
    }
    let hit = layout.hit(at: contentPoint(point), slop: slop)
    // A link is not live while any of it is covered.
    let touched = hit.link?.graphemes ?? hit.range.map(layout.text.graphemes.boundaries)
    let covered = touched.flatMap { covers.ranges(in: $0).first }
    let part =
      covered.map { spoiler(holding: $0.lowerBound) } ?? (hit.target == .token ? .token : hit.linkIndex.map(link))
    guard let part, !wideBlocks.isEmpty else { return part }
    // Nor is what has been scrolled out of its block's window.
    return covered != nil || rects(of: part).contains { $0.outsetBy(dx: slop, dy: slop).contains(point) } ? part : nil
  }

  /// All that can have the focus, in reading order.
  var focusParts: [TextPart] {
    if covers.hideEverything { return layout.text.contentWarning.map { [.contentWarning($0)] } ?? [] }
    let found =
      layout.links.indices.map { (start: layout.links[$0].graphemes.lowerBound, part: link($0)) }
      + covers.spoilers.map { (start: $0.lowerBound, part: spoiler(holding: $0.lowerBound)) }
    return (found.sorted { $0.start < $1.start }.map(\.part) + [.token]).filter(has)
      + embeds.spots.filter(\.part.isLive).map { .embed($0.part) }
  }

  /// Whether a part that was found earlier, perhaps in another layout of the row, is still there.
  func has(_ part: TextPart) -> Bool {
    if case .contentWarning(let warning) = part {
      return covers.hideEverything && warning == layout.text.contentWarning
    }
    if case .embed(let embed) = part { return spot(of: embed) != nil }
    guard !covers.hideEverything, let graphemes = graphemes(of: part) else { return false }
    switch part {
    case .link: return covers.ranges(in: graphemes).isEmpty && !lineRects(of: part).isEmpty
    case .spoiler: return !covers.ranges(in: graphemes).isEmpty && !lineRects(of: part).isEmpty
    case .token, .heading: return !lineRects(of: part).isEmpty
    case .selection, .whole, .contentWarning, .embed: return true
    }
  }

  func linkIndex(of part: TextPart) -> Int? {
    if case .link(let likeness) = part { links.position(of: likeness) } else { nil }
  }

  func graphemes(of part: TextPart) -> Range<Int>? {
    switch part {
    case .link: linkIndex(of: part).map { layout.links[$0].graphemes }
    case .spoiler(let likeness): spoilers.position(of: likeness).map { spoilerRanges[$0] }
    case .token: layout.hidden
    case .heading(let index): index < blocks.count && blocks[index].kind == .heading ? blocks[index].graphemes : nil
    case .selection(let graphemes): graphemes.clamped(to: allGraphemes)
    case .whole, .contentWarning: allGraphemes
    case .embed: nil
    }
  }

  /// What shows of a part.
  ///
  /// - Parameter isClipped: If false, what is scrolled out of a wide block's window counts too.
  func rects(of part: TextPart, isClipped: Bool = true) -> [Rect] {
    switch part {
    case .whole: outline.bounds.map { [$0] } ?? []
    case .contentWarning: Rect(around: layout.lines.map(\.rect) + embeds.figures.map(\.frame)).map { [$0] } ?? []
    case .embed(let embed): spot(of: embed).map { [$0.frame] } ?? []
    default: shownRects(lineRects(of: part), isClipped: isClipped)
    }
  }

  /// Where the layout has them, before any wide block is moved.
  func lineRects(of part: TextPart) -> [LineRect] {
    part == .token ? layout.tokenRects : graphemes(of: part).map { layout.rects(ofGraphemes: $0) } ?? []
  }

  private func link(_ index: Int) -> TextPart { .link(links.all[index]) }

  private func spoiler(holding grapheme: Int) -> TextPart {
    .spoiler(spoilers.all[partitionPoint(in: 0..<spoilerRanges.count - 1) { spoilerRanges[$0].upperBound > grapheme }])
  }
}

extension EmbedPart {
  /// Whether a tap on it does anything.
  var isLive: Bool { if case .line = self { false } else { true } }
}
