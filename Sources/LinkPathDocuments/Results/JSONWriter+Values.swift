import LinkPathJSON

extension JSONWriter {
  /// Writes a list with one value for each element.
  @inline(__always)
  package mutating func list<Elements: Sequence>(
    _ name: StaticString, _ elements: Elements, _ write: (inout JSONWriter, Elements.Element) -> Void
  ) {
    key(name)
    open("[")
    for element in elements { write(&self, element) }
    close("]")
  }

  /// Writes a list with one object for each element.
  @inline(__always)
  package mutating func objects<Elements: Sequence>(
    _ name: StaticString, _ elements: Elements, _ write: (inout JSONWriter, Elements.Element) -> Void
  ) {
    list(name, elements) { writer, element in
      writer.open("{")
      write(&writer, element)
      writer.close("}")
    }
  }

  @inline(__always)
  package mutating func member(_ name: StaticString, _ number: Double) {
    key(name)
    value(number)
  }

  @inline(__always)
  package mutating func member(_ name: StaticString, _ integer: Int?) {
    key(name)
    value(integer)
  }

  @inline(__always)
  package mutating func member(_ name: StaticString, _ flag: Bool) {
    key(name)
    value(flag)
  }

  @inline(__always)
  package mutating func member(_ name: StaticString, _ string: String?) {
    key(name)
    value(string)
  }

  @inline(__always)
  mutating func member(_ name: StaticString, _ text: Substring) {
    key(name)
    var text = text
    text.withUTF8 { value(utf8: $0) }
  }

  package mutating func member(id: SpanID?) {
    key("id")
    if let id, id.isJSON { value(raw: id.value) } else { value(id?.value) }
  }

  @inline(__always)
  mutating func member(_ name: StaticString, _ range: Range<Int>?) {
    key(name)
    if let range { value(range) } else { null() }
  }

  mutating func value(_ range: Range<Int>) {
    beginValue()
    buffer.withCursor(forNumbers: 2, andBytes: 1) { cursor in
      cursor.write(ascii: "[")
      cursor.write(integer: range.lowerBound)
      cursor.write(ascii: ",")
      cursor.write(integer: range.upperBound)
      cursor.write(ascii: "]")
    }
  }

  @inline(__always)
  package mutating func member(_ name: StaticString, _ point: Point?) {
    key(name)
    guard let point else { return null() }
    beginValue()
    buffer.withCursor(forNumbers: 2, andBytes: 11) { cursor in
      cursor.write(#"{"x":"#, json: point.x)
      cursor.write(#","y":"#, json: point.y)
      cursor.write(ascii: "}")
    }
  }

  @inline(__always)
  package mutating func member(_ name: StaticString, _ rect: Rect?) {
    key(name)
    if let rect { value(rect) } else { null() }
  }

  package mutating func value(_ rect: Rect, line: Int? = nil) {
    beginValue()
    buffer.withCursor(forNumbers: 5, andBytes: 38) { cursor in
      cursor.write(#"{"x":"#, json: rect.x)
      cursor.write(#","y":"#, json: rect.y)
      cursor.write(#","width":"#, json: rect.width)
      cursor.write(#","height":"#, json: rect.height)
      if let line {
        cursor.write(literal: #","line":"#)
        cursor.write(integer: line)
      }
      cursor.write(ascii: "}")
    }
  }

  @inline(__always)
  mutating func member(_ name: StaticString, _ rects: [LineRect]) {
    list(name, rects) { $0.value($1.rect, line: $1.line) }
  }

  @inline(__always)
  mutating func member(_ name: StaticString, _ outline: Outline) {
    key(name)
    value(outline)
  }

  mutating func value(_ outline: Outline) {
    open("\"")
    outline.writeSVGData(to: &buffer)
    close("\"")
  }

  package mutating func members(of preview: LinkPreview) {
    member("bounds", preview.bounds)
    member("center", preview.center)
    member("anchor", preview.anchor)
    member("mask", preview.mask)
    member("bubble", preview.bubble)
  }

  package mutating func member(frames: [Outline]?) {
    guard let frames else {
      key("frames")
      return null()
    }
    list("frames", frames) { $0.value($1) }
  }

  package mutating func member(warnings: [LinkPathWarning]) {
    objects("warnings", warnings) { writer, warning in
      writer.member("code", warning.code.rawValue)
      writer.member("message", warning.message)
    }
  }

  package mutating func value(_ error: LinkPathError, id: SpanID?) {
    open("{")
    member(id: id)
    key("error")
    open("{")
    member("code", error.code.rawValue)
    member("message", error.message)
    close("}")
    close("}")
  }
}
