import CLinkPath
import LinkPathDocuments
import LinkPathImages
import LinkPathRendering

final class ImageHandle: Handle {
  static let name: String = "linkpath_image"

  let image: DisplayImage

  init(_ image: DisplayImage) {
    self.image = image
  }
}

/// The formats of files, and bare pixels.
private enum Output: String, CaseIterable { case png, svg, pdf, html, pixels }

extension Argument {
  static func images(_ list: UnsafePointer<linkpath_named_image>?, _ count: Int) throws(LinkPathError) -> [String:
    DisplayImage]
  {
    var images: [String: DisplayImage] = [:]
    for entry in try self.list(list, count, "images") {
      images[try string(entry.name, "an image's name")] = try ImageHandle.from(entry.image).image
    }
    return images
  }
}

@c @implementation
public func linkpath_image_decode(
  _ bytes: UnsafeRawPointer?, _ length: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) { try ImageHandle(DisplayImage(decoding: Array(Argument.bytes(bytes, length, "bytes")))) }
}

@c @implementation
public func linkpath_image_new(
  _ pixels: UnsafeRawPointer?, _ width: Int, _ height: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    guard [width, height].allSatisfy((1...Limits.pixelsOnASide).contains) else {
      throw LinkPathError.invalidArgument("an image's sides must be from 1 to 32,767 pixels")
    }
    return try ImageHandle(
      DisplayImage(width: width, height: height, bytes: Array(Argument.bytes(pixels, 4 * width * height, "pixels"))))
  }
}

@c @implementation
public func linkpath_image_free(_ image: OpaquePointer?) {
  ImageHandle.release(image)
}

@c @implementation
public func linkpath_layout_render(
  _ layout: OpaquePointer?, _ format: UnsafePointer<CChar>?, _ options: UnsafePointer<CChar>?,
  _ images: UnsafePointer<linkpath_named_image>?, _ imageCount: Int, _ canvas: UnsafeMutablePointer<linkpath_canvas>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let handle = try LayoutHandle.from(layout)
    let format = PictureFormat(rawValue: try (Argument.choice(format, "format") as Output).rawValue)
    let document = try handle.document.changing(options: options)
    let isSameLayout = document.options == handle.document.options && document.container == handle.document.container
    let source = isSameLayout ? handle.layout : try LayoutHandle(document, reusing: handle.layout).layout
    let asked = try document.settings.pictureOptions(for: format, images: Argument.images(images, imageCount))
    let result = try LayoutResult(document, Picture.layout(for: source, options: asked), detail: .links)
    let picture = try Picture(fitted: result.layout, options: result.marking(asked))
    if canvas != nil {
      let own = picture.canvas
      try linkpath_canvas(
        struct_size: 0, origin: linkpath_point(own.origin), scale: own.scale, width: own.width, height: own.height
      ).write(to: canvas)
    }
    return BufferHandle(
      try format.map(picture.bytes) ?? picture.pixels().bytes,
      warnings: images == nil ? picture.warningsWithoutImages : picture.warnings)
  }
}

@c @implementation
public func linkpath_buffer_warning(
  _ picture: OpaquePointer?, _ index: Int, _ warning: UnsafeMutablePointer<linkpath_warning>?
) -> Bool {
  attempting(nil) {
    let found = try Argument.element(index, of: BufferHandle.from(picture).warnings, "warning")
    try linkpath_warning(struct_size: 0, code: found.code.string, message: found.message.string).write(to: warning)
  }
}

@c @implementation
public func linkpath_layout_image_names(
  _ layout: OpaquePointer?, _ options: UnsafePointer<CChar>?, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let names = try LayoutHandle.from(layout).document.changing(options: options).imageNames
    // No C string could supply one that holds a NUL.
    return BufferHandle(names.filter { !$0.utf8.contains(0) }.flatMap { Array($0.utf8) + [0] })
  }
}
