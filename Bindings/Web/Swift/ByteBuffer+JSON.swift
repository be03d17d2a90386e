import LinkPathGeometry

// The command's writer needs Unicode's tables, which are several times the size of this whole module.
extension ByteBuffer {
  mutating func append(json preview: LinkPreview) {
    append(literal: #"{"rects":["#)
    for (index, rect) in preview.rects.enumerated() {
      if index > 0 { append(ascii: ",") }
      append(json: rect)
    }
    append(literal: #"],"bounds":"#)
    append(json: preview.bounds)
    append(literal: #","center":"#)
    append(json: preview.center)
    append(literal: #","anchor":"#)
    append(json: preview.anchor)
    append(literal: #","mask":"#)
    append(json: preview.mask)
    append(literal: #","bubble":"#)
    append(json: preview.bubble)
    append(ascii: "}")
  }

  mutating func append(json outline: Outline) {
    append(ascii: "\"")
    outline.writeSVGData(to: &self)
    append(ascii: "\"")
  }

  mutating func append(json error: LinkPathError) {
    // The geometry's messages hold numbers, but none of the caller's text.
    assert(!error.message.utf8.contains(UInt8(ascii: "\"")))
    append(#"{"error":{"code":"\#(error.code.rawValue)","message":"\#(error.message)"}}"#)
  }

  private mutating func append(json rect: Rect?) {
    guard let rect else { return append(literal: "null") }
    append(object: [("x", rect.x), ("y", rect.y), ("width", rect.width), ("height", rect.height)])
  }

  private mutating func append(json point: Point?) {
    guard let point else { return append(literal: "null") }
    append(object: [("x", point.x), ("y", point.y)])
  }

  private mutating func append(object members: [(key: StaticString, value: Double)]) {
    for (index, member) in members.enumerated() {
      append(literal: index == 0 ? #"{""# : #",""#)
      append(literal: member.key)
      append(literal: #"":"#)
      append(decimal: member.value)
    }
    append(ascii: "}")
  }
}
