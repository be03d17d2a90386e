/// Lays rows out when they are asked for, and keeps the layouts of those that were asked for lately.
final class RowSetter {
  /// A message that could not be shown, and why.
  typealias Failure = (id: AnyHashable, error: LinkPathError)

  private let engine: LayoutEngine
  private let labels: LabelSetter
  private(set) var width: Double = 0
  private(set) var style: ViewStyle = ViewStyle()
  /// How many layouts it keeps at least, and half as many as it keeps at most.
  var capacity: Int = 32
  /// Whether it is inside a host's `bubble`, which must not change the page.
  private(set) var isBusy: Bool = false
  /// Those that the host has not been told of.
  var failures: [Failure] = []
  private var kept: [Row] = []
  private var uses: Int = 0
  /// Layouts from before this many uses were for another width or style.
  private var validFrom: Int = 0

  init(engine: LayoutEngine) {
    self.engine = engine
    labels = LabelSetter(engine: engine)
  }

  /// Says whether that is a change.
  func use(width wanted: Double, style: ViewStyle) -> Bool {
    let width = wanted.finiteOrZero.clamped(0, Limits.coordinate)
    guard width != self.width || style != self.style else { return false }
    (self.width, self.style, validFrom) = (width, style, uses + 1)
    return true
  }

  /// Gives `nil` if it has no layout that still holds.
  func keptText(of row: Row) -> PageText? {
    guard let text = row.text, !text.isOutdated, text.lastUse >= validFrom else { return nil }
    uses += 1
    text.lastUse = uses
    return text
  }

  /// Gives `nil` only if there is no font, not even for saying so.
  func newText(of row: Row) -> PageText? {
    guard let text = layOut(row) else { return nil }
    if row.text == nil { kept.append(row) }
    uses += 1
    (row.text, text.lastUse) = (text, uses)
    if kept.count > 2 * capacity {
      kept.sort { $0.text?.lastUse ?? 0 > $1.text?.lastUse ?? 0 }
      for dropped in kept[capacity...] { dropped.text = nil }
      kept.removeSubrange(capacity...)
    }
    return text
  }

  func dropText(of row: Row) { if row.text.take() != nil { kept.removeAll { $0 === row } } }

  private func layOut(_ row: Row) -> PageText? {
    switch row.source {
    case .placed(let member): return PageText(member.shown, of: row)
    case .message(let message):
      let wasBusy = isBusy
      isBusy = true
      defer { isBusy = wasBusy }
      do { return try layOut(message, of: row) } catch {
        let cause = error as? LinkPathError ?? LinkPathError(.invalidOption, "the bubble cannot be made: \(error)")
        if row.text?.isNotice != true || row.text?.isOutdated == true { failures.append((row.id, cause)) }
        return notice(inPlaceOf: message, id: row.id)
      }
    }
  }

  private func layOut(_ message: StoredMessage, of row: Row) throws -> PageText {
    let earlier = row.text.flatMap { $0.isNotice ? nil : (layout: $0.layout, isOwn: !$0.isOutdated) }
    let layout = try message.layout(
      width: width, isExpanded: row.notes?.isExpanded == true, engine: engine, earlier: earlier)
    let embeds =
      layout.text.hasEmbeds
      ? MessageEmbeds(labels: labels, style: style, images: message.images, revealed: row.revealed(in: layout.text))
      : nil
    let (placed, height) = try message.placed(embeds?.makingRoom(under: layout) ?? layout, id: row.id)
    let text = PageText(placed, of: row, rowHeight: height)
    // Their colours depend on the bubble, whose shape depends on their size.
    if let embeds { text.embeds = embeds.draw(under: layout, on: text.ground, isCovered: text.covers.hideEverything) }
    return text
  }

  /// It has the message's side and bubble, which tell whose that is, unless the bubble is what fails.
  private func notice(inPlaceOf message: StoredMessage, id: AnyHashable) -> PageText? {
    var unlimited = engine
    unlimited.limits = LayoutLimits()
    guard
      let layout = try? unlimited.layout(
        AttributedText(style.words.cannotShow, style: TextStyle(isItalic: true)),
        in: Container(width: width, insets: message.format.container.insets),
        options: TextOptions(fontSize: style.fontSize))
    else { return nil }
    let (placed, height) = (try? message.placed(layout, id: id)) ?? (PlacedText(layout, id: id), layout.size.height)
    return PageText(placed, of: nil, rowHeight: height)
  }
}
