import LinkPathDocuments
import LinkPathJSON
import LinkPathRendering

extension Job {
  static let unnumberedPictures: LinkPathError = LinkPathError(
    .invalidOption, "the input has several posts; number their pictures, as in -o 'cards/{index}.png'")
  func render(_ json: JSONValue, at origin: Origin, into answers: inout Answers) throws(LinkPathError) {
    if json["rects"] != nil, json["text"] == nil {
      let document = try RectsDocument(json, resolver: invocation.documents)
      try answers.warn(document.warnings, at: origin)
      let picture = try Picture(document.preview, options: pictureOptions(document.settings), legendEngine: engine)
      return try save(picture, at: origin, into: &answers) { $0.members(of: document) }
    }
    let result = try result(for: json, detail: .links)
    try answers.warn(result.warnings, at: origin)
    var options = pictureOptions(result.document.settings)
    if options.linkIndex == nil, let (point, hit) = result.hits.first {
      guard let index = hit.linkIndex else {
        throw LinkPathError(
          .invalidOption, "there is no link at \(point.x.decimalText),\(point.y.decimalText); try --slop or --link")
      }
      options.linkIndex = index
    }
    try save(Picture(result.layout, options: options), at: origin, into: &answers) { $0.members(of: result) }
  }

  private func pictureOptions(_ settings: Settings) -> PictureOptions {
    let asked = settings.picture
    let isOnDark = asked.background.map { $0.alpha > 127 && $0.luma < 0.5 } ?? false
    var options = PictureOptions(
      view: PictureOptions.View(rawValue: asked.view.rawValue) ?? .highlight, linkIndex: asked.link,
      theme: asked.theme.map { $0 == .dark } ?? isOnDark ? .dark : .light,
      scale: asked.scale ?? (invocation.options.pictureFormat == .png && asked.canvas == nil ? 2 : nil))
    options.background = asked.background
    options.canvasSize = asked.canvas
    options.bubbleStyle = settings.bubble
    options.revealsSpoilers = asked.revealsSpoilers
    return options
  }

  private func save(
    _ picture: Picture, at origin: Origin, into answers: inout Answers, members: (inout JSONWriter) -> Void
  ) throws(LinkPathError) {
    let pieces = (invocation.options.output ?? "-").split(separator: "{index}", omittingEmptySubsequences: false)
    guard invocation.numbersPictures || origin.index ?? 0 == 0 else { throw Self.unnumberedPictures }
    let bytes: [UInt8] =
      switch invocation.options.pictureFormat {
      case .png: try picture.png()
      case .pdf: try picture.pdf()
      case .html: Array(picture.html().utf8)
      case .svg, nil: Array(picture.svg().utf8)
      }
    let path = pieces.joined(separator: origin.number)
    guard path != "-" else { return try Descriptor.standardOutput.write(bytes) }
    try WholeFile.write(bytes, to: path, makesFolders: invocation.numbersPictures)
    answers.add(at: origin) { writer in
      members(&writer)
      writer.member("file", path)
      writer.key("canvas")
      writer.open("{")
      writer.member("origin", picture.canvas.origin)
      writer.member("scale", picture.canvas.scale)
      writer.member("width", picture.canvas.width)
      writer.member("height", picture.canvas.height)
      writer.close("}")
    } lines: { _ in
    }
  }
}
