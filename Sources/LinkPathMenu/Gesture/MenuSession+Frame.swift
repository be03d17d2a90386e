extension MenuSession {
  /// Everything springs out from this fraction of its size.
  private static let seedScale: Double = 0.1
  private static let secondaryLiftScale: Double = 0.3

  func frame(at time: Double, gesture: MenuGesture) -> MenuFrame.OpenMenu {
    let (placement, fade) = (presentation.placement, presentation.metrics.fadeHeight)
    let amount = max(openness.value(at: time), 0)
    let shift = Point(x: previewShift.x.value(at: time), y: previewShift.y.value(at: time))
    // A flash is the highlight going off for its first half, and on again.
    let lit = phase == .flashing && time - flashStart < gesture.flashDuration / 2 ? nil : highlighted
    let (dx, dy) = (menuFrame.x, menuFrame.y - scrollOffset)
    return MenuFrame.OpenMenu(
      link: presentation.link, progress: min(amount, 1), preview: previewLayer(amount: amount, shift: shift),
      panel: layer(menuFrame, amount: amount, shift: shift),
      gaps: presentation.layout.gaps.map { $0.offsetBy(dx: dx, dy: dy) },
      headings: presentation.layout.headings.map { $0.offsetBy(dx: dx, dy: dy) },
      rows: rows.indices.compactMap { row($0, at: time, lit: lit) },
      fades: Insets(top: min(scrollOffset, fade), bottom: min(presentation.scrollRange - scrollOffset, fade)),
      secondaryBar: presentation.secondaryBar.map { layer($0, amount: amount, shift: shift) },
      secondaryItems: secondaryItems(at: time, shift: shift, lit: lit),
      accessories: zip(presentation.accessories, placement.accessories).map { accessory, frame in
        let axes = accessory.trackingAxes
        return layer(
          frame, amount: amount,
          shift: Point(x: axes.contains(.horizontal) ? shift.x : 0, y: axes.contains(.vertical) ? shift.y : 0))
      })
  }

  private func previewLayer(amount: Double, shift: Point) -> MenuFrame.Layer {
    let (source, target) = (presentation.link.frame, presentation.placement.preview)
    // The growth from the hold wears off as the preview rises, and is gone by the time that it returns.
    let swell = 1 + (growth - 1) * swellShare(amount: amount)
    func scale(_ from: Double, _ to: Double) -> Double { (from + (to - from) * amount) / to * swell }
    let (a, d) = (scale(source.width, target.width), scale(source.height, target.height))
    let center = source.center.interpolated(to: target.center, amount)
    let transform = Transform2D(
      a: a, d: d, tx: center.x + shift.x - target.center.x * a, ty: center.y + shift.y - target.center.y * d)
    return MenuFrame.Layer(frame: target, transform: transform, opacity: 1)
  }

  private func swellShare(amount: Double) -> Double {
    guard let closedFrom else { return max(1 - amount, 0) }
    return closedFrom > 0 ? max(1 - closedFrom, 0) * min(amount / closedFrom, 1) : 0
  }

  /// The corner of `frame` that is nearest to the preview.
  private func anchor(of frame: Rect) -> Point {
    let preview = presentation.placement.preview
    let isLeft = abs(frame.x - preview.x) < abs(frame.maxX - preview.maxX) + (presentation.isMirrored ? -1e-6 : 1e-6)
    return Point(x: isLeft ? frame.x : frame.maxX, y: frame.center.y < preview.center.y ? frame.maxY : frame.y)
  }

  private func layer(
    _ frame: Rect, from corner: Point? = nil, amount: Double, shift: Point, first: Transform2D = Transform2D()
  ) -> MenuFrame.Layer {
    let growth = Transform2D.scale(Self.seedScale + (1 - Self.seedScale) * amount, around: corner ?? anchor(of: frame))
    let transform = first.concatenating(growth).concatenating(.translation(dx: shift.x, dy: shift.y))
    return MenuFrame.Layer(frame: frame, transform: transform, opacity: amount.clamped(0, 1))
  }

  private func secondaryItems(at time: Double, shift: Point, lit: Choice?) -> [MenuFrame.Button] {
    guard let bar = presentation.secondaryBar else { return [] }
    let limit = phase == .closing ? max(openness.value(at: time), 0) : .infinity
    return presentation.secondaryItems.enumerated().map { index, item in
      let (frame, lift) = (presentation.secondaryFrame(index, in: bar), secondaryLifts[index].value(at: time))
      let lifted = Transform2D.scale(1 + Self.secondaryLiftScale * lift, around: frame.center)
        .concatenating(.translation(dx: 0, dy: -lift * frame.height / 4))
      let amount = secondaryOpenness[index].value(at: time).clamped(0, limit)
      return MenuFrame.Button(
        item: item, layer: layer(frame, from: anchor(of: bar), amount: amount, shift: shift, first: lifted),
        isHighlighted: lit == .secondary(index))
    }
  }

  private func row(_ index: Int, at time: Double, lit: Choice?) -> MenuFrame.Row? {
    let placed = rows[index].offsetBy(
      dx: menuFrame.x, dy: menuFrame.y - scrollOffset + rowShifts[index].value(at: time))
    guard placed.frame.intersection(menuFrame) != nil else { return nil }
    let swiped = placed.offsetBy(dx: -trailingSign * max(rowReveals[index].value(at: time), 0), dy: 0)
    let (left, right) =
      presentation.isMirrored ? (placed.frame.x, swiped.frame.x) : (swiped.frame.maxX, placed.frame.maxX)
    let uncovered = Rect(left: left, top: placed.frame.y, right: right, bottom: placed.frame.maxY)
    let actions = placed.actions.enumerated().compactMap { position, frame in
      frame.intersection(uncovered).map {
        MenuFrame.Button(
          item: placed.item.swipeActions[position],
          layer: MenuFrame.Layer(frame: $0, transform: Transform2D(), opacity: 1),
          isHighlighted: lit == .swipeAction(row: index, position))
      }
    }
    let isLifted = if case .reordering(index, _, _) = drag { true } else { false }
    return MenuFrame.Row(
      item: placed.item, frame: swiped.frame, title: swiped.title, modifiers: swiped.modifiers, key: swiped.key,
      isHighlighted: lit == .row(index), isLifted: isLifted, swipeActions: actions)
  }
}
