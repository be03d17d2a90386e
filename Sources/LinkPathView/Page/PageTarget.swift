/// Something in a text. All but a heading and a selection stay the same through edits around them.
enum TextPart: Hashable {
  case link(Likeness)
  case spoiler(Likeness)
  case contentWarning(String)
  case token
  case embed(EmbedPart)
  /// By its position among the blocks.
  case heading(Int)
  /// A line's share of the selection.
  case selection(Range<Int>)
  case whole
}

/// Something on the page that answers to a press, or that a screen reader can go to.
enum PageTarget: Hashable {
  case text(Row, TextPart)
  case area(id: AnyHashable)

  /// The text that it is part of.
  var row: Row? { if case .text(let row, _) = self { row } else { nil } }
  var part: TextPart? { if case .text(_, let part) = self { part } else { nil } }
  var isEmbed: Bool { if case .embed = part { true } else { false } }
  var isSelection: Bool { if case .selection = part { true } else { false } }

  var isLink: Bool {
    switch part {
    case .link, .embed(.linkCard): true
    default: false
    }
  }

  /// Whether a tap on it shows more of its text.
  var isCover: Bool {
    switch part {
    case .spoiler, .contentWarning, .token, .embed(.cover): true
    default: false
    }
  }

  /// Whether its menu opens over the page as that is, with nothing dimmed or moved.
  var hasPlainMenu: Bool { isSelection || part == nil }
}
