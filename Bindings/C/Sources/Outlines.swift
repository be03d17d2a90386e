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

extension Outline.Element {
  fileprivate init(_ element: linkpath_element) throws(LinkPathError) {
    switch Int(element.kind) {
    case LINKPATH_MOVE: self = .move(to: try Argument.point(element.to))
    case LINKPATH_LINE: self = .line(to: try Argument.point(element.to))
    case LINKPATH_CURVE:
      self = try .curve(
        to: Argument.point(element.to), control1: Argument.point(element.control1),
        control2: Argument.point(element.control2))
    case LINKPATH_CLOSE: self = .close
    default: throw .invalidArgument("\(element.kind) is no kind of element")
    }
  }
}

@c @implementation
public func linkpath_outline_new(
  _ elements: UnsafePointer<linkpath_element>?, _ count: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let given = try Argument.list(elements, count, "elements")
    guard given.first.map({ Int($0.kind) == LINKPATH_MOVE }) ?? true else {
      throw LinkPathError.invalidArgument("an outline starts with a move")
    }
    return try OutlineHandle(Outline(elements: given.map(Outline.Element.init)))
  }
}

@c @implementation
public func linkpath_outline_rect(
  _ rect: linkpath_rect, _ radius: Double, _ error: UnsafeMutablePointer<OpaquePointer?>?
)
  -> OpaquePointer?
{
  making(error) {
    try Limits.checkLength(radius, "radius")
    return try OutlineHandle(Outline(Argument.rect(rect), radius: radius))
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
