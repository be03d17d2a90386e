import LinkPathDocuments
import LinkPathJSON
import LinkPathMarkup
import LinkPathMenu

/// The output of `place`.
struct PlacementResult {
  private let id: SpanID?
  private let placement: MenuPlacement
  let warnings: [LinkPathWarning]

  init(_ json: JSONValue, resolver: OptionResolver<PlacementRequest>) throws(LinkPathError) {
    var unknown = UnknownKeys()
    let request = try resolver.resolve(json, contentKeys: ["id"], unknown: &unknown)
    for key in request.unknownAccessoryKeys {
      unknown.note(key, in: " of an accessory", known: PlacementRequest.accessoryKeys)
    }
    guard let size = request.screen, let source = request.source, let menu = request.menu else {
      throw LinkPathError(.invalidDocument, "place needs \"screen\", \"source\" and \"menu\"")
    }
    let screen = MenuScreen(
      size: size, safeArea: request.safeArea, keyboardHeight: request.keyboard, direction: request.direction)
    placement = try MenuPlacement(
      source: source, previewSize: request.preview, menuSize: menu, alignment: request.alignment,
      accessories: request.accessories, on: screen)
    id = json["id"].map(SpanID.init(json:))
    warnings = unknown.warnings
  }

  func write(to writer: inout JSONWriter) {
    writer.member(id: id)
    writer.member("preview", placement.preview)
    writer.member("menu", placement.menu)
    writer.member("menuScrolls", placement.menuScrolls)
    writer.list("accessories", placement.accessories) { $0.value($1) }
    writer.member(warnings: warnings)
  }

  var readableLines: [String] {
    [
      "preview: \(placement.preview.readable)",
      "menu: \(placement.menu.readable)\(placement.menuScrolls ? ", scrolling" : "")",
    ]
      + placement.accessories.enumerated().map { "accessory \($0): \($1.readable)" }
  }
}
