internal import CUnicode

/// The look-ups in ICU that are too rare to belong in `Traits`.
package enum UnicodeData {
  package static func pairedBracket(of scalar: UInt32) -> UInt32 { icu_paired_bracket(scalar) }

  /// The ISO 15924 tag of a script code, such as `Latn`.
  package static func name(ofScript script: UInt16) -> UnsafePointer<CChar>? { icu_script_name(script) }

  /// The script for a scalar that only some scripts use: that of a neighbour, if it is one of them.
  package static func script(using scalar: UInt32, before: UInt16, after: UInt16) -> UInt16 {
    icu_script_using(scalar, before, after)
  }

  /// How a scalar stands in a vertical line.
  package enum VerticalOrientation: Int32 {
    case rotated = -1
    /// Upright in a form of its own, such as a bracket's, if the font has one.
    case transformedOrRotated
    case upright
  }

  package static func verticalOrientation(of scalar: UInt32) -> VerticalOrientation {
    VerticalOrientation(rawValue: icu_vertical_orientation(scalar)) ?? .rotated
  }

  package static func isHebrewLetter(_ scalar: UInt32) -> Bool { icu_is_hebrew_letter(scalar) }

  /// Whether its script has no spaces, so that its words are found by dictionary.
  package static func needsDictionary(_ scalar: UInt32) -> Bool { icu_needs_dictionary(scalar) }

  static func isQuotationMark(_ scalar: UInt32) -> Bool { icu_is_quotation_mark(scalar) }

  /// Those of English for a language that ICU does not know.
  package static func quotationMarks(in language: String, areInner: Bool) -> (opening: String, closing: String) {
    func mark(isClosing: Bool) -> String? {
      String(writtenByICU: 32) { icu_quotation_mark(language, areInner, isClosing, $0, $1) }
    }
    return (mark(isClosing: false) ?? (areInner ? "‘" : "“"), mark(isClosing: true) ?? (areInner ? "’" : "”"))
  }

  /// Whether the scalar is from a script whose words may touch a Latin word with no space between.
  static func isUnspaced(_ scalar: UInt32) -> Bool {
    scalar >= 0xE00
      && (!Traits.of(scalar).isDisjoint(with: [.ideographic, .syllable]) || icu_needs_dictionary(scalar))
  }

  /// The text in NFC if `composed`, otherwise in NFD.
  package static func normalized(_ text: [UInt16], composed: Bool) -> [UInt16] {
    var result = [UInt16](repeating: 0, count: text.count * 4 + 4)
    let count = icu_normalize(composed, text, Int32(text.count), &result, Int32(result.count))
    return count < 0 ? text : Array(result[..<Int(count)])
  }

  /// ICU's IDNA object is immutable, and so safe to share.
  nonisolated(unsafe) private static let idna: OpaquePointer? = icu_idna_open()

  /// A host name after IDNA and case folding, or `nil` if it is not a valid one.
  package static func asciiHost(_ host: String) -> String? {
    guard host.utf8.count <= 1024 else { return nil }
    return isPlain(host: host) ? host : idnaHost(host)
  }

  /// Whether it is short, and only labels of small ASCII letters and digits, which IDNA leaves as they are.
  private static func isPlain(host: String) -> Bool {
    let longestLabel = 63
    let dot = UInt8(ascii: ".")
    var previous = dot
    for byte in host.utf8 {
      guard (0x61...0x7A).contains(byte) || (0x30...0x39).contains(byte) || byte == dot && previous != dot else {
        return false
      }
      previous = byte
    }
    return previous != dot && host.utf8.count <= longestLabel
  }

  package static func idnaHost(_ host: String) -> String? {
    String(writtenByICU: 256) { icu_idna_to_ascii(idna, host, $0, $1) }
  }

  /// A host in its own letters, after case folding. One that is not valid is converted as far as it can be.
  static func unicodeHost(_ host: String) -> String {
    String(writtenByICU: 1024) { icu_idna_to_unicode(idna, host, $0, $1) } ?? host
  }
}

extension String {
  /// Gives `nil` if `write` fails or writes nothing.
  init?(writtenByICU capacity: Int, _ write: (UnsafeMutablePointer<CChar>, Int32) -> Int32) {
    var result = [CChar](repeating: 0, count: capacity)
    let count = write(&result, Int32(capacity))
    guard count > 0 else { return nil }
    self.init(decoding: result[..<Int(count)].map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
