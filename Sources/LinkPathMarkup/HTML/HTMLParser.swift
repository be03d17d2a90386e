internal import CHTMLParser

/// Runs libxml2 over HTML and feeds what it finds to an `ElementReader`.
final class HTMLParser {
  private static let initialization: Void = html_initialize()
  /// The `html` and `body` elements that the rewriter puts around everything.
  private static let wrappers: Int = 2

  private let reader: ElementReader
  private let closesElements: Bool
  private let edges: [CoverTags.Edge]
  private var depth: Int = 0
  private var isInEdge: Bool = false
  /// libxml2 hands text over in pieces, which could cut a shortcode in two.
  private var text: [UInt8] = []
  private var failure: LinkPathError?

  private init(reader: ElementReader, closesElements: Bool, edges: [CoverTags.Edge]) {
    self.reader = reader
    self.edges = edges
    self.closesElements = closesElements
  }

  /// - Parameter closesElements: False leaves them open, for a lone start tag in Markdown.
  /// - Parameter spoilersLast: Whether a spoiler that is never closed covers all that follows this HTML too.
  static func parse(
    _ html: some Collection<UInt8>, into reader: ElementReader, closesElements: Bool = true, spoilersLast: Bool = false
  ) throws(LinkPathError) {
    guard html.count <= Limits.documentBytes else { throw Limits.documentTooLarge }
    initialization
    // Taking them out spares a copy for each tag of a Markdown document.
    var covers = CoverTags()
    swap(&covers, &reader.coverTags)
    let rewritten = HTMLRewriter(html, covers: covers, spoilersLast: spoilersLast)
    let parser = HTMLParser(reader: reader, closesElements: closesElements, edges: rewritten.edges)
    reader.coverTags = rewritten.covers
    reader.warnings += rewritten.warnings
    let events = html_events(
      reader: Unmanaged.passUnretained(parser).toOpaque(),
      open: { HTMLParser.from($0).open(name: $1, attributes: $2) }, close: { HTMLParser.from($0).close() },
      text: { HTMLParser.from($0).text += UnsafeBufferPointer(start: $1, count: Int($2)) })
    html_parse(rewritten.output, Int32(rewritten.output.count), events)
    parser.attempt {}
    if let failure = parser.failure { throw failure }
  }

  private static func from(_ pointer: UnsafeMutableRawPointer?) -> HTMLParser {
    Unmanaged.fromOpaque(pointer.unsafelyUnwrapped).takeUnretainedValue()
  }

  private func open(name: UnsafePointer<UInt8>?, attributes: UnsafePointer<UnsafePointer<UInt8>?>?) -> Bool {
    depth += 1
    guard depth > Self.wrappers, let name else { return true }
    var element = Element(String(cString: name))
    var pair = attributes
    while let key = pair?[0] {
      element.attributes[String(cString: key)] = pair?[1].map { String(cString: $0) } ?? ""
      pair = pair?.advanced(by: 2)
    }
    isInEdge = element.name == HTMLRewriter.edgeName
    if isInEdge, let number = element.attributes["value"].flatMap({ Int($0) }), edges.indices.contains(number) {
      attempt { reader.add(edges[number]) }
    } else {
      attempt { () throws(LinkPathError) in try reader.open(element) }
    }
    return failure == nil
  }

  private func close() {
    attempt { if depth > Self.wrappers, closesElements, !isInEdge { reader.close() } }
    isInEdge = false
    depth -= 1
  }

  /// Hands over the waiting text and then takes `step`. Errors cannot pass through C, so the first is kept.
  private func attempt(_ step: () throws(LinkPathError) -> Void) {
    guard failure == nil else { return }
    do {
      try reader.add(text)
      text.removeAll(keepingCapacity: true)
      try step()
    } catch {
      failure = error
    }
  }
}

extension AttributedText {
  /// Reads HTML, whole or a fragment. Broken markup is read as well as it can be, and nothing is fetched.
  ///
  /// White space collapses, blocks and tables keep their structure, an image stands as its alt text, and scripts, styles and hidden
  /// elements are left out.
  ///
  /// - Throws: `limitExceeded` past 16 MiB, 100,000 cells or elements nested 256 deep.
  public init(html: String) throws(LinkPathError) { try self.init(html: html, imageSizes: [:]) }

  /// Reads HTML, with a box for each image whose `src` is one of these.
  public init(html: String, imageSizes: [String: AttachmentBox]) throws(LinkPathError) {
    try self.init(html: html, imagesOf: MarkdownOptions(imageSizes: imageSizes))
  }

  package init(html: String, imagesOf options: MarkdownOptions) throws(LinkPathError) {
    let reader = ElementReader(.html)
    reader.imageBox = options.imageBox
    try HTMLParser.parse(html.utf8, into: reader)
    self = try reader.finish()
  }
}
