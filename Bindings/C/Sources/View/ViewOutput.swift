import CLinkPath
import LinkPathDocuments
import LinkPathRendering
import LinkPathView

@c @implementation
public func linkpath_view_frame(
  _ view: OpaquePointer?, _ time: Double, _ changed: UnsafeMutablePointer<linkpath_rect>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let handle = try ViewHandle.from(view)
    let frame = try handle.view.frame(at: Argument.finite(time, "time"))
    changed?.pointee = linkpath_rect(frame.changed)
    return MarksHandle(frame.displayList.marks, renderer: handle.renderer)
  }
}

@c @implementation
public func linkpath_view_draw_cairo(
  _ view: OpaquePointer?, _ context: UnsafeMutableRawPointer?, _ time: Double,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try ViewHandle.from(view)
    guard let context else { throw LinkPathError.invalidArgument("context is NULL") }
    let frame = try handle.view.frame(at: Argument.finite(time, "time"))
    try handle.renderer.draw(frame.displayList, onCairoContext: OpaquePointer(context))
  }
}

@c @implementation
public func linkpath_view_draw_pixels(
  _ view: OpaquePointer?, _ pixels: UnsafeMutableRawPointer?, _ width: Int, _ height: Int, _ bytesPerRow: Int,
  _ scale: Double, _ time: Double, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try ViewHandle.from(view)
    guard pixels != nil, (1...Limits.pixelsOnASide).contains(height), (1...Int(Int32.max)).contains(bytesPerRow) else {
      throw LinkPathError.invalidArgument("pixels is NULL, or its height or bytes_per_row is out of range")
    }
    let frame = try handle.view.frame(at: Argument.finite(time, "time"))
    let memory = UnsafeMutableRawBufferPointer(start: pixels, count: height * bytesPerRow)
    try handle.renderer.draw(
      frame.displayList, into: memory, width: width, bytesPerRow: bytesPerRow, scale: Argument.finite(scale, "scale"))
  }
}

@c @implementation
public func linkpath_view_accessible_count(_ view: OpaquePointer?) -> Int {
  guard let handle = ViewHandle.borrowing(view) else { return 0 }
  handle.elements = handle.view.accessibleElements
  return handle.elements.count
}

@c @implementation
public func linkpath_view_element_count(_ view: OpaquePointer?) -> Int {
  guard let handle = ViewHandle.borrowing(view) else { return 0 }
  handle.elements = handle.view.elements
  return handle.elements.count
}

@c @implementation
public func linkpath_view_accessible(
  _ view: OpaquePointer?, _ index: Int, _ element: UnsafeMutablePointer<linkpath_accessible>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try ViewHandle.from(view)
    let found = try Argument.element(index, of: handle.elements, "element")
    let strings = LentStrings()
    handle.elementStrings = strings
    try linkpath_accessible(
      struct_size: 0, role: strings[found.role.rawValue], label: strings[found.label], url: strings[found.url],
      rect: linkpath_rect(found.frame), is_focused: found.isFocused, is_enabled: found.isEnabled,
      anchor: linkpath_point(found.anchor), text_id: found.textID?.base as? UInt64 ?? 0,
      is_checkable: found.isChecked != nil, is_checked: found.isChecked == true
    ).write(to: element)
  }
}

@c @implementation
public func linkpath_view_focus(_ view: OpaquePointer?, _ index: Int, _ error: UnsafeMutablePointer<OpaquePointer?>?)
  -> Bool
{
  attempting(error) {
    let handle = try ViewHandle.from(view)
    try handle.view.focus(Argument.element(index, of: handle.elements, "element").id)
  }
}

@c @implementation
public func linkpath_view_activate(
  _ view: OpaquePointer?, _ index: Int, _ time: Double, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try ViewHandle.from(view)
    let element = try Argument.element(index, of: handle.elements, "element")
    try handle.add(handle.view.activate(element.id, at: Argument.finite(time, "time")))
  }
}
