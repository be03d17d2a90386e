/// The scalars of a text in which links are looked for. A space stands on either side of them.
struct ScannedText {
  let scalars: [Unicode.Scalar]

  init(scalars: [Unicode.Scalar]) { self.scalars = scalars }

  init(_ text: Substring) {
    var bytes = text
    scalars = bytes.withUTF8 { bytes in
      Array(unsafeUninitializedCapacity: bytes.count) { scalars, count in
        var position = 0
        while position < bytes.count {
          scalars[count] = Unicode.Scalar(DecodedText.nextScalar(in: bytes, at: &position)) ?? "\u{FFFD}"
          count &+= 1
        }
      }
    }
  }

  var count: Int { scalars.count }

  subscript(index: Int) -> Unicode.Scalar { scalars.indices.contains(index) ? scalars[index] : " " }

  func string(_ range: Range<Int>) -> String { string(range) { _ in true } }

  /// The text of a link as its target: without the invisible characters that only tell a line where to break.
  func target(_ range: Range<Int>) -> String { string(range) { !$0.isBreakHint } }

  @inline(__always)
  private func string(_ range: Range<Int>, keeping isKept: (Unicode.Scalar) -> Bool) -> String {
    String(unsafeUninitializedCapacity: scalars[range].reduce(0) { $0 &+ UTF8.width($1) }) { bytes in
      var count = 0
      for scalar in scalars[range] where isKept(scalar) {
        UTF8.encode(scalar) { byte in
          bytes[count] = byte
          count &+= 1
        }
      }
      return count
    }
  }

  func end(from start: Int, while belongs: (Unicode.Scalar) -> Bool) -> Int {
    scalars[min(start, count)...].firstIndex { !belongs($0) } ?? count
  }

  /// Whether `word`, which is ASCII in lower case, stands at `index` in any case.
  func has(_ word: String, at index: Int) -> Bool {
    zip(index..., word.utf8).allSatisfy { position, byte in
      let scalar = self[position].value
      return ((0x41...0x5A).contains(scalar) ? scalar | 0x20 : scalar) == UInt32(byte)
    }
  }

  /// Whether a Latin word touches one of a script that is written without spaces, as in `请看example.com吧`.
  func isWordEdge(at index: Int) -> Bool {
    let before = self[index - 1]
    let after = self[index]
    guard before.isASCII != after.isASCII else { return false }
    let (latin, other) = before.isASCII ? (before, after) : (after, before)
    return latin.isLetterOrDigit && UnicodeData.isUnspaced(other.value)
  }
}
