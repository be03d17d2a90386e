import LinkPathDocuments
import LinkPathJSON
import LinkPathMarkup

/// The input of `wrap`, rects from another engine, and their paths.
struct RectsDocument {
  let id: SpanID?
  let settings: Settings
  let preview: LinkPreview
  let frames: [Outline]?
  let warnings: [LinkPathWarning]

  /// - Parameter json: A document, or just its list of rects.
  init(_ json: JSONValue, resolver: OptionResolver<Settings>) throws(LinkPathError) {
    var unknown = UnknownKeys()
    settings =
      json.isArray ? resolver.base : try resolver.resolve(json, contentKeys: ["rects", "id"], unknown: &unknown)
    id = json["id"].map(SpanID.init(json:))
    warnings = unknown.warnings
    guard let list = json.isArray ? json : json["rects"] else {
      throw LinkPathError(.invalidDocument, "the document needs \"rects\", each [x, y, width, height]")
    }
    let rects: [Rect]
    do { rects = try list.asList { rect throws(LinkPathError) in try rect.asRect() } } catch {
      throw LinkPathError(.invalidDocument, "rects: \(error.message)")
    }
    preview = try LinkPreview(rects: rects, style: settings.bubble)
    frames = try settings.morph?.frames(from: preview.bubble)
  }
}

extension JSONWriter {
  mutating func members(of document: RectsDocument) {
    member(id: document.id)
    list("rects", document.preview.rects) { $0.value($1) }
    members(of: document.preview)
    if let frames = document.frames { member(frames: frames) }
    member(warnings: document.warnings)
  }
}
