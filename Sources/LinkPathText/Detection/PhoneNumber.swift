/// A telephone number as people write it, in groups of digits.
struct PhoneNumber {
  /// E.164 allows 15 digits with the country code, and hardly any number has fewer than 8.
  private static let internationalLengths: ClosedRange<Int> = 8...15

  /// The digits, after a `+` if it is international.
  let dialled: String
  let end: Int

  var url: String { "tel:" + dialled }

  /// Reads a number that starts with `+` and a country code. A group that would make it too long is left out.
  init?(internationalAt sign: Int, in text: ScannedText) {
    var digits = ""
    var best: (digits: String, end: Int)?
    var start = text[sign + 1] == "(" ? sign + 2 : sign + 1
    while text[start].isASCIIDigit, digits.utf8.count < Self.internationalLengths.upperBound {
      let end = text.end(from: start, while: \.isASCIIDigit)
      // In `+44 (0)20`, the zero is dialled only inside the country.
      if !text.has("(0)", at: start - 1) { digits += text.string(start..<end) }
      if Self.isComplete(digits), Self.canEnd(at: end, in: text) { best = (digits, end) }
      start = Self.nextGroup(after: end, in: text)
    }
    // A single dot makes it a decimal fraction.
    guard let best, text.scalars[sign + 1..<best.end].filter({ !$0.isASCIIDigit }) != ["."] else { return nil }
    dialled = "+" + best.digits
    end = best.end
  }

  /// Reads what follows `tel:`, where a local number will do too, if it has no spaces.
  init?(afterSchemeAt start: Int, in text: ScannedText) {
    if text[start] == "+", let number = PhoneNumber(internationalAt: start, in: text) {
      self = number
      return
    }
    var end = text.end(from: text[start] == "+" ? start + 1 : start) {
      $0.isASCIIDigit || "-.()".unicodeScalars.contains($0)
    }
    while end > start, !text[end - 1].isASCIIDigit { end -= 1 }
    let digits = text.scalars[start..<end].filter { $0.isASCIIDigit || $0 == "+" }
    let goesOn = text[Self.nextGroup(after: end, in: text)].isASCIIDigit
    guard digits.count >= 3, !goesOn, Self.canEnd(at: end, in: text) else { return nil }
    dialled = String(String.UnicodeScalarView(digits))
    self.end = end
  }

  /// The start of what follows the separators at `end`.
  private static func nextGroup(after end: Int, in text: ScannedText) -> Int {
    var index = end
    if text[index] == ")" { index += 1 }
    if " \u{A0}\u{202F}-\u{2011}.".unicodeScalars.contains(text[index]) { index += 1 }
    return text[index] == "(" ? index + 1 : index
  }

  private static func canEnd(at end: Int, in text: ScannedText) -> Bool {
    let next = text[end]
    let isTimeOrDecimal = (next == ":" || next == ",") && text[end + 1].isASCIIDigit
    return !isTimeOrDecimal && next != "@" && next != "%" && (!next.isLetterOrDigit || text.isWordEdge(at: end))
  }

  /// Numbers under the codes 1 and 7 all have ten digits after the code.
  private static func isComplete(_ digits: String) -> Bool {
    switch digits.utf8.first.map(Unicode.Scalar.init) {
    case "0": false
    case "1": digits.utf8.count == 11 && !digits.hasPrefix("10") && !digits.hasPrefix("11")
    case "7": digits.utf8.count == 11
    default: internationalLengths.contains(digits.utf8.count)
    }
  }
}
