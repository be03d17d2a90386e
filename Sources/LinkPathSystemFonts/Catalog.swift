internal import CFontconfig
import LinkPath

/// The installed OpenType faces. Each is opened once, when it is first asked for.
final class Catalog {
  struct Entry {
    let path: String
    let index: Int
    /// In lower case, the main name first.
    let families: [String]
    private let pattern: FontPattern
    private let characters: OpaquePointer

    init?(_ font: FontPattern) {
      // A variable font's named instances are listed too, with a number in the index's upper half.
      guard let path = font.strings(FC_FILE).first, ["TrueType", "CFF"].contains(font.strings(FC_FONTFORMAT).first),
        font.integer(FC_INDEX) < 0x10000, let characters = font.characters
      else { return nil }
      self.path = path
      self.characters = characters
      index = font.integer(FC_INDEX)
      families = font.families
      pattern = font
    }

    var region: HanRegion? { families.first.flatMap(HanRegion.splitting(familyName:))?.region }

    func covers(_ scalar: Unicode.Scalar) -> Bool {
      withExtendedLifetime(pattern) { FcCharSetHasChar(characters, scalar.value) != 0 }
    }
  }

  private static let mostOrdersKept: Int = 64

  private var orders: [String?: [Entry]] = [:]
  private var opened: [String: FontFace?] = [:]

  /// As Fontconfig prefers them for sans-serif text in a language.
  func entries(inOrderFor language: String?) -> [Entry] {
    if let known = orders[language] { return known }
    if orders.count >= Self.mostOrdersKept { orders.removeAll() }
    let entries = FontPattern(family: "sans-serif", language: language).sortedFonts().compactMap(Entry.init)
    orders[language] = entries
    return entries
  }

  /// Those that cannot be opened are left out.
  func faces(where isWanted: (Entry) -> Bool) -> [FontFace] {
    entries(inOrderFor: nil).filter(isWanted).compactMap { entry in
      let key = "\(entry.index) \(entry.path)"
      if let known = opened[key] { return known }
      let face = try? FontData(path: entry.path).face(at: entry.index)
      opened[key] = .some(face)
      return face
    }
  }
}
