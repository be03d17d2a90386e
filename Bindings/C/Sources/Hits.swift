import CLinkPath
import LinkPathDocuments

private enum RangeKind: String, CaseIterable { case word, line, paragraph, block }

extension Hit.Target {
  fileprivate var number: Int {
    switch self {
    case .text: LINKPATH_TARGET_TEXT
    case .link: LINKPATH_TARGET_LINK
    case .token: LINKPATH_TARGET_TOKEN
    default: LINKPATH_TARGET_NONE
    }
  }
}

@c @implementation
public func linkpath_layout_hit(
  _ layout: OpaquePointer?, _ point: linkpath_point, _ slop: Double, _ hit: UnsafeMutablePointer<linkpath_hit>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try LayoutHandle.from(layout)
    let found = handle.layout.hit(at: Point(point), slop: slop)
    let caret = handle.caret(found.caret)
    try linkpath_hit(
      struct_size: 0, target: Int32(found.target.number), link_index: found.linkIndex ?? .noIndex,
      line_index: found.line, caret: caret,
      range: found.range.map(handle.offsets) ?? linkpath_range(caret.offset..<caret.offset),
      anchor: linkpath_point(found.anchor), is_spoiler: found.isSpoiler
    ).write(to: hit)
  }
}

@c @implementation
public func linkpath_layout_range_at(
  _ layout: OpaquePointer?, _ point: linkpath_point, _ kind: UnsafePointer<CChar>?,
  _ range: UnsafeMutablePointer<linkpath_range>?, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try LayoutHandle.from(layout)
    let found: Range<String.Index>? =
      switch try Argument.choice(kind, "kind") as RangeKind {
      case .word: handle.layout.wordRange(at: Point(point))
      case .line: handle.layout.lineRange(at: Point(point))
      case .paragraph: handle.layout.paragraphRange(at: Point(point))
      case .block: handle.layout.block(at: Point(point))?.range
      }
    try Argument.place(range, "range").pointee = found.map(handle.offsets) ?? linkpath_range()
  }
}

@c @implementation
public func linkpath_layout_caret_rect(
  _ layout: OpaquePointer?, _ caret: linkpath_caret, _ rect: UnsafeMutablePointer<linkpath_rect>?,
  _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try LayoutHandle.from(layout)
    try Argument.place(rect, "rect").pointee = linkpath_rect(handle.layout.rect(of: handle.caret(caret)))
  }
}

@c @implementation
public func linkpath_layout_move_caret(
  _ layout: OpaquePointer?, _ caret: UnsafeMutablePointer<linkpath_caret>?, _ movement: UnsafePointer<CChar>?,
  _ goalX: UnsafePointer<Double>?, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> Bool {
  attempting(error) {
    let handle = try LayoutHandle.from(layout)
    let place = try Argument.place(caret, "caret")
    place.pointee = try handle.caret(
      handle.layout.caret(
        from: handle.caret(place.pointee), moving: Argument.choice(movement, "movement"), goalX: goalX?.pointee))
  }
}

@c @implementation
public func linkpath_layout_selected_text(
  _ layout: OpaquePointer?, _ range: linkpath_range, _ error: UnsafeMutablePointer<OpaquePointer?>?
) -> OpaquePointer? {
  making(error) {
    let handle = try LayoutHandle.from(layout)
    return try BufferHandle(handle.layout.selectedText(in: handle.range(at: range)).utf8)
  }
}
