/// Something on the page that answers to a press.
enum PageTarget: Hashable {
  case link(ViewLink)
  case spoiler(textID: AnyHashable, graphemes: Range<Int>)
  case contentWarning(textID: AnyHashable)
  case token(textID: AnyHashable)
  /// A line's share of the selection.
  case selection(textID: AnyHashable, graphemes: Range<Int>)
  /// A whole text.
  case message(textID: AnyHashable)
  case area(id: AnyHashable)

  /// The text that it is part of.
  var textID: AnyHashable? {
    switch self {
    case .link(let link): link.textID
    case .spoiler(let id, _), .contentWarning(let id), .token(let id), .selection(let id, _), .message(let id): id
    case .area: nil
    }
  }

  var link: ViewLink? { if case .link(let link) = self { link } else { nil } }

  /// Whether a tap on it shows more of its text. All others have a menu.
  var isCover: Bool {
    switch self {
    case .spoiler, .contentWarning, .token: true
    case .link, .selection, .message, .area: false
    }
  }

  /// Whether its menu opens over the page as that is, with nothing dimmed or moved.
  var hasPlainMenu: Bool {
    switch self {
    case .selection, .area: true
    default: false
    }
  }
}

extension MenuLink {
  /// - Parameter outline: In the view.
  init(_ target: PageTarget, outline: Outline) {
    self.init(id: target, url: target.link?.url, outline: outline)
    isOnlyHeld = target.link == nil
  }

  var target: PageTarget? { id.base as? PageTarget }
}
