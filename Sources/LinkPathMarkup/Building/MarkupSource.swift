/// Where markup comes from, which decides a little of what it means.
enum MarkupSource {
  case html
  case markdown
  /// The content of a status, whose classes and shortcodes apply.
  case mastodon(MastodonStatus)

  var status: MastodonStatus? { if case .mastodon(let status) = self { status } else { nil } }

  /// Mastodon's own style sheet keeps those of a paragraph.
  func keepsSpaces(in element: Element) -> Bool { element.keepsSpaces || element.name == "p" && status != nil }

  /// Whether a bare URL ends at the element's edges. In HTML it runs on through bold, which often marks a search match.
  func partsLinks(at element: Element) -> Bool {
    if case .markdown = self { return element.lineEnds == 0 }
    return element.name == "sup" || element.name == "sub" || element.name == "bdo"
  }
}
