/// A view's texts in order, by their ids, and as the reader has left them.
final class Page {
  /// What those who keep a place on the page must hear of.
  enum Change {
    case edit(Row, TextChange)
    /// The row still has its neighbours.
    case removal(Row)
  }

  private static let formatsRemembered: Int = 16

  let rows: RowList = RowList()
  let setter: RowSetter
  var observer: (Change) -> Void = { _ in }
  /// It goes up with each change of what shows.
  private(set) var revision: Int = 0
  var areas: PageAreas = PageAreas([]) {
    didSet { revision += 1 }
  }
  private var named: [AnyHashable: Row] = [:]
  private var highlighted: Set<Row> = []
  /// The latest first.
  private var formats: [StoredMessage.Format] = []

  init(engine: LayoutEngine) { setter = RowSetter(engine: engine) }

  subscript(id: AnyHashable?) -> Row? { id.flatMap { named[$0] } }

  func row(_ id: AnyHashable) throws(LinkPathError) -> Row {
    guard !setter.isBusy else { throw Self.busy }
    guard let row = named[id] else { throw LinkPathError(.invalidArgument, "there is no message with the id \(id)") }
    return row
  }

  private static var busy: LinkPathError {
    LinkPathError(.invalidArgument, "the view cannot be used while it is making a message's bubble")
  }

  // MARK: Layouts

  func use(width: Double, style: ViewStyle) { if setter.use(width: width, style: style) { revision += 1 } }

  /// Lays it out if need be. Gives `nil` if it has left the page.
  func text(of row: Row) -> PageText? {
    guard rows.contains(row) else { return nil }
    if let kept = setter.keptText(of: row) { return kept }
    guard !setter.isBusy, let text = setter.newText(of: row) else { return nil }
    if let height = text.rowHeight {
      rows.setHeight(of: row, to: row.slot.height.corrected(to: height, width: setter.width))
    }
    return text
  }

  /// Its true height, for which a message is laid out.
  func height(of row: Row) -> Double {
    (row.member == nil ? text(of: row)?.rowHeight : nil) ?? row.slot.height(width: setter.width)
  }

  // MARK: The host's changes

  /// - Parameter next: With `nil`, it goes at the end.
  func insert(_ message: ViewMessage, before next: Row?) throws(LinkPathError) {
    guard !setter.isBusy else { throw Self.busy }
    guard named[message.id] == nil else {
      throw LinkPathError(.invalidArgument, "there is already a message with the id \(message.id)")
    }
    let row = Row(id: message.id, source: .message(try stored(message)))
    rows.setHeight(of: row, to: RowHeight(guessing: message))
    rows.insert(row, before: next.map { band(around: $0)[0] })
    named[message.id] = row
    revision += 1
  }

  func insert(_ message: ViewMessage, after row: Row) throws(LinkPathError) {
    try insert(message, before: band(around: row).last.flatMap(rows.row(after:)))
  }

  func update(_ message: ViewMessage) throws(LinkPathError) {
    let (row, stored) = try (row(message.id), stored(message))
    let placed = placedRows(around: row)
    noteEdit(of: row, to: message.text, isPlaced: false)
    row.source = .message(stored)
    rows.setHeight(of: row, to: RowHeight(guessing: message))
    for part in placed.split(separator: row) { arrange(Array(part)) }
    outdate(row)
  }

  func remove(_ row: Row) {
    let others = placedRows(around: row).filter { $0 !== row }
    discard(row)
    arrange(others)
  }

  /// Rows whose ids stay are kept, with all that the reader has done to them. Here ids may be repeated.
  func replaceAll(with texts: [PlacedText]) {
    let earlier = rows.all
    var unclaimed = Dictionary(grouping: earlier.reversed(), by: \.id)
    let wanted = texts.enumerated().map { index, text in
      let source = Row.Source.placed(BandMember(text, isFirst: index == 0))
      guard let row = unclaimed[text.id]?.popLast() else { return Row(id: text.id, source: source) }
      if row.member?.given.layout.isSame(as: text.layout) != true {
        noteEdit(of: row, to: text.layout.text, isPlaced: true)
      }
      row.source = source
      return row
    }
    let gone = Set(unclaimed.values.joined())
    // From the top, so that what stays keeps its place. If nothing does, from the end is quicker.
    for row in gone.count == earlier.count ? earlier.reversed() : earlier where gone.contains(row) { discard(row) }
    rows.reorder(as: wanted)
    named = Dictionary(wanted.map { ($0.id, $0) }) { first, _ in first }
    arrange(wanted)
    revision += 1
  }

  func highlight(_ graphemes: [Range<Int>], in row: Row) {
    row.ownNotes.highlights = graphemes
    highlighted.insert(row)
  }

  func clearHighlights() {
    for row in highlighted { row.notes?.highlights = [] }
    highlighted = []
  }

  private func stored(_ message: ViewMessage) throws(LinkPathError) -> StoredMessage {
    if let known = formats.first(where: { $0.isThat(of: message) }) { return StoredMessage(message, format: known) }
    formats = try [StoredMessage.Format(of: message)] + formats.prefix(Self.formatsRemembered - 1)
    return StoredMessage(message, format: formats[0])
  }

  private func noteEdit(of row: Row, to text: AttributedText, isPlaced: Bool) {
    let change = TextChange(from: row.content.graphemes, to: text.graphemes)
    row.notes?.follow(change, isPlaced: isPlaced)
    observer(.edit(row, change))
  }

  private func discard(_ row: Row) {
    observer(.removal(row))
    rows.remove(row)
    highlighted.remove(row)
    if named[row.id] === row { named[row.id] = nil }
    setter.dropText(of: row)
    revision += 1
  }

  private func outdate(_ row: Row) {
    row.text?.isOutdated = true
    revision += 1
  }

  // MARK: The reader's changes

  /// Shows what a spoiler, a content warning, an embed's cover or the token hides.
  func showMore(behind part: TextPart, of row: Row) {
    switch part {
    case .spoiler:
      if let graphemes = text(of: row)?.graphemes(of: part) { row.ownNotes.revealedSpoilers.insert(graphemes) }
    case .contentWarning(let warning): row.ownNotes.liftedWarning = warning
    case .embed(.cover(let cover, _)): row.ownNotes.revealedEmbeds[cover] = row.content.embeds.hidden(by: cover)
    case .token:
      row.ownNotes.isExpanded = true
      arrange(placedRows(around: row))
    case .link, .heading, .selection, .whole, .embed: return
    }
    outdate(row)
  }

  /// Moves a wide block's content as near to a shift as it can go, and says whether it moved.
  @discardableResult
  func shift(block: Int, of row: Row, to wanted: Double) -> Bool {
    guard let text = text(of: row), let wide = text.wideBlock(block) else { return false }
    let shift = wanted.clamped(wide.shifts.lowerBound, wide.shifts.upperBound)
    guard shift != text.shift(of: wide) else { return false }
    row.ownNotes.shifts[wide.start] = shift
    text.shifts[wide.start] = shift
    revision += 1
    return true
  }

  // MARK: Placed texts

  /// The rows that have the same top as this one, which for a message is only itself.
  private func band(around row: Row) -> [Row] {
    stretch(around: row) { upper, _ in upper.member?.sharesTopWithNext == true }
  }

  /// The placed texts as far as the nearest messages. For a message there are none.
  private func placedRows(around row: Row) -> [Row] {
    row.member == nil ? [] : stretch(around: row) { $0.member != nil && $1.member != nil }
  }

  /// - Parameter areJoined: Whether a row and the one under it belong together.
  private func stretch(around row: Row, where areJoined: (Row, Row) -> Bool) -> [Row] {
    var found = [row]
    while let last = found.last, let above = rows.row(before: last), areJoined(above, last) { found.append(above) }
    found.reverse()
    while let last = found.last, let below = rows.row(after: last), areJoined(last, below) { found.append(below) }
    return found
  }

  private func arrange(_ placed: [Row]) {
    placed.compactMap(\.member).arrange { placed[$0].notes?.isExpanded == true }
    for row in placed {
      rows.setHeight(of: row, to: RowHeight(fixed: row.member?.rowHeight ?? 0))
      outdate(row)
    }
  }
}
