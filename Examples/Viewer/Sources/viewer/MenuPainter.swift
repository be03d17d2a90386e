import LinkPathMenu
import LinkPathRendering

/// Draws a `MenuFrame`. Every picture is made once and then only moved, scaled and faded.
final class MenuPainter {
  private static let cornerRadius: Double = 12

  private let window: Window
  private let engine: LayoutEngine
  private var sprites: [AnyHashable: Sprite] = [:]

  init(window: Window, engine: LayoutEngine) { (self.window, self.engine) = (window, engine) }

  func forgetPictures() { sprites = [:] }

  func width(of text: String) -> Double { (try? label(text, size: 15).size.width) ?? 0 }

  func draw(_ highlight: MenuFrame.Highlight, over timeline: Timeline) throws {
    guard let id = highlight.link.id as? Timeline.LinkID else { return }
    let bubble = try sprite(for: ["bubble", id] as [AnyHashable], view: .highlight) { options in
      let layout = timeline.layout(of: id.post)
      options.theme.link = .clear
      return try Picture(layout.preview(of: layout.links[id.link]), options: options)
    }
    window.draw(bubble, timeline.transform(of: id.post).concatenating(highlight.transform))
  }

  func draw(_ menu: MenuFrame.OpenMenu, over timeline: Timeline) throws {
    guard let id = menu.link.id as? Timeline.LinkID else { return }
    window.fill(window.bounds, RGBAColor(hex: 0xD5D9E0), opacity: 0.8 * menu.progress)
    let lifted = try sprite(for: id, view: .preview) { options in
      options.linkIndex = id.link
      return try Picture(timeline.layout(of: id.post), options: options)
    }
    window.draw(
      lifted, timeline.transform(of: id.post).concatenating(menu.sourceTransform), opacity: min(4 * menu.progress, 1))

    try drawCard(menu.panel, radius: Self.cornerRadius)
    try window.clipped(to: menu.panel.frame.applying(menu.panel.transform)) { try drawRows(of: menu) }
    if let bar = menu.secondaryBar { try drawCard(bar, radius: bar.frame.height / 2) }
    for button in menu.secondaryItems {
      try draw(
        button.item.title, size: 24, color: PictureTheme.light.text, centredIn: button.layer.frame, on: button.layer)
    }
  }

  private func drawRows(of menu: MenuFrame.OpenMenu) throws {
    let (panel, theme) = (menu.panel, PictureTheme.light)
    for gap in menu.gaps { window.fill(gap.applying(panel.transform), theme.muted, opacity: 0.12 * panel.opacity) }
    for row in menu.rows {
      if row.isHighlighted {
        let pill = row.frame.outsetBy(dx: -5, dy: -4)
        try drawCard(panel, frame: pill, radius: Self.cornerRadius - 4, view: .highlight)
      }
      let color = !row.item.isEnabled ? theme.muted : row.item.isDestructive ? RGBAColor(hex: 0xD92D20) : theme.text
      try draw(row.title.text, color: color, centredIn: row.title.frame, on: panel)
      for part in [row.modifiers, row.key].compactMap(\.self) {
        try draw(part.text, color: theme.muted, centredIn: part.frame, on: panel)
      }
    }
    for (height, edge, inward) in [(menu.fades.top, panel.frame.y, 1.0), (menu.fades.bottom, panel.frame.maxY - 1, -1)]
    {
      for step in stride(from: 0, to: height, by: 1) {
        let strip = Rect(x: panel.frame.x + 8, y: edge + step * inward, width: panel.frame.width - 16, height: 1)
        window.fill(strip.applying(panel.transform), theme.liftedBubble, opacity: (1 - step / height) * panel.opacity)
      }
    }
  }

  /// A rounded rect is the bubble around one rect.
  private func drawCard(
    _ layer: MenuFrame.Layer, frame part: Rect? = nil, radius: Double, view: PictureOptions.View = .preview
  ) throws {
    let frame = part ?? layer.frame
    let card = try sprite(for: [frame.size, view] as [AnyHashable], view: view) { options in
      let style = BubbleStyle(padding: Size(width: 0, height: 0), radius: radius)
      options.theme.link = .clear
      return try Picture(
        LinkPreview(rects: [frame.offsetBy(dx: -frame.x, dy: -frame.y)], style: style), options: options)
    }
    window.draw(
      card, Transform2D.translation(dx: frame.x, dy: frame.y).concatenating(layer.transform), opacity: layer.opacity)
  }

  private func draw(
    _ text: String, size: Double = 15, color: RGBAColor, centredIn frame: Rect, on layer: MenuFrame.Layer
  ) throws {
    let words = try sprite(for: [text, color] as [AnyHashable], view: .text) { options in
      options.theme.text = color
      return try Picture(label(text, size: size), options: options)
    }
    let place = Transform2D.translation(
      dx: frame.center.x - words.frame.center.x, dy: frame.center.y - words.frame.center.y)
    window.draw(words, place.concatenating(layer.transform), opacity: layer.opacity)
  }

  private func label(_ text: String, size: Double) throws -> TextLayout {
    try engine.layout(AttributedText(text), in: Container(width: nil), options: TextOptions(fontSize: size))
  }

  private func sprite(
    for key: AnyHashable, view: PictureOptions.View, picture: (inout PictureOptions) throws -> Picture
  ) throws -> Sprite {
    if let known = sprites[key] { return known }
    var options = PictureOptions(view: view)
    options.background = .clear
    let sprite = try Sprite(picture(&options), in: window)
    sprites[key] = sprite
    return sprite
  }
}
