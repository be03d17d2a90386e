import LinkPathGeometry

/// Writes JSON. The command's writer needs Unicode's tables, which would double the size of this module.
///
/// A value with a key is a member of the open object. One with none is an element, or the whole answer.
final class AnswerWriter {
  private var buffer: ByteBuffer = ByteBuffer()

  var bytes: UnsafeBufferPointer<UInt8> { buffer.bytes }

  func clear() { buffer.count = 0 }

  /// Starts a value with text that is JSON already, such as `true` or a bracket.
  @inline(never)
  func begin(_ key: StaticString?, _ text: StaticString) {
    if let last = bytes.last, last != UInt8(ascii: "{"), last != UInt8(ascii: "[") { end(",") }
    if let key {
      end("\"")
      end(key)
      end("\":")
    }
    end(text)
  }

  @inline(never)
  func end(_ text: StaticString) { buffer.append(literal: text) }

  @inline(never)
  func write(_ key: StaticString?, _ number: Double) {
    begin(key, "")
    buffer.append(decimal: number)
  }

  func write(_ key: StaticString?, _ outline: Outline) {
    begin(key, "\"")
    outline.writeSVGData(to: &buffer)
    end("\"")
  }

  func write(_ key: StaticString?, _ rect: Rect?) {
    guard let rect else { return begin(key, "null") }
    begin(key, "{")
    write("x", rect.x)
    write("y", rect.y)
    write("width", rect.width)
    write("height", rect.height)
    end("}")
  }

  func write(_ key: StaticString, _ point: Point?) {
    guard let point else { return begin(key, "null") }
    begin(key, "{")
    write("x", point.x)
    write("y", point.y)
    end("}")
  }

  func write(_ key: StaticString, _ transform: Transform2D) {
    begin(key, "[")
    for number in [transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty] {
      write(nil, number)
    }
    end("]")
  }

  func write(_ preview: LinkPreview) {
    begin(nil, "{")
    begin("rects", "[")
    for rect in preview.rects { write(nil, rect) }
    end("]")
    write("bounds", preview.bounds)
    write("center", preview.center)
    write("anchor", preview.anchor)
    write("mask", preview.mask)
    write("bubble", preview.bubble)
    end("}")
  }

  func write(_ error: LinkPathError) {
    // The messages hold numbers, but none of the caller's text.
    assert(!error.message.utf8.contains(UInt8(ascii: "\"")))
    buffer.append(#"{"error":{"code":"\#(error.code.rawValue)","message":"\#(error.message)"}}"#)
  }
}
