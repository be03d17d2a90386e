/// A view's requests, menus and responders all get a `MenuLink`, which there knows its place in a text.
extension MenuLink {
  /// A link is the same wherever in its text it has moved.
  private struct Subject: Hashable {
    var target: PageTarget?
    let textID: AnyHashable?
    let part: TextPart?
    let link: TextLink?
    let index: Int?

    static func == (first: Subject, second: Subject) -> Bool {
      first.target == second.target && first.textID == second.textID && first.part == second.part
    }

    func hash(into hasher: inout Hasher) {
      hasher.combine(textID)
      hasher.combine(part)
    }
  }

  /// - Parameter outline: In the view.
  init(_ target: PageTarget, in text: PageText?, outline: Outline) {
    let index = target.part.flatMap { text?.linkIndex(of: $0) }
    var link = index.flatMap { text?.layout.links[$0] }
    if let part = target.part, case .embed(.linkCard) = part, let text, text.has(part) {
      link = text.layout.text.embeds.linkCard?.link
    }
    let subject = Subject(target: target, textID: target.row?.id, part: target.part, link: link, index: index)
    self.init(id: subject, url: link?.url, outline: outline, isOnlyHeld: link == nil)
  }

  private var subject: Subject? { id.base as? Subject }

  var target: PageTarget? { subject?.target }
  /// False for a message, a selection or an area.
  var isLink: Bool { subject?.link != nil }

  /// The same without its row, so that a host which keeps it does not keep the message.
  var forHost: MenuLink {
    guard var subject else { return self }
    subject.target = nil
    var link = self
    link.id = subject
    return link
  }

  /// The link as its text has it. If no view made this, it is only the URL.
  public var link: TextLink { subject?.link ?? TextLink(standingFor: url) }
  /// The `id` of the text that it is in. If no view made this, it is its own `id`.
  public var textID: AnyHashable { subject?.textID ?? id }
  /// Its position among that text's links, or -1 for a message's link card.
  public var index: Int { subject?.index ?? -1 }
}
