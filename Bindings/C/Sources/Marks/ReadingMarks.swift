import CLinkPath
import LinkPathDocuments

private func mark(_ index: Int, of marks: OpaquePointer?) throws(LinkPathError) -> DisplayList.Mark {
  try Argument.element(index, of: MarksHandle.from(marks).marks, "mark")
}

extension DisplayList.Mark {
  fileprivate var outline: Outline? {
    switch self {
    case .fill(let outline, _), .stroke(let outline, _, _, _), .shadow(let outline, _, _), .backdrop(_, let outline, _):
      outline
    case .group(let group): group.clip
    case .glyphs, .image: nil
    }
  }
}

extension linkpath_mark {
  fileprivate init(_ mark: DisplayList.Mark) {
    self.init()
    has_outline = mark.outline != nil
    transform = linkpath_transform(Transform2D())
    opacity = 1
    switch mark {
    case .fill(_, let paint): (kind, color) = (Int32(LINKPATH_MARK_FILL), paint.packed)
    case .stroke(_, let paint, let width, let isDashed):
      (kind, color) = (Int32(LINKPATH_MARK_STROKE), paint.packed)
      (stroke_width, is_dashed) = (width, isDashed)
    case .glyphs(_, let paint): (kind, color) = (Int32(LINKPATH_MARK_GLYPHS), paint.packed)
    case .image(let image, let frame):
      (kind, rect, key) = (Int32(LINKPATH_MARK_IMAGE), linkpath_rect(frame), image.serialNumber)
      (pixel_width, pixel_height) = (image.width, image.height)
    case .group(let group):
      (kind, transform, opacity) = (Int32(LINKPATH_MARK_GROUP), linkpath_transform(group.transform), group.opacity)
      (rect, fade_top, fade_bottom) = (linkpath_rect(group.fade?.frame), group.fade?.top ?? 0, group.fade?.bottom ?? 0)
    case .shadow(_, let paint, let spread): (kind, color, blur) = (Int32(LINKPATH_MARK_SHADOW), paint.packed, spread)
    case .backdrop(let backdrop, _, let strength):
      (kind, rect, key) = (Int32(LINKPATH_MARK_BACKDROP), linkpath_rect(backdrop.frame), backdrop.serialNumber)
      (blur, opacity) = (backdrop.blur, strength)
    }
  }
}

@c @implementation
public func linkpath_marks_count(_ marks: OpaquePointer?) -> Int {
  MarksHandle.borrowing(marks)?.marks.count ?? 0
}

@c @implementation
public func linkpath_marks_get(
  _ marks: OpaquePointer?, _ index: Int, _ found: UnsafeMutablePointer<linkpath_mark>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) { try linkpath_mark(mark(index, of: marks)).write(to: found) }
}

@c @implementation
public func linkpath_marks_outline(
  _ marks: OpaquePointer?, _ index: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    try OutlineHandle(mark(index, of: marks).outline ?? Outline())
  }
}

@c @implementation
public func linkpath_marks_runs(_ marks: OpaquePointer?, _ index: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?)
  -> OpaquePointer?
{
  making(error) {
    guard case .glyphs(let run, let color) = try mark(index, of: marks) else { return RunsHandle([], of: nil) }
    return RunsHandle([run], of: nil, color: color)
  }
}

@c @implementation
public func linkpath_marks_pixels(_ marks: OpaquePointer?, _ index: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?)
  -> OpaquePointer?
{
  making(error) {
    guard case .image(let image, _) = try mark(index, of: marks) else { return BufferHandle([]) }
    return BufferHandle(image.bytes)
  }
}

@c @implementation
public func linkpath_marks_children(
  _ marks: OpaquePointer?, _ index: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    switch try mark(index, of: marks) {
    case .group(let group): MarksHandle(group.marks)
    case .backdrop(let backdrop, _, _): MarksHandle(backdrop.marks)
    default: MarksHandle()
    }
  }
}
