/// The reader's place. Each of the host's scrolls stops a fling, and closes a menu if the page moves.
extension LinkView {
  /// Whether the view starts at the end, and stays there as messages come and grow, until the reader scrolls away.
  ///
  /// It waits for a press or a menu, and then glides after the end, unless the reader was selecting.
  public var followsEnd: Bool {
    get { controller.viewport.followsEnd }
    set { controller.viewport.followsEnd = newValue }
  }

  /// Whether the end shows, or is being followed.
  public var isAtEnd: Bool { controller.settled.viewport.isAtEnd }

  /// How far down the page is scrolled. It changes with what lies above the reader, and for messages that have not been
  /// laid out it is a guess. So remember a place by an id.
  public var scrollOffset: Double {
    get { controller.settled.viewport.offset }
    set { controller.menus.scroll { controller.viewport.scroll(to: newValue) } }
  }

  /// Puts a message at the top, or as near to that as the end allows. With a range, puts that in the middle instead,
  /// and shows what the token hides of it.
  ///
  /// - Throws: `invalidArgument` for an unknown id.
  public func scroll(to id: some Hashable, showing range: Range<String.Index>? = nil) throws(LinkPathError) {
    let row = try controller.page.row(AnyHashable(id))
    controller.menus.scroll {
      guard let range else {
        return controller.viewport.put(row, at: row.member.map { -$0.shown.origin.y } ?? 0)
      }
      let graphemes = row.content.graphemes.boundaries(range)
      if controller.page.text(of: row)?.layout.hidden?.overlaps(graphemes) == true {
        controller.page.showMore(behind: .token, of: row)
        controller.viewport.settle()
      }
      controller.window.reveal(.text(row, .selection(graphemes)), isCentred: true)
    }
  }

  /// Goes to the end, and with `followsEnd`, follows it again.
  public func scrollToEnd() { controller.menus.scroll(controller.viewport.scrollToEnd) }

  /// Where a message is in the view, or `nil` if it is more than the view's height out of sight.
  ///
  /// - Throws: `invalidArgument` for an unknown id.
  public func rect(of id: some Hashable) throws(LinkPathError) -> Rect? {
    let row = try controller.page.row(AnyHashable(id))
    let viewport = controller.settled.viewport
    let found =
      viewport.shown.first { $0.row === row } ?? viewport.texts(within: screen.size.height).first { $0.row === row }
    return found?.room
  }
}
