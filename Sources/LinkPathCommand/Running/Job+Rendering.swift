import LinkPathDocuments
import LinkPathJSON
import LinkPathRendering

extension Job {
  static let unnumberedPictures: LinkPathError = LinkPathError(
    .invalidOption, "the input has several posts; number their pictures, as in -o 'cards/{index}.png'")

  func render(_ input: Input, at origin: Origin, into answers: inout Answers) throws(LinkPathError) {
    guard invocation.takesManyPictures || origin.index ?? 0 == 0 else { throw Self.unnumberedPictures }
    guard !invocation.options.listsImages else { return try listImages(of: input, at: origin, into: &answers) }
    let output = PictureOutput(invocation, origin: origin)
    let format = invocation.options.pictureFormat
    if let json = input.json, json["rects"] != nil, json["text"] == nil {
      let document = try RectsDocument(json, resolver: reader.resolver)
      try answers.warn(document.warnings, at: origin)
      let picture = try Picture(
        document.preview, options: document.settings.pictureOptions(for: format), legendEngine: engine)
      return try output.save(picture, id: document.id, into: &answers) { $0.members(of: document) }
    }
    let document = try reader.document(from: input)
    let found = images?.images(of: document.imageNames)
    let options = try document.settings.pictureOptions(for: format, images: found?.images ?? [:])
    let layout = try Picture.layout(for: document.layout(with: engine), options: options)
    let result = try LayoutResult(document, layout, detail: .links)
    let picture = try Picture(fitted: layout, options: result.marking(options))
    let known = result.warnings
    // The list's warnings say the same of an image as the picture's, and then why.
    let fromList = found?.warnings ?? []
    result.warnings +=
      fromList
      + picture.warningsWithoutImages.filter { own in
        !known.contains(own) && !fromList.contains { $0.message.hasPrefix(own.message) }
      }
    try answers.warn(result.warnings, at: origin)
    try output.save(picture, id: document.id, into: &answers) { $0.members(of: result) }
  }

  /// As readable text it is one name a line with no headings, for a program that fetches them.
  private func listImages(of input: Input, at origin: Origin, into answers: inout Answers) throws(LinkPathError) {
    let document = try reader.document(from: input)
    try answers.warn(document.text.warnings, at: origin)
    answers.add(at: Origin()) { writer in
      writer.member(id: document.id)
      writer.list("images", document.imageNames) { $0.value($1) }
      writer.member(warnings: document.text.warnings)
    } lines: {
      $0(document.imageNames)
    }
  }
}
