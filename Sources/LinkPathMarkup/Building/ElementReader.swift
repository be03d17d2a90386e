/// Turns a stream of elements and text into attributed text. HTML, Markdown and Mastodon all come through here.
final class ElementReader {
  /// What an open element hands down to its content, and what must be undone when it closes.
  private struct Frame {
    var isHidden: Bool = false
    var keepsSpaces: Bool = false
    var isCode: Bool = false
    var isSpoiler: Bool = false
    var isInImage: Bool = false
    var isInAnnotation: Bool = false
    var indent: Double = 0
    var listDepth: Int = 0
    var own: Own = Own()
  }

  private struct Own {
    var span: Int?
    var isLink: Bool = false
    var holdsImage: Bool = false
    var partsLinks: Bool = false
    var isBox: Bool = false
    var isRuby: Bool = false
    var isAnnotation: Bool = false
    /// For an image, where its description starts.
    var descriptionStart: Int?
    var block: BlockRole.Kind?
    var lineEnds: Int = 0
    var suffix: String = ""
    var counter: ListCounter?
  }

  private static let mostWarnings: Int = 8

  private let source: MarkupSource
  private let status: MastodonStatus?
  private var builder: TextBuilder = TextBuilder()
  private var elementCount: Int = 0
  private var frames: [Frame] = [Frame()]
  private var budget: TargetBudget = TargetBudget()
  /// The open `<ruby>` elements, the innermost last.
  private var rubies: [RubyReader] = []
  private var baseURL: String?
  private var imageLinksDropped: Int = 0
  private var covers: CoverSpans = CoverSpans()
  var coverTags: CoverTags = CoverTags()
  var warnings: [LinkPathWarning] = []
  /// The box for an image's URL, if the caller knows its size.
  var imageBox: (String) -> AttachmentBox? = { _ in nil }

  init(_ source: MarkupSource) {
    self.source = source
    status = if case .mastodon(let status) = source { status } else { nil }
  }

  var depth: Int { frames.count - 1 }
  private var top: Frame {
    get { frames[depth] }
    set { frames[depth] = newValue }
  }

  func open(_ element: Element) throws(LinkPathError) {
    guard depth < Limits.nesting else { throw Limits.nestedTooDeeply("markup") }
    try countElement()
    var frame = top
    frame.own = Own()
    frame.isHidden = frame.isHidden || element.isHidden || status?.hides(element) == true
    frame.isSpoiler = frame.isSpoiler || element.isSpoiler
    frames.append(frame)
    guard !frame.isHidden, !opensAnnotation(element) else { return }

    var span = element.span
    span.style = element.style
    var role = element.blockRole
    if role?.kind == .row && builder.blocks.container != .table
      || role?.kind == .cell && builder.blocks.container != .row
    {
      role = nil
    }
    var marker: String?
    top.own.lineEnds = element.lineEnds
    top.own.partsLinks = source.partsLinks(at: element)
    if top.own.partsLinks { builder.addDetectionBarrier() }
    switch element.name {
    case "a" where span.link == nil: span.link = try beginLink(element)
    case "base": baseURL = baseURL ?? element.attributes["href"]
    case "br": builder.breakLine()
    case "img":
      top.isInImage = true
      top.own.descriptionStart = builder.position
      span.attachment = frames[depth - 1].isInImage ? nil : element.attributes["src"].flatMap(imageBox)
      try budget.spend(span.attachment?.url?.utf8.count ?? 0)
      top.own.isBox = span.attachment != nil
      if let link = frames.lastIndex(where: \.own.isLink) { frames[link].own.holdsImage = true }
    case "td" where role == nil, "th" where role == nil: builder.append(collapsing: " ".utf8)
    case "pre": top.keepsSpaces = true
    case "p" where status != nil: top.keepsSpaces = true  // Mastodon's own style sheet does.
    case "ul", "ol": beginList(element)
    case "li":
      marker = beginItem(element)
      role?.markerLength = marker?.count ?? 0
    case "input" where element.attributes["type"] == "checkbox": markTask(isDone: element.attributes["checked"] != nil)
    case "code": builder.blocks.update(.code) { $0.language = $0.language ?? element.codeLanguage }
    case "dd":
      top.indent += 1
      span.paragraph = .indented(ems: top.indent)
    default: break
    }
    if let direction = element.direction, element.lineEnds > 0 {
      span.paragraph = span.paragraph ?? ParagraphStyle()
      span.paragraph?.direction = direction
    } else {
      span.isolate = element.direction
    }
    if status != nil, element.hasClass("ellipsis") { top.own.suffix = "…" }
    top.isCode = top.isCode || span.style.isCode == true
    builder.separate(by: top.own.lineEnds)
    top.own.block = role?.kind
    if let role { if role.kind == .cell { try builder.beginCell(role) } else { try builder.blocks.begin(role) } }
    if let anchor = element.anchor { builder.addAnchor(anchor) }
    if span != TextSpan(start: 0, end: 0) { top.own.span = builder.begin(span) }
    if let marker { builder.append(marker: marker) }
    if element.name == "img" { builder.append(collapsing: (element.attributes["alt"] ?? "").utf8) }
  }

  /// Whether an element is a ruby's annotation or inside one, where only its text counts.
  private func opensAnnotation(_ element: Element) -> Bool {
    // A parser that does not know `<rb>` leaves it inside an `<rt>` that has no end tag.
    if element.name == "rb" { top.isInAnnotation = false }
    guard !top.isInAnnotation else { return true }
    if element.name == "ruby" {
      top.own.isRuby = true
      rubies.append(RubyReader(in: &builder))
    } else if element.name == "rt", !rubies.isEmpty, rubies[rubies.count - 1].beginAnnotation(in: &builder) {
      top.isInAnnotation = true
      top.own.isAnnotation = true
    }
    return top.isInAnnotation
  }

  /// Makes the item that has just begun a task. Its box is spelled out in the marker, so that a copy keeps it.
  func markTask(isDone: Bool) {
    guard builder.isAfterMarker else { return }
    let box = isDone ? "[x] " : "[ ] "
    var isNew = false
    builder.blocks.update(.item) { role in
      isNew = role.isChecked == nil
      guard isNew else { return }
      role.isChecked = isDone
      role.markerLength += box.count
    }
    guard isNew else { return }
    // The letter in the box must not decide the item's direction.
    let isolate = builder.begin(TextSpan(start: 0, end: 0, isolate: .leftToRight))
    builder.append(marker: String(box.dropLast()))
    builder.end(isolate)
    builder.append(marker: " ")
  }

  func close() {
    guard depth > 0 else { return }
    let own = frames.removeLast().own
    if own.isAnnotation { rubies.last?.endAnnotation(in: &builder) }
    if own.isRuby { rubies.removeLast().end(in: &builder) }
    builder.append(verbatim: own.suffix.utf8)
    if own.partsLinks || own.descriptionStart != nil { builder.addDetectionBarrier(from: own.descriptionStart) }
    // An image with no description still needs a grapheme to stand in for.
    if own.isBox, let span = own.span, !builder.hasText(in: span) { builder.append(verbatim: "\u{FFFC}".utf8) }
    if own.block == .item { builder.leaveMarker() }
    if own.block == .cell { builder.endCell() }
    builder.separate(by: own.lineEnds)
    if own.block != nil { builder.blocks.end(at: builder.position) }
    guard let span = own.span else { return }
    if own.holdsImage, !builder.hasText(in: span) { imageLinksDropped += 1 }
    builder.end(span)
  }

  func close(toDepth wanted: Int) { while depth > wanted { close() } }

  func within(_ element: Element, _ read: () throws(LinkPathError) -> Void) throws(LinkPathError) {
    try open(element)
    try read()
    close()
  }

  func add(_ edge: CoverTags.Edge) { covers.add(edge, to: &builder) }

  func add(_ text: some Collection<UInt8>, keepingSpaces: Bool = false) throws(LinkPathError) {
    guard !top.isHidden else { return }
    guard !top.isInAnnotation else {
      if !text.isEmpty, let base = rubies.last?.annotated {
        if top.isSpoiler { builder.makeSpoiler(base) } else { covers.addAnnotation(of: base) }
      }
      return rubies[rubies.count - 1].add(text)
    }
    func append(_ piece: some Collection<UInt8>) {
      if keepingSpaces || top.keepsSpaces { builder.append(verbatim: piece) } else { builder.append(collapsing: piece) }
    }
    var rest = text[...]
    while !top.isCode, let (range, code, url) = status?.firstEmoji(in: rest) {
      try countElement()
      try budget.spend(url?.utf8.count ?? 0)
      append(rest[..<range.lowerBound])
      let span = builder.begin(TextSpan(start: 0, end: 0, attachment: .emoji(url: url), id: SpanID(code)))
      append(rest[range])
      builder.end(span)
      rest = rest[range.upperBound...]
    }
    append(rest)
  }

  func finish() throws(LinkPathError) -> AttributedText {
    close(toDepth: 0)
    covers.finish(in: &builder)
    var text = try builder.finish().resolvingLinks(with: LinkResolver(baseURL: baseURL)).droppingUnsafeLinks()
    text.warnings += warnings.prefix(Self.mostWarnings)
    if imageLinksDropped > 0 {
      let message =
        "links that hold only an image with no alt text are empty, and were dropped (\(imageLinksDropped) in all)"
      text.warnings.append(LinkPathWarning(.badRange, message))
    }
    return text
  }

  private func countElement() throws(LinkPathError) {
    elementCount += 1
    guard elementCount <= Limits.elements else { throw Limits.tooMany("elements", limit: Limits.elements) }
  }

  /// As in browsers, a link that starts inside another ends that one.
  private func beginLink(_ element: Element) throws(LinkPathError) -> LinkTarget? {
    guard let href = element.attributes["href"], !top.isInImage else { return nil }
    try budget.spend(href.utf8.count)
    if let outer = frames.lastIndex(where: \.own.isLink), let span = frames[outer].own.span {
      builder.end(span)
      (frames[outer].own.span, frames[outer].own.isLink) = (nil, false)
    }
    top.own.isLink = true
    // Browsers ignore spaces around a target, and tabs and line ends anywhere in it.
    var url = href.utf8.filter { $0 == UInt8(ascii: " ") || !$0.isHTMLSpace }.drop(while: \.isHTMLSpace)
    while url.last?.isHTMLSpace == true { url.removeLast() }
    return LinkTarget(url: String(decoding: url, as: UTF8.self), kind: status?.kind(of: element))
  }

  private func beginList(_ element: Element) {
    if top.listDepth == 0 { top.own.lineEnds = 2 }
    top.listDepth += 1
    if element.name == "ol" { top.own.counter = ListCounter(of: element) }
  }

  private func beginItem(_ element: Element) -> String {
    builder.leaveMarker()
    return frames[depth - 1].own.counter?.marker(of: element) ?? "• "
  }
}

extension ParagraphStyle {
  static func indented(ems: Double) -> ParagraphStyle {
    var style = ParagraphStyle(indent: ems)
    style.unit = .em
    return style
  }
}
