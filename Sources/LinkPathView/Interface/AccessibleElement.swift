/// Something in a view that can have the focus, as a screen reader needs to know it.
public struct AccessibleElement: Identifiable {
  /// What kind of thing it is.
  @nonexhaustive
  public enum Role: String, Hashable, Sendable {
    /// A link.
    case link
    /// A spoiler, a content warning or the truncation token, which shows more when it is activated.
    case button
    /// An item of the open menu.
    case menuItem
  }

  /// Stays the same while the element does. Give it to `LinkView.focus` or `activate`.
  public let id: AnyHashable
  /// What kind of thing it is.
  public let role: Role
  /// What to say for it. It never gives a covered text away.
  public let label: String
  /// Where it lies in the view. It may be scrolled out of sight.
  public let frame: Rect
  /// A point at which a tap would activate it.
  public let anchor: Point
  /// Whether it has the keyboard's focus, or is the menu's highlighted item.
  public let isFocused: Bool
  /// A link's target.
  public internal(set) var url: String?
  /// Whether it can be activated.
  public internal(set) var isEnabled: Bool = true
  /// Whether a menu item has a check mark, or `nil` if it never has one.
  public internal(set) var isChecked: Bool?
}

extension MenuFrame.OpenMenu {
  /// The card of its link, which says the warning and the real target.
  func card(of link: ViewLink, style: ViewStyle) -> AccessibleElement? {
    guard let address = LinkAddress(of: link.link) else { return nil }
    return AccessibleElement(
      id: link, role: .link, label: address.isDeceptive ? "\(style.words.deceptive) \(address.whole)" : address.whole,
      frame: preview.frame, anchor: preview.frame.center, isFocused: false, url: link.url)
  }

  var accessibleElements: [AccessibleElement] {
    func element(_ item: MenuItem, frame: Rect, isFocused: Bool) -> AccessibleElement {
      let label = [item.title, item.subtitle].compactMap(\.self).joined(separator: ", ")
      return AccessibleElement(
        id: item.id, role: .menuItem, label: label, frame: frame, anchor: frame.center, isFocused: isFocused,
        isEnabled: item.isEnabled, isChecked: item.isChecked)
    }
    func element(_ button: MenuFrame.Button) -> AccessibleElement {
      element(button.item, frame: button.layer.frame, isFocused: button.isHighlighted)
    }
    let shown = Dictionary(rows.map { ($0.item.id, $0) }) { first, _ in first }
    // A row that is scrolled away is given no height, at the panel's top.
    let away = Rect(x: panel.frame.x, y: panel.frame.y, width: panel.frame.width, height: 0)
    return secondaryItems.map(element)
      + items.flatMap { item in
        let row = shown[item.id]
        return [element(item, frame: row?.frame ?? away, isFocused: row?.isHighlighted ?? false)]
          + (row?.swipeActions.map(element) ?? [])
      }
  }
}

extension Page {
  func accessibleElements(focused: PageTarget?, scrollOffset: Double, style: ViewStyle) -> [AccessibleElement] {
    focusTargets.compactMap { target in
      guard let preview = preview(of: target, style: style.bubble), let frame = preview.bounds,
        let anchor = preview.anchor
      else { return nil }
      let link = if case .link(let link) = target { link } else { ViewLink?.none }
      return AccessibleElement(
        id: target, role: link == nil ? .button : .link, label: label(of: target, words: style.words),
        frame: frame.offsetBy(dx: 0, dy: -scrollOffset), anchor: Point(x: anchor.x, y: anchor.y - scrollOffset),
        isFocused: target == focused, url: link?.url)
    }
  }

  private func label(of target: PageTarget, words: ViewWords) -> String {
    switch target {
    case .link(let link): self[link.textID]?.layout.shownText(of: link.link) ?? ""
    case .contentWarning(let id): self[id]?.layout.text.contentWarning ?? words.spoiler
    case .spoiler: words.spoiler
    case .token, .selection: words.showMore
    }
  }
}
