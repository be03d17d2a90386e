import CLinkPath
import LinkPathDocuments
import LinkPathRendering

final class MarksHandle: Handle {
  static let name: String = "linkpath_marks"

  var marks: [DisplayList.Mark]
  /// For a view's frame, that view's, which has kept what it can from the frames before.
  let renderer: DisplayRenderer?

  init(_ marks: [DisplayList.Mark] = [], renderer: DisplayRenderer? = nil) {
    self.marks = marks
    self.renderer = renderer
  }

  static func list(_ pointer: OpaquePointer?) -> DisplayList { DisplayList(borrowing(pointer)?.marks ?? []) }
}

private enum Output: String, CaseIterable { case png, pixels }

@c @implementation
public func linkpath_marks_new() -> OpaquePointer? {
  MarksHandle().retained()
}

@c @implementation
public func linkpath_marks_free(_ marks: OpaquePointer?) {
  MarksHandle.release(marks)
}

@c @implementation
public func linkpath_marks_add_fill(
  _ marks: OpaquePointer?, _ outline: OpaquePointer?, _ color: UnsafePointer<CChar>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    try MarksHandle.from(marks).marks.append(.fill(OutlineHandle.from(outline).outline, Argument.color(color, "color")))
  }
}

@c @implementation
public func linkpath_marks_add_stroke(
  _ marks: OpaquePointer?, _ outline: OpaquePointer?, _ color: UnsafePointer<CChar>?, _ width: Double,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    try Limits.checkLength(width, "width")
    try MarksHandle.from(marks).marks.append(
      .stroke(OutlineHandle.from(outline).outline, Argument.color(color, "color"), width: width))
  }
}

@c @implementation
public func linkpath_marks_add_image(
  _ marks: OpaquePointer?, _ image: OpaquePointer?, _ rect: linkpath_rect,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    try MarksHandle.from(marks).marks.append(.image(ImageHandle.from(image).image, Argument.rect(rect)))
  }
}

@c @implementation
public func linkpath_marks_add_layout(
  _ marks: OpaquePointer?, _ layout: OpaquePointer?, _ origin: linkpath_point, _ options: UnsafePointer<CChar>?,
  _ images: UnsafePointer<linkpath_named_image>?, _ imageCount: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try LayoutHandle.from(layout)
    guard handle.layout.shownGraphemeCount <= Limits.drawnGraphemes else {
      throw Limits.tooMany("graphemes to draw", limit: Limits.drawnGraphemes)
    }
    let table = OptionTable.pictures.filter {
      ["theme", "textColor", "linkColor", "revealSpoilers"].contains($0.info.key)
    }
    let asked = try OptionResolver(table, initial: handle.document.settings).overridden(by: Argument.options(options))
      .base.pictureOptions(for: .pdf)
    let list = try DisplayList(
      handle.layout, text: asked.theme.text, link: asked.theme.link, muted: asked.theme.muted,
      revealsSpoilers: asked.revealsSpoilers, images: Argument.images(images, imageCount))
    try MarksHandle.from(marks).marks.append(.group(list.marks, movedTo: Argument.point(origin)))
  }
}

@c @implementation
public func linkpath_marks_render(
  _ marks: OpaquePointer?, _ format: UnsafePointer<CChar>?, _ width: Double, _ height: Double, _ scale: Double,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let handle = try MarksHandle.from(marks)
    let renderer = handle.renderer ?? DisplayRenderer()
    let (list, size) = (DisplayList(handle.marks), Size(width: width, height: height))
    return switch try Argument.choice(format, "format") as Output {
    case .png: try BufferHandle(renderer.png(of: list, size: size, scale: scale))
    case .pixels: try BufferHandle(renderer.pixels(of: list, size: size, scale: scale).bytes)
    }
  }
}
