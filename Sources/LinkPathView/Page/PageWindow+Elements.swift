/// The page for a screen reader.
extension PageWindow {
  /// - Parameter withTexts: Whether to list each text, and its headings, too.
  func elements(withTexts: Bool, focused: PageTarget?) -> [AccessibleElement] {
    func elements(of areas: [HoldArea], in shown: ShownText?) -> [AccessibleElement] {
      areas.compactMap { element(.area(id: $0.id), in: shown, role: .button, label: $0.label, focused: focused) }
    }
    return viewport.texts(within: size.height, includesPlaced: true).flatMap { shown in
      self.elements(in: shown, withTexts: withTexts, focused: focused)
        + embedElements(in: shown, withTexts: withTexts, focused: focused)
        + elements(of: areas(of: shown.row), in: shown)
    } + elements(of: page.areas.of(text: nil), in: nil)
  }

  private func elements(in shown: ShownText, withTexts: Bool, focused: PageTarget?) -> [AccessibleElement] {
    let text = shown.text
    let headings = text.blocks.filter { $0.kind == .heading }.map { TextPart.heading($0.index) }
    let parts = ((withTexts ? ([.whole] + headings).filter(text.has) : []) + text.focusParts)
      .compactMap { part in text.graphemes(of: part).map { (part: part, graphemes: $0) } }
      .sorted { $0.graphemes.lowerBound < $1.graphemes.lowerBound }
    let spoken = SpokenText(text, parts: parts.map(\.graphemes))
    return parts.compactMap { part, graphemes in
      let range = spoken.range(of: graphemes)
      let (role, label) = describe(part, words: String(spoken.string.unicodeScalars[range]))
      guard role != .heading || !label.isEmpty,
        var element = element(.text(shown.row, part), in: shown, role: role, label: label, focused: focused)
      else { return nil }
      if part != .whole, !text.covers.hideEverything { (element.range, element.textLabel) = (range, spoken.string) }
      if case .heading(let index) = part { element.level = text.blocks[index].role.level ?? 1 }
      if case .link(let likeness) = part { element.url = likeness.target?.url }
      return element
    }
  }

  private func embedElements(in shown: ShownText, withTexts: Bool, focused: PageTarget?) -> [AccessibleElement] {
    shown.text.embeds.spots.filter { withTexts || $0.part.isLive }.compactMap { spot in
      let target = PageTarget.text(shown.row, .embed(spot.part))
      let role: AccessibleElement.Role = target.isLink ? .link : spot.part.isLive ? .button : .text
      var element = element(target, in: shown, role: role, label: spot.label, focused: focused)
      if case .linkCard(let url) = spot.part { element?.url = url }
      return element
    }
  }

  private func describe(_ part: TextPart, words: String) -> (role: AccessibleElement.Role, label: String) {
    switch part {
    case .link: (.link, words)
    case .heading: (.heading, words)
    case .whole, .selection, .embed: (.text, words)
    case .contentWarning(let warning): (.button, warning)
    case .spoiler: (.button, style.words.spoiler)
    case .token: (.button, style.words.showMore)
    }
  }

  private func element(
    _ target: PageTarget, in shown: ShownText?, role: AccessibleElement.Role, label: String, focused: PageTarget?
  ) -> AccessibleElement? {
    guard let preview = preview(of: target, in: shown) ?? preview(of: target, in: shown, isClipped: false),
      let frame = preview.bounds, var anchor = preview.anchor
    else { return nil }
    if target.part == .whole, let shown { anchor = shown.text.pointOffLinks?.applying(shown.toView) ?? anchor }
    return AccessibleElement(
      id: target, role: role, label: label, frame: frame, anchor: anchor, isFocused: target == focused,
      textID: shown?.row.id)
  }
}

extension PageText {
  /// The middle of its first good stretch of plain text.
  fileprivate var pointOffLinks: Point? {
    let plain = layout.lines.lazy.compactMap { [self] line in
      let runs = line.runs.filter { $0.linkIndex == nil && !$0.isToken && covers.ranges(in: $0.graphemes).isEmpty }
      return shownRects(runs.map { LineRect(rect: $0.rect, line: line.index) })
        .max { $0.width * $0.height < $1.width * $1.height }
    }
    return plain.first { min($0.width, $0.height) > layout.options.fontSize }?.center ?? plain.first?.center
  }
}
