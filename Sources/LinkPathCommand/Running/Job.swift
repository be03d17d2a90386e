import LinkPathDocuments
import LinkPathFonts
import LinkPathHyphenation
import LinkPathJSON
import LinkPathMarkup
import LinkPathSystemFonts

/// Answers documents as the command asks.
final class Job: Sendable {
  let invocation: Invocation
  let engine: LayoutEngine
  let resolver: OptionResolver<Settings>
  let images: ImageFiles?
  private let format: InputFormat
  private let service: SocialPost.Service?

  init(_ invocation: Invocation) throws(LinkPathError) {
    var fonts = try FontCollection(paths: invocation.options.fontPaths).fallingBack(to: .separatelyBundled())
      .fallingBack(to: FontCollection(paths: invocation.options.fallbackFontPaths))
    if invocation.options.usesSystemFonts { fonts = fonts.fallingBack(to: .system) }
    self.invocation = invocation
    var engine =
      invocation.options.usesSystemHyphens
      ? LayoutEngine(fonts: fonts, hyphenator: SystemHyphenator()) : LayoutEngine(fonts: fonts)
    engine.limits = invocation.options.limits
    self.engine = engine
    let images =
      if let list = invocation.options.imageList { try ImageFiles(listedIn: list) } else { nil as ImageFiles? }
    var resolver = invocation.documents
    if let images { resolver.base.imageSize = images.size }
    resolver.base.picture.page = invocation.options.page
    self.images = images
    self.resolver = resolver
    format = invocation.inputFormat
    service = SocialPost.Service(rawValue: format.rawValue)
  }

  /// Reads one input, or one line of it.
  func json(from bytes: UnsafeBufferPointer<UInt8>) throws(LinkPathError) -> JSONValue {
    let json = try format.json(from: bytes, isExact: invocation.options.text != nil)
    guard invocation.command == .wrap, let list = json.array, list.first?["rects"] == nil else { return json }
    return .object([.init("rects", json)])
  }

  /// Answers a document, or a collection of them.
  func answer(entriesOf json: JSONValue, at origin: Origin, into answers: inout Answers) {
    guard let entries = SocialPost.entries(in: json) else { return answer(json, at: origin, into: &answers) }
    if invocation.command == .render, entries.count > 1, !invocation.takesManyPictures {
      return answers.fail(Self.unnumberedPictures, id: nil, at: origin)
    }
    if answers.printsJSON { answers.json.open("[") }
    for (position, entry) in entries.enumerated() {
      answer(entry, at: Origin(line: origin.line, index: origin.index, entry: position), into: &answers)
    }
    if answers.printsJSON { answers.json.close("]") }
  }

  private func answer(_ json: JSONValue, at origin: Origin, into answers: inout Answers) {
    do {
      switch invocation.command {
      case .links: try report(json, detail: .links, at: origin, into: &answers)
      case .hit: try report(json, detail: .hits, at: origin, into: &answers)
      case .layout: try report(json, detail: .runs, at: origin, into: &answers)
      case .render: try render(json, at: origin, into: &answers)
      case .wrap:
        let document = try RectsDocument(json, resolver: resolver)
        try answers.warn(document.warnings, at: origin)
        answers.add(at: origin, members: { $0.members(of: document) }, lines: { $0(document.preview.readableLines()) })
      case .place:
        let result = try PlacementResult(json, resolver: invocation.placements)
        try answers.warn(result.warnings, at: origin)
        answers.add(at: origin, members: result.write, lines: { $0(result.readableLines) })
      }
    } catch {
      answers.fail(error, id: (json["id"] ?? json["message_id"] ?? json["uri"]).map(SpanID.init(json:)), at: origin)
    }
  }

  func document(from json: JSONValue) throws(LinkPathError) -> LayoutDocument {
    if let service {
      try LayoutDocument(post: json, from: service, resolver: resolver)
    } else {
      try LayoutDocument(json, resolver: resolver)
    }
  }

  private func report(_ json: JSONValue, detail: LayoutResult.Detail, at origin: Origin, into answers: inout Answers)
    throws(LinkPathError)
  {
    let document = try document(from: json)
    let layout = try document.layout(with: engine)
    let result = try LayoutResult(document, layout, detail: detail)
    guard detail != .hits || !result.document.settings.points.isEmpty || json["points"] != nil else {
      throw LinkPathError(.invalidOption, "hit needs a point: give --at X,Y, or \"points\" in the document")
    }
    try answers.warn(result.warnings, at: origin)
    answers.add(at: origin, members: { $0.members(of: result) }, lines: result.writeReadableLines)
  }
}
