internal import CUnicode

/// Finds letters that pass for others, by UTS #39.
enum LookAlikes {
  /// ICU's checker is not changed once it is set up, and so safe to share.
  nonisolated(unsafe) private static let checker: OpaquePointer? = icu_spoof_open()

  /// Whether a label of the host mixes scripts that no language mixes, or is written wholly in imitations of ASCII.
  ///
  /// A script is no imitation where it is at home: under a top-level domain in that script, or that of its country.
  static func isLookAlike(host: String) -> Bool {
    let labels = UnicodeData.unicodeHost(host).unicodeScalars.split(separator: ".")
    guard let topLevel = labels.last else { return false }
    return labels.contains { label in
      guard let foreign = label.first(where: { !$0.isASCII }) else { return false }
      return icu_spoof_is_mixed(checker, String(label))
        || imitatedASCII(label) != nil && !isAtHome(foreign, under: topLevel)
    }
  }

  /// The ASCII that a word passes for, or `nil` if any of it passes for none.
  static func imitatedASCII(_ word: some Sequence<Unicode.Scalar>) -> [Unicode.Scalar]? {
    var imitated: [Unicode.Scalar] = []
    for scalar in word {
      guard let letters = scalar.isASCII ? [scalar] : imitatedLetters(of: scalar) else { return nil }
      imitated += letters
    }
    return imitated
  }

  /// Latin letters in everyday use, such as Turkish `ı`, stand for themselves.
  private static func imitatedLetters(of scalar: Unicode.Scalar) -> [Unicode.Scalar]? {
    guard !icu_is_everyday_latin(scalar.value) else { return nil }
    let letters = Array(skeleton(of: scalar).unicodeScalars)
    return !letters.isEmpty && letters.allSatisfy { $0.isASCII && $0.isLetterOrMark } ? letters : nil
  }

  /// The one spelling that a scalar shares with all that can be confused with it.
  static func skeleton(of scalar: Unicode.Scalar) -> String {
    String(writtenByICU: 64) { icu_spoof_skeleton(checker, String(scalar), $0, $1) } ?? ""
  }

  private static func isAtHome(_ letter: Unicode.Scalar, under topLevel: Substring.UnicodeScalarView) -> Bool {
    guard let first = topLevel.first, first.isASCII else {
      return topLevel.first.map { icu_describe($0.value).script } == icu_describe(letter.value).script
    }
    // ICU knows neither the Soviet Union's domain nor that Uzbekistan writes Cyrillic too.
    let country = ["su", "uz"].contains(String(topLevel)) ? "ru" : String(topLevel)
    return topLevel.count == 2 && icu_is_local_script(letter.value, country)
  }
}

extension Unicode.Scalar {
  /// Whether UTS #39 confuses it with a full stop, or it is the small form of one.
  var imitatesDot: Bool {
    switch value {
    case 0x660, 0x6F0, 0x701, 0x702, 0x2024, 0xA4F8, 0xA60E, 0xFE52, 0x10A50, 0x1D16D: true
    default: false
    }
  }
}
