import LinkPathDocuments
import LinkPathDrawing
import LinkPathJSON
import LinkPathRendering

extension Job {
  static let unnumberedPictures: LinkPathError = LinkPathError(
    .invalidOption, "the input has several posts; number their pictures, as in -o 'cards/{index}.png'")

  func render(_ json: JSONValue, at origin: Origin, into answers: inout Answers) throws(LinkPathError) {
    guard invocation.takesManyPictures || origin.index ?? 0 == 0 else { throw Self.unnumberedPictures }
    let output = PictureOutput(invocation, origin: origin)
    let format = invocation.options.pictureFormat
    if json["rects"] != nil, json["text"] == nil {
      let document = try RectsDocument(json, resolver: resolver)
      try answers.warn(document.warnings, at: origin)
      let picture = try Picture(
        document.preview, options: PictureOptions(document.settings, for: format), legendEngine: engine)
      return try output.save(picture, id: document.id, into: &answers) { $0.members(of: document) }
    }
    let document = try document(from: json)
    let found = images?.images(of: document.imageNames)
    let drawn = try DrawnDocument(document, document.layout(with: engine), format: format, images: found?.images ?? [:])
    drawn.result.warnings += found?.warnings ?? []
    try answers.warn(drawn.result.warnings, at: origin)
    try output.save(drawn.picture, id: document.id, into: &answers) { $0.members(of: drawn.result) }
  }
}

extension LayoutDocument {
  fileprivate var imageNames: [String] {
    let own = text.attachments.compactMap(\.imageName)
    guard settings.picture.view == .card else { return own }
    return [byline.avatarURL].compactMap(\.self) + byline.emojiURLs.values.sorted() + own
  }
}
