extension PictureTheme {
  var solidBackground: RGBAColor { background.over(isDark ? Self.dark.background : Self.light.background) }
  var solidCard: RGBAColor { card.over(solidBackground) }
  /// The line around a card or a menu, which parts it from a page of the same colour.
  var rim: RGBAColor { text.faded(to: isDark ? 0.14 : 0.06) }

  /// This theme, or the stock one of the other kind if this one's text could not be read on such a ground.
  func suited(toDarkGround isDark: Bool) -> PictureTheme {
    isDark == self.isDark ? self : isDark ? .dark : .light
  }

  func suited(to ground: RGBAColor?) -> PictureTheme {
    guard let ground, ground.alpha > 127 else { return self }
    return suited(toDarkGround: ground.luma < 0.5)
  }

  func thumb(of bar: ScrollBar) -> Mark {
    .fill(Outline(bar.thumb, radius: min(bar.thumb.width, bar.thumb.height) / 2), muted.faded(to: 0.55))
  }

  /// - Parameters:
  ///   - elevation: From 0, on the page, to 1, for a card.
  ///   - hidden: A part that is sure to be covered, and so need not be drawn.
  func shadow(of outline: Outline, elevation: Double, opacity: Double = 1, hidden: Rect? = nil) -> Mark {
    let color = RGBAColor(hex: 0, alpha: isDark ? 110 : 46).faded(to: min(3 * elevation, 1) * opacity)
    let shadow = Mark.shadow(outline.applying(.translation(dx: 0, dy: 6 * elevation)), color, blur: 3 + 8 * elevation)
    guard let hole = hidden?.snapped, !hole.isEmpty, let all = shadow.bounds?.outsetBy(dx: 1, dy: 1).snapped else {
      return shadow
    }
    let backward = Outline(hole).applying(Transform2D(a: -1, tx: hole.x + hole.maxX))
    return .group(DisplayList.Group([shadow], clip: Outline(joining: [Outline(all), backward])))
  }
}

extension Rect {
  /// A clip on whole points is the quickest to draw.
  fileprivate var snapped: Rect {
    Rect(left: x.rounded(), top: y.rounded(), right: maxX.rounded(), bottom: maxY.rounded())
  }

  /// The part that a rounded rect of this size surely covers.
  func inside(radius: Double) -> Rect { outsetBy(dx: -1 - radius / 3, dy: -1 - radius / 3) }
}
