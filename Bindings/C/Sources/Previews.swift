import CLinkPath
import LinkPathDocuments

final class PreviewHandle: Handle {
  static let name: String = "linkpath_preview"

  let preview: LinkPreview
  let rects: UnsafeMutableBufferPointer<linkpath_rect>

  init(_ preview: LinkPreview) {
    self.preview = preview
    rects = .allocate(capacity: preview.rects.count)
    for (index, rect) in preview.rects.enumerated() { rects.initializeElement(at: index, to: linkpath_rect(rect)) }
  }

  deinit { rects.deallocate() }

  var geometry: linkpath_geometry {
    linkpath_geometry(
      struct_size: 0, rect_count: rects.count, rects: rects.isEmpty ? nil : rects.baseAddress,
      bounds: linkpath_rect(preview.bounds), center: linkpath_point(preview.center),
      anchor: linkpath_point(preview.anchor))
  }
}

@c @implementation
public func linkpath_layout_link_preview(
  _ layout: OpaquePointer?, _ index: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    try LayoutHandle.from(layout).preview(ofLink: index)
  }
}

@c @implementation
public func linkpath_layout_range_preview(
  _ layout: OpaquePointer?, _ range: linkpath_range, _ isSelection: Bool, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let handle = try LayoutHandle.from(layout)
    let wanted = try handle.range(at: range)
    let rects = isSelection ? handle.layout.selectionRects(of: wanted) : handle.layout.rects(of: wanted)
    return try PreviewHandle(
      LinkPreview(computedRects: rects.map(\.rect), style: handle.layout.snapped(handle.document.bubbleStyle)))
  }
}

@c @implementation
public func linkpath_wrap(
  _ rects: UnsafePointer<linkpath_rect>?, _ count: Int, _ options: UnsafePointer<CChar>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let style = try OptionResolver(OptionTable.bubble, initial: Settings()).overridden(by: Argument.options(options))
      .base.bubble
    guard count <= Limits.rects else {
      throw LinkPathError(.limitExceeded, "there are \(count) rects, beyond the limit of 100,000")
    }
    return try PreviewHandle(LinkPreview(rects: Argument.list(rects, count, "rects").map(Rect.init), style: style))
  }
}

@c @implementation
public func linkpath_preview_free(_ preview: OpaquePointer?) {
  PreviewHandle.release(preview)
}

@c @implementation
public func linkpath_preview_geometry(
  _ preview: OpaquePointer?, _ geometry: UnsafeMutablePointer<linkpath_geometry>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    try PreviewHandle.from(preview).geometry.write(to: geometry)
  }
}

@c @implementation
public func linkpath_preview_mask(_ preview: OpaquePointer?, _ error: UnsafeMutablePointer<OpaquePointer?>?)
  -> OpaquePointer?
{
  making(error) { try OutlineHandle(PreviewHandle.from(preview).preview.mask) }
}

@c @implementation
public func linkpath_preview_bubble(_ preview: OpaquePointer?, _ error: UnsafeMutablePointer<OpaquePointer?>?)
  -> OpaquePointer?
{
  making(error) { try OutlineHandle(PreviewHandle.from(preview).preview.bubble) }
}

@c @implementation
public func linkpath_layout_link_geometry(
  _ layout: OpaquePointer?, _ index: Int, _ geometry: UnsafeMutablePointer<linkpath_geometry>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) { try LayoutHandle.from(layout).preview(ofLink: index).geometry.write(to: geometry) }
}
