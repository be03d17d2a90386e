import CLinkPath
import LinkPathDocuments

final class OutlineHandle: Handle {
  static let name: String = "linkpath_outline"

  let outline: Outline

  init(_ outline: Outline) {
    self.outline = outline
  }
}

final class MorphHandle: Handle {
  static let name: String = "linkpath_morph"

  let morph: OutlineMorph

  init(_ morph: OutlineMorph) {
    self.morph = morph
  }
}

extension linkpath_element {
  fileprivate init(_ element: Outline.Element) {
    self.init()
    switch element {
    case .move(let point):
      kind = Int32(LINKPATH_MOVE)
      to = linkpath_point(point)
    case .line(let point):
      kind = Int32(LINKPATH_LINE)
      to = linkpath_point(point)
    case .curve(let point, let first, let second):
      kind = Int32(LINKPATH_CURVE)
      to = linkpath_point(point)
      control1 = linkpath_point(first)
      control2 = linkpath_point(second)
    case .close: kind = Int32(LINKPATH_CLOSE)
    }
  }
}

@c @implementation
public func linkpath_outline_svg(_ outline: OpaquePointer?, _ error: UnsafeMutablePointer<OpaquePointer?>?)
  -> OpaquePointer?
{
  making(error) { try BufferHandle(OutlineHandle.from(outline).outline.svgData.utf8) }
}

@c @implementation
public func linkpath_outline_contains(_ outline: OpaquePointer?, _ point: linkpath_point) -> Bool {
  OutlineHandle.borrowing(outline)?.outline.contains(Point(point)) ?? false
}

@c @implementation
public func linkpath_outline_element_count(_ outline: OpaquePointer?) -> Int {
  OutlineHandle.borrowing(outline)?.outline.elements.count ?? 0
}

@c @implementation
public func linkpath_outline_element(
  _ outline: OpaquePointer?, _ index: Int, _ element: UnsafeMutablePointer<linkpath_element>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let found = try Argument.element(index, of: OutlineHandle.from(outline).outline.elements, "element")
    try Argument.place(element, "element").pointee = linkpath_element(found)
  }
}

@c @implementation
public func linkpath_outline_free(_ outline: OpaquePointer?) {
  OutlineHandle.release(outline)
}

@c @implementation
public func linkpath_morph_new(
  _ from: OpaquePointer?, _ to: OpaquePointer?, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    try MorphHandle(OutlineMorph(from: OutlineHandle.from(from).outline, to: OutlineHandle.from(to).outline))
  }
}

@c @implementation
public func linkpath_morph_outline(
  _ morph: OpaquePointer?, _ progress: Double, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) { try OutlineHandle(MorphHandle.from(morph).morph.outline(at: Argument.finite(progress, "progress"))) }
}

@c @implementation
public func linkpath_morph_free(_ morph: OpaquePointer?) {
  MorphHandle.release(morph)
}
