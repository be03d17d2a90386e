/// Something in a view, as a screen reader needs to know it.
public struct AccessibleElement: Identifiable {
  /// What kind of thing it is.
  @nonexhaustive
  public enum Role: String, Hashable, Sendable {
    /// A link.
    case link
    /// One of the host's areas; a post's photo or quote; or a spoiler, a content warning or the truncation token, which shows more.
    case button
    /// An item of the open menu.
    case menuItem
    /// A whole text, or a poll's answer. Where messages lift, activating the first opens its menu.
    case text
    /// A heading in a text.
    case heading
  }

  /// Stays the same while the element does. Give it to `LinkView.focus` or `activate`.
  public let id: AnyHashable
  /// What kind of thing it is.
  public let role: Role
  /// What to say for it. It never gives a covered text away.
  public let label: String
  /// Where it lies in the view. It may be scrolled out of sight.
  public let frame: Rect
  /// A point on it. A text's lies off its links.
  public let anchor: Point
  /// Whether it has the keyboard's focus, or is the menu's highlighted item.
  public let isFocused: Bool
  /// The `id` of the text that it is in, or scrolls with.
  public internal(set) var textID: AnyHashable?
  /// A link's target.
  public internal(set) var url: String?
  /// For a heading, a link or a button in a text, its place in that text's label. A spoiler's is empty.
  public internal(set) var range: Range<String.Index>?
  /// A heading's level, from 1 to 6.
  public internal(set) var level: Int?
  /// The label that `range` is in.
  package internal(set) var textLabel: String = ""
  /// Whether it can be activated.
  public internal(set) var isEnabled: Bool = true
  /// Whether a menu item has a check mark, or `nil` if it never has one.
  public internal(set) var isChecked: Bool?
}

/// The `id` of an open card, which is not that of its link on the page.
struct LinkCardID: Hashable {
  let target: PageTarget?
}

extension MenuFrame.OpenMenu {
  /// The card of its link, which says the warning and the real target.
  func card(of link: MenuLink, style: ViewStyle) -> AccessibleElement? {
    guard let address = LinkAddress(of: link.link) else { return nil }
    return AccessibleElement(
      id: LinkCardID(target: self.link.target), role: .link,
      label: address.isDeceptive ? "\(style.words.deceptive) \(address.whole)" : address.whole,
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
