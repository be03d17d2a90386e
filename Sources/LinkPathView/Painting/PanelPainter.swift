/// Draws a menu's panel with its rows, and its bar of secondary items.
struct PanelPainter {
  /// What shows through a panel.
  struct Material {
    let backdrop: Backdrop
    /// The flat colours in the backdrop, by which titles are light or dark.
    let grounds: [TitleTint.Layer]
  }

  private static let radius: Double = 14

  let labels: LabelSetter
  let style: ViewStyle
  let isMirrored: Bool
  let material: Material

  func shadows(of menu: MenuFrame.OpenMenu) -> [Mark] {
    let panel = menu.items.isEmpty ? [] : [(menu.panel, Self.radius)]
    return (panel + (menu.secondaryBar.map { [($0, $0.frame.height / 2)] } ?? [])).map { layer, radius in
      style.theme.shadow(
        of: Self.outline(of: layer, radius: radius), elevation: 0.7, opacity: layer.opacity,
        hidden: layer.opacity < 1 ? nil : layer.frame.applying(layer.transform).inside(radius: radius))
    }
  }

  func panel(of menu: MenuFrame.OpenMenu) -> [Mark] {
    guard !menu.items.isEmpty else { return [] }
    let frame = menu.panel.frame
    var content = menu.gaps.map { gap in
      let rule = Rect(x: gap.x, y: (gap.center.y - 0.5).rounded(), width: gap.width, height: 1)
      return Mark.fill(Outline(rule.outsetBy(dx: -style.metrics.padding, dy: 0)), theme(over: gap).text.faded(to: 0.1))
    }
    content += menu.headings.map { marks(of: $0, scale: 0.8, color: theme(over: $0.frame).muted) }
    content += (menu.rows.filter { !$0.isLifted } + menu.rows.filter(\.isLifted)).flatMap(marks)
    let isCut = menu.fades.top > 0 || menu.fades.bottom > 0
    let rows = DisplayList.Group(
      content, transform: menu.content.transform, opacity: menu.content.opacity,
      fade: isCut ? DisplayList.Fade(frame: frame, top: menu.fades.top, bottom: menu.fades.bottom) : nil)
    // A curved clip is slow to draw, and rows at rest keep clear of the corners.
    let isAtRest =
      !isCut && menu.content.opacity == 1 && frame == menu.content.frame
      && menu.rows.allSatisfy { !$0.isLifted && $0.frame.x == frame.x }
    let clip = isAtRest ? nil : Outline(frame, radius: Self.radius)
    let inside = DisplayList.Group([.group(rows)] + scrollHints(of: menu), transform: menu.panel.transform, clip: clip)
    return [surface(menu.panel, radius: Self.radius, holding: [.group(inside)])]
  }

  /// A cut that falls between two rows would not show by its fade alone.
  private func scrollHints(of menu: MenuFrame.OpenMenu) -> [Mark] {
    let (frame, side) = (menu.panel.frame, 14.0)
    return [(Icons.up, frame.y, menu.fades.top), (Icons.down, frame.maxY - side, menu.fades.bottom)].compactMap {
      icon, y, fade in
      guard fade > 0 else { return nil }
      let square = Rect(x: frame.center.x - side / 2, y: y, width: side, height: side)
      return .fill(Icons.place(icon, in: square), theme(over: square).muted.faded(to: fade / side))
    }
  }

  func secondaryItems(of menu: MenuFrame.OpenMenu) -> [Mark] {
    guard let bar = menu.secondaryBar else { return [] }
    let buttons = menu.secondaryItems.map { button in
      let frame = button.layer.frame
      let side = 0.62 * min(frame.width, frame.height)
      let square = frame.outsetBy(dx: (side - frame.width) / 2, dy: (side - frame.height) / 2)
      let color = theme(over: frame).text
      let icon =
        button.item.isShownAsWords
        ? labels.label(button.item.title, .init(size: style.fontSize, width: frame.width)).marks(
          color: color, centredIn: frame)
        : marks(of: button.item.icon ?? .symbol(button.item.title), in: square, color: color)
      let opacity = button.layer.opacity * (button.item.isEnabled ? 1 : 0.35)
      return Mark.group(DisplayList.Group([icon], transform: button.layer.transform, opacity: opacity))
    }
    return [surface(bar, radius: bar.frame.height / 2, holding: [])] + buttons
  }

  private static func outline(of layer: MenuFrame.Layer, radius: Double) -> Outline {
    Outline(layer.frame, radius: radius).applying(layer.transform)
  }

  /// Frosted glass: the blurred page stays where it is while the panel moves over it.
  private func surface(_ layer: MenuFrame.Layer, radius: Double, holding content: [Mark]) -> Mark {
    let outline = Self.outline(of: layer, radius: radius)
    let marks: [Mark] =
      (style.theme.background.alpha < 255 ? [.fill(outline, style.theme.solidBackground)] : []) + [
        .backdrop(material.backdrop, in: outline, opacity: 1), .fill(outline, style.theme.panel),
      ] + content + [.stroke(outline, style.theme.rim, width: 0.5)]
    return .group(DisplayList.Group(marks, opacity: layer.opacity))
  }

  private func theme(over frame: Rect) -> PictureTheme {
    let layers = material.grounds + [TitleTint.Layer(frame: frame, color: style.theme.panel)]
    return style.theme.suited(
      toDarkGround: TitleTint(under: frame, layers: layers, background: style.theme.solidBackground) == .light)
  }

  private func marks(of row: MenuFrame.Row) -> [Mark] {
    let theme = theme(over: row.title.frame)
    let color = !row.item.isEnabled ? theme.muted.faded(to: 0.7) : row.item.isDestructive ? theme.warning : theme.text
    // The highlight would leave the usual grey too faint.
    let muted = row.isHighlighted ? theme.text : theme.muted
    var marks: [Mark] = []
    if row.isLifted {
      marks += [theme.shadow(of: Outline(row.frame), elevation: 0.3), .fill(Outline(row.frame), theme.solidCard)]
    }
    if row.isHighlighted {
      marks.append(.fill(Outline(row.frame.outsetBy(dx: -4, dy: -3), radius: 10), theme.highlight))
    }
    marks.append(self.marks(of: row.title, color: row.leadsBack ? muted : color))
    if let subtitle = row.subtitle { marks.append(self.marks(of: subtitle, scale: 0.8, color: muted)) }
    marks += shortcutMarks(of: row, color: muted)
    if let frame = row.icon, let icon = row.item.icon { marks.append(self.marks(of: icon, in: frame, color: color)) }
    if let frame = row.checkMark, row.item.isChecked == true {
      marks.append(.fill(Icons.place(Icons.check, in: frame), color))
    }
    if let frame = row.arrow {
      marks.append(.fill(Icons.place(row.leadsBack == isMirrored ? Icons.forward : Icons.back, in: frame), muted))
    }
    return marks + row.swipeActions.map(self.marks)
  }

  private func marks(of action: MenuFrame.Button) -> Mark {
    let frame = action.layer.frame
    let color = action.item.isDestructive ? PictureTheme.light.warning : PictureTheme.light.link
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
