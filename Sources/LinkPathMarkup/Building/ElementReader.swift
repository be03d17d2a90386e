/// Turns a stream of elements and text into attributed text. HTML, Markdown and Mastodon all come through here.
final class ElementReader {
  /// What an open element hands down to its content.
  private struct Context {
    var isHidden: Bool = false
    var keepsSpaces: Bool = false
    var isCode: Bool = false
    var isSpoiler: Bool = false
    var isInImage: Bool = false
    var isInAnnotation: Bool = false
    var isInQuotation: Bool = false
    var indent: Double = 0
    var language: String?
  }

  /// What must be done when an element closes.
  private enum Ending {
    case span(Int)
    case link
    /// Its description starts at `start`, and its span is an attachment if it has a box.
    case image(start: Int, box: Int?)
    case block(BlockRole.Kind?, lineEnds: Int)
    case list
    case rowGroup
    case ruby
    case suffix(String)
    case detectionBarrier
  }

  private static let mostWarnings: Int = 8
  /// In ems, for definitions inside definitions.
  private static let deepestIndent: Double = 8

  private let source: MarkupSource
  private let options: HTMLOptions
  private var builder: TextBuilder = TextBuilder()
  private var links: LinkReader = LinkReader()
  private var lists: ListReader = ListReader()
  /// The open `<ruby>` elements, the innermost last.
  private var rubies: [RubyReader] = []
  private var context: Context = Context()
  private var endings: [Ending] = []
  /// For each open element, the context around it and where its endings start.
  private var frames: [(outer: Context, firstEnding: Int)] = []
  private var elementCount: Int = 0
  private var cover: Int?
  var warnings: [LinkPathWarning] = []

  init(_ source: MarkupSource, options: HTMLOptions = HTMLOptions()) {
    self.source = source
    self.options = options
  }

  var isHidden: Bool { context.isHidden }

  /// Whether what is read from now on is a spoiler. It need not nest with the elements.
  var isCovered: Bool {
    get { cover != nil }
    set {
      if newValue, cover == nil { cover = builder.begin(TextSpan(0..<0, style: TextStyle().with(\.isSpoiler, true))) }
      if !newValue, let ended = cover.take() { builder.end(ended) }
    }
  }

  func open(_ element: Element) throws(LinkPathError) {
    guard frames.count < Limits.nesting else { throw Limits.nestedTooDeeply("markup") }
    try countElement()
    frames.append((context, endings.count))
    context.isHidden = context.isHidden || element.isHidden || source.status?.hides(element) == true
    context.isSpoiler = context.isSpoiler || element.isSpoiler
    if !context.isHidden, !context.isInAnnotation { openRuby(element) }
    guard !context.isHidden, !context.isInAnnotation else { return }

    let marker = element.name == "li" ? lists.marker(of: element) : nil
    try openBlock(element, markerLength: marker?.count ?? 0)
    if let anchor = element.anchor { builder.addAnchor(anchor) }
    openSpan(element)
    if let marker { builder.append(marker: marker) }
    try openContent(element)
  }

  func close() {
    guard let (outer, firstEnding) = frames.last else { return }
    while endings.count > firstEnding { finish(endings.removeLast()) }
    context = outer
    frames.removeLast()
  }

  func within(_ element: Element, _ read: () throws(LinkPathError) -> Void) throws(LinkPathError) {
    try open(element)
    try read()
    close()
  }

  func add(_ text: some Collection<UInt8>, keepingSpaces: Bool = false) throws(LinkPathError) {
    guard !context.isHidden else { return }
    guard !context.isInAnnotation else {
      return rubies[rubies.count - 1].add(text, isCovered: context.isSpoiler || isCovered, in: &builder)
    }
    func append(_ piece: some Collection<UInt8>) {
      if keepingSpaces || context.keepsSpaces {
        builder.append(verbatim: piece)
      } else {
        builder.append(collapsing: piece)
      }
    }
    var rest = text[...]
    while !context.isCode, let (range, code, url) = source.status?.firstEmoji(in: rest) {
      try countElement()
      try links.addImage(url: url)
      append(rest[..<range.lowerBound])
      let span = builder.begin(TextSpan(start: 0, end: 0, attachment: .emoji(url: url), id: SpanID(code)))
      append(rest[range])
      builder.end(span)
      rest = rest[range.upperBound...]
    }
    append(rest)
  }

  func finish() throws(LinkPathError) -> AttributedText {
    while !frames.isEmpty { close() }
    isCovered = false
    var text = try links.finish(builder.finish())
    text.warnings += warnings.prefix(Self.mostWarnings)
    return text
  }

  private func countElement() throws(LinkPathError) {
    elementCount += 1
    guard elementCount <= Limits.elements else { throw Limits.tooMany("elements", limit: Limits.elements) }
  }

  // MARK: What an element starts

  /// Inside an annotation only text counts.
  private func openRuby(_ element: Element) {
    if element.name == "ruby" {
      rubies.append(RubyReader(in: &builder))
      endings.append(.ruby)
    } else if element.name == "rt", !rubies.isEmpty {
      context.isInAnnotation = rubies[rubies.count - 1].beginAnnotation(in: &builder)
    }
  }

  private func openBlock(_ element: Element, markerLength: Int) throws(LinkPathError) {
    if ["thead", "tbody", "tfoot"].contains(element.name) { endings.append(.rowGroup) }
    guard var role = element.blockRole else { return }
    role.markerLength = markerLength
    let lineEnds = role.kind == .list && !lists.isInList ? 2 : element.lineEnds
    if role.kind == .list {
      lists.begin(element)
      endings.append(.list)
    }
    if role.kind == .item { builder.leaveMarker() }
    builder.separate(by: lineEnds)
    let isAdmitted = builder.blocks.admits(role.kind)
    endings.append(.block(isAdmitted ? role.kind : nil, lineEnds: lineEnds))
    guard isAdmitted else { return builder.append(collapsing: " ".utf8) }
    if role.kind == .cell { try builder.beginCell(role) } else { try builder.blocks.begin(role) }
  }

  private func openSpan(_ element: Element) {
    if source.partsLinks(at: element) {
      builder.addDetectionBarrier()
      endings.append(.detectionBarrier)
    }
    var span = element.span
    span.style = element.style
    if element.name == "dd" {
      context.indent = min(context.indent + 1, Self.deepestIndent)
      span.paragraph = ParagraphStyle(indent: context.indent)
      span.paragraph?.unit = .em
    }
    if let direction = element.direction, element.holdsParagraphs {
      span.paragraph = span.paragraph ?? ParagraphStyle()
      span.paragraph?.direction = direction
    } else {
      span.isolate = element.direction
      span.overridesDirection = element.name == "bdo" && span.isolate != nil
    }
    context.isCode = context.isCode || span.style.isCode == true
    context.language = span.style.language ?? context.language
    context.keepsSpaces = context.keepsSpaces || source.keepsSpaces(in: element)
    if span != TextSpan(start: 0, end: 0) { endings.append(.span(builder.begin(span))) }
  }

  private func openContent(_ element: Element) throws(LinkPathError) {
    if source.status != nil, element.hasClass("ellipsis") { endings.append(.suffix("…")) }
    switch element.name {
    case "a": try openLink(element)
    case "img": try openImage(element)
    case "q": openQuotation()
    case "base": links.baseURL = links.baseURL ?? element.attributes["href"]
    case "br": builder.breakLine()
    case "wbr": builder.append(verbatim: "\u{200B}".utf8)
    case "input" where element.attributes["type"]?.lowercased() == "checkbox":
      ListReader.markTask(isDone: element.attributes["checked"] != nil, in: &builder)
    case "code": builder.blocks.update(.code) { $0.language = $0.language ?? element.codeLanguage }
    default: break
    }
  }

  private func openLink(_ element: Element) throws(LinkPathError) {
    guard let href = element.attributes["href"], !context.isInImage else { return }
    try links.begin(href: href, kind: source.status?.kind(of: element), depth: frames.count, in: &builder)
    endings.append(.link)
  }

  private func openImage(_ element: Element) throws(LinkPathError) {
    let box = context.isInImage ? nil : element.attributes["src"].flatMap(options.imageBox)
    context.isInImage = true
    try links.addImage(url: box?.url)
    let span = box.map { builder.begin(TextSpan(start: 0, end: 0, attachment: $0)) }
    endings.append(.image(start: builder.position, box: span))
    builder.append(collapsing: (element.attributes["alt"] ?? "").utf8)
  }

  private func openQuotation() {
    let marks = UnicodeData.quotationMarks(in: context.language ?? "en", areInner: context.isInQuotation)
    context.isInQuotation = true
    builder.append(verbatim: marks.opening.utf8)
    endings.append(.suffix(marks.closing))
  }

  // MARK: What it ends

  private func finish(_ ending: Ending) {
    switch ending {
    case .span(let span): builder.end(span)
    case .link: links.end(depth: frames.count, in: &builder)
    case .image(let start, let box):
      builder.addDetectionBarrier(from: start)
      // An image with no description still needs a grapheme to stand in for.
      if let box, !builder.hasText(in: box) { builder.append(verbatim: "\u{FFFC}".utf8) }
      if let box { builder.end(box) }
    case .block(let kind, let lineEnds):
      if kind == .item { builder.leaveMarker() }
      if kind == .cell { builder.endCell() }
      builder.separate(by: lineEnds)
      if kind != nil { builder.blocks.end(at: builder.position) }
    case .list: lists.end()
    case .rowGroup: builder.blocks.endRowGroup()
    case .ruby: rubies.removeLast().end(in: &builder)
    case .suffix(let suffix): builder.append(verbatim: suffix.utf8)
    case .detectionBarrier: builder.addDetectionBarrier()
    }
  }
}
