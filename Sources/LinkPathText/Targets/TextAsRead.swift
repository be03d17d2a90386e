/// Text as a reader takes it when they look for an address: nothing invisible hides a host, and a look-alike is a dot.
struct TextAsRead {
  /// An address that the text names, at a range of its `scalars`.
  typealias Address = (url: String, range: Range<Int>)

  private(set) var scalars: [Unicode.Scalar] = []

  init(_ text: Substring = "") { append(text) }

  mutating func append(_ text: Substring) {
    for scalar in text.unicodeScalars where scalar.isASCII || !Traits.of(scalar.value).contains(.ignorable) {
      scalars.append(scalar.imitatesDot ? "." : scalar)
    }
  }

  /// Those that it spells, and those that it only seems to, as `example.соm` does with Cyrillic letters.
  var addresses: [Address] {
    var dotted = scalars
    // In prose these end a sentence, but between ASCII letters they pass for a dot.
    for index in dotted.indices.dropFirst().dropLast() where dotted[index].isLabelSeparator {
      if dotted[index - 1].isASCII, dotted[index + 1].isASCII { dotted[index] = "." }
    }
    let spelled = Self.addresses(in: dotted)
    let foreignWords = dotted.split { !$0.isInName && $0 != "." }.filter {
      $0.contains(".") && !$0.allSatisfy(\.isASCII)
    }
    return spelled
      + foreignWords.flatMap { word -> [Address] in
        guard let ascii = LookAlikes.imitatedASCII(word), Self.addresses(in: Array(word)).isEmpty else { return [] }
        return Self.addresses(in: ascii).map { ($0.url, word.indices) }
      }
  }

  func ends(with suffix: String) -> Bool { scalars.reversed().starts(with: suffix.unicodeScalars.reversed()) }

  private static func addresses(in scalars: [Unicode.Scalar]) -> [Address] {
    LinkScanner.addresses(namedIn: ScannedText(scalars: scalars)).map { ($0.target.url ?? "", $0.range) }
  }
}
