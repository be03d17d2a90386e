/// Something on the page that answers to a press.
enum PageTarget: Hashable {
  case link(ViewLink)
  case spoiler(textID: AnyHashable, graphemes: Range<Int>)
  case contentWarning(textID: AnyHashable)
  case token(textID: AnyHashable)
  /// One text's share of the selection.
  case selection(textID: AnyHashable, graphemes: Range<Int>)

  var textID: AnyHashable {
    switch self {
    case .link(let link): link.textID
    case .spoiler(let id, _), .contentWarning(let id), .token(let id), .selection(let id, _): id
    }
  }

  /// What lifts when its menu opens, if it has one.
  var liftedGraphemes: Range<Int>? {
    switch self {
    case .link(let link): link.link.graphemes
    case .selection(_, let graphemes): graphemes
    default: nil
    }
  }
}
