/// Draws a menu's panel with its rows, and its bar of secondary items.
struct PanelPainter {
  private static let radius: Double = 12
  private static let blur: Double = 44

  let labels: LabelSetter
  let style: ViewStyle
  let isMirrored: Bool
  /// The texts' backgrounds, in the view.
  let grounds: [TitleTint.Layer]

  func panel(of menu: MenuFrame.OpenMenu) -> [Mark] {
    guard !menu.items.isEmpty else { return [] }
    let frame = menu.panel.frame
    var content = menu.gaps.map { Mark.fill(Outline($0), style.theme.muted.faded(to: 0.14)) }
    content += menu.headings.map { marks(of: $0, scale: 0.8, color: theme(over: $0.frame).muted) }
    content += (menu.rows.filter { !$0.isLifted } + menu.rows.filter(\.isLifted)).flatMap(marks)
    let isCut = menu.fades.top > 0 || menu.fades.bottom > 0
    let rows = DisplayList.Group(
      content, transform: menu.content.transform, opacity: menu.content.opacity,
      fade: isCut ? DisplayList.Fade(frame: frame, top: menu.fades.top, bottom: menu.fades.bottom) : nil)
    return [surface(menu.panel, radius: Self.radius, holding: [.group(rows)])]
  }

  func secondaryItems(of menu: MenuFrame.OpenMenu) -> [Mark] {
    guard let bar = menu.secondaryBar else { return [] }
    let buttons = menu.secondaryItems.map { button in
      let frame = button.layer.frame
      let side = min(frame.width, frame.height)
      let icon = marks(
        of: button.item.icon ?? .symbol(button.item.title),
        in: frame.outsetBy(dx: (0.62 * side - frame.width) / 2, dy: (0.62 * side - frame.height) / 2),
        color: theme(over: frame).text)
      let opacity = button.layer.opacity * (button.item.isEnabled ? 1 : 0.35)
      return Mark.group(DisplayList.Group([icon], transform: button.layer.transform, opacity: opacity))
    }
    return [surface(bar, radius: bar.frame.height / 2, holding: [])] + buttons
  }

  /// Only flat colours show through it, as they would through frosted glass, and never the text behind.
  private func surface(_ layer: MenuFrame.Layer, radius: Double, holding content: [Mark]) -> Mark {
    let outline = Outline(layer.frame, radius: radius)
    let inside = DisplayList.Group(glass(over: layer.frame) + content, clip: outline)
    let marks = Mark.shadow(of: outline, blur: 10, drop: 3, strength: 0.6) + [.group(inside)]
    return .group(DisplayList.Group(marks, transform: layer.transform, opacity: layer.opacity))
  }

  private func glass(over frame: Rect) -> [Mark] {
    let behind = grounds.compactMap { ground -> Mark? in
      // A sharp edge would cut through a title.
      let blurred = ground.frame.outsetBy(dx: 0, dy: Self.blur / 2)
      let fade = DisplayList.Fade(frame: blurred, top: Self.blur, bottom: Self.blur)
      return blurred.intersection(frame).map {
        .group(DisplayList.Group([.fill(Outline($0), ground.color)], fade: fade))
      }
    }
    return [.fill(Outline(frame), style.theme.background)] + behind + [.fill(Outline(frame), style.theme.panel)]
  }

  private func theme(over frame: Rect) -> ViewTheme {
    let layers = grounds + [TitleTint.Layer(frame: frame, color: style.theme.panel)]
    return style.theme.suited(
      toDarkGround: TitleTint(under: frame, layers: layers, background: style.theme.background) == .light)
  }

  private func marks(of row: MenuFrame.Row) -> [Mark] {
    let theme = theme(over: row.title.frame)
    let color = !row.item.isEnabled ? theme.muted.faded(to: 0.7) : row.item.isDestructive ? theme.warning : theme.text
    var marks: [Mark] = []
    if row.isLifted { marks += Mark.shadow(of: Outline(row.frame), blur: 6, drop: 1) + glass(over: row.frame) }
    if row.isHighlighted {
      marks.append(.fill(Outline(row.frame.outsetBy(dx: -5, dy: -3), radius: 8), theme.highlight))
    }
    marks.append(self.marks(of: row.title, color: row.leadsBack ? theme.muted : color))
    if let subtitle = row.subtitle { marks.append(self.marks(of: subtitle, scale: 0.8, color: theme.muted)) }
    marks += shortcutMarks(of: row, color: theme.muted)
    if let frame = row.icon, let icon = row.item.icon { marks.append(self.marks(of: icon, in: frame, color: color)) }
    if let frame = row.checkMark, row.item.isChecked == true {
      marks.append(.fill(Icons.place(Icons.check, in: frame), color))
    }
    if let frame = row.arrow {
      marks.append(.fill(Icons.place(row.leadsBack == isMirrored ? Icons.forward : Icons.back, in: frame), theme.muted))
    }
    return marks + row.swipeActions.map(self.marks)
  }

  private func marks(of action: MenuFrame.Button) -> Mark {
    let frame = action.layer.frame
    let color = action.item.isDestructive ? ViewTheme.light.warning : ViewTheme.light.link
    let title = labels.label(action.item.title, .init(size: style.fontSize)).marks(
      color: RGBAColor(hex: 0xFFFFFF), centredIn: frame)
    let fill = Mark.fill(Outline(frame), color.faded(to: action.isHighlighted || !action.item.isEnabled ? 0.7 : 1))
    return .group(DisplayList.Group([fill, title], clip: Outline(frame)))
  }

  /// Keys are named from left to right in every language, so a mirrored row has them as one label.
  private func shortcutMarks(of row: MenuFrame.Row, color: RGBAColor) -> [Mark] {
    let parts = [row.modifiers, row.key].compactMap(\.self)
    guard isMirrored, let key = row.key else {
      return parts.map { marks(of: $0, color: color, direction: .leftToRight) }
    }
    let set = labels.label(parts.map(\.shownText).joined(), .init(size: style.fontSize, direction: .leftToRight))
    return [set.marks(color: color, at: Point(x: key.frame.x, y: key.frame.center.y - set.size.height / 2))]
  }

  private func marks(of label: MenuLabel, scale: Double = 1, color: RGBAColor, direction: WritingDirection = .auto)
    -> Mark
  {
    let set = labels.label(label.shownText, .init(size: style.fontSize * scale, direction: direction))
    let x = isMirrored ? label.frame.maxX - set.size.width : label.frame.x
    return set.marks(color: color, at: Point(x: x, y: label.frame.center.y - set.size.height / 2))
  }

  private func marks(of icon: MenuIcon, in frame: Rect, color: RGBAColor) -> Mark {
    switch icon {
    case .shape(let outline): return .fill(Icons.place(outline, in: frame), color)
    case .symbol(let text):
      return labels.label(text, .init(size: max(frame.height * 0.85, 1))).marks(color: color, centredIn: frame)
    }
  }
}
