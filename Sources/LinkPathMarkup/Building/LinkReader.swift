/// Reads the links of a document, and its base URL.
struct LinkReader {
  private struct Link {
    let span: Int
    /// How deep its element lies.
    let depth: Int
    var holdsImage: Bool = false
  }

  var baseURL: String?
  private var budget: TargetBudget = TargetBudget()
  private var open: Link?
  private var emptyImageLinks: Int = 0

  /// As in browsers, a link that starts inside another ends that one.
  mutating func begin(href: String, kind: LinkKind?, depth: Int, in builder: inout TextBuilder) throws(LinkPathError) {
    try budget.spend(href.utf8.count)
    if let open { builder.end(open.span) }
    // Browsers ignore spaces around a target, and tabs and line ends anywhere in it.
    var url = href.utf8.filter { $0 == UInt8(ascii: " ") || !$0.isHTMLSpace }.drop(while: \.isHTMLSpace)
    while url.last?.isHTMLSpace == true { url.removeLast() }
    let target = LinkTarget(url: String(decoding: url, as: UTF8.self), kind: kind)
    open = Link(span: builder.begin(TextSpan(start: 0, end: 0, link: target)), depth: depth)
  }

  mutating func addImage(url: String?) throws(LinkPathError) {
    try budget.spend(url?.utf8.count ?? 0)
    open?.holdsImage = true
  }

  mutating func end(depth: Int, in builder: inout TextBuilder) {
    guard let link = open, link.depth == depth else { return }
    if link.holdsImage, !builder.hasText(in: link.span) { emptyImageLinks += 1 }
    builder.end(link.span)
    open = nil
  }

  func finish(_ read: AttributedText) throws(LinkPathError) -> AttributedText {
    var text = try read.resolvingLinks(with: LinkResolver(baseURL: baseURL)).droppingUnsafeLinks()
    guard emptyImageLinks > 0 else { return text }
    let message =
      "links that hold only an image with no alt text are empty, and were dropped (\(emptyImageLinks) in all)"
    text.warnings.append(LinkPathWarning(.badRange, message))
    return text
  }
}
