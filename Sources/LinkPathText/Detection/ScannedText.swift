/// The scalars of a text in which links are looked for. A space stands on either side of them.
struct ScannedText {
  let scalars: [Unicode.Scalar]

  var count: Int { scalars.count }

  subscript(index: Int) -> Unicode.Scalar { scalars.indices.contains(index) ? scalars[index] : " " }

  func string(_ range: Range<Int>) -> String { String(String.UnicodeScalarView(scalars[range])) }

  /// The text of a link as its target: without the invisible characters that only tell a line where to break.
  func target(_ range: Range<Int>) -> String {
    String(String.UnicodeScalarView(scalars[range].lazy.filter { !$0.isBreakHint }))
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
