/// The value of `family`, read as CSS reads `font-family`.
struct FamilyList {
  /// No style sheet lists more, and each may cost a search of the installed fonts.
  private static let mostNames: Int = 32

  /// In lower case, without their quotes.
  let names: [String]

  init(_ list: String, in fonts: FontCollection) {
    let whole = list.lowercased()
    // A font's own name may have a comma in it.
    guard !fonts.families.contains(where: { $0.name == whole }) else {
      names = [whole]
      return
    }
    func isPadding(_ character: Character) -> Bool { character.isWhitespace || character == "\"" || character == "'" }
    names = whole.split(separator: ",").prefix(Self.mostNames).map { entry in
      var name = entry.drop(while: isPadding)
      while name.last.map(isPadding) == true { name.removeLast() }
      return String(name)
    }
  }
}

/// CSS's names for kinds of font.
package enum GenericFamily: String {
  case serif, monospace, cursive, fantasy, math, emoji
  case sansSerif = "sans-serif"
  case systemUI = "system-ui"

  package init?(name: String) {
    self.init(rawValue: name == "ui-rounded" ? "sans-serif" : name.hasPrefix("ui-") ? String(name.dropFirst(3)) : name)
  }

  /// Whether a collection's family can stand for it. Where none can, the usual fonts do.
  func isMet(by family: FontFamily) -> Bool {
    let words = family.name.split(separator: " ")
    return switch self {
    case .serif: words.contains("serif") && !words.contains("sans")
    case .monospace: family.isMonospace
    case .math: words.contains("math")
    case .emoji: family.isForEmoji
    case .sansSerif, .systemUI, .cursive, .fantasy: false
    }
  }
}

extension FontCollection {
  /// The families that a list names, in its order, or `nil` if it names none and no kind of font either.
  func families(namedBy list: FamilyList) -> [FontFamily]? {
    var found: [FontFamily] = []
    for name in list.names {
      let own = families.filter { $0.name == name || $0.regional?.group == name }
      let named = own.isEmpty ? providedFamilies { $0.faces(inFamily: name) } : own
      found += named
      if named.isEmpty, let generic = GenericFamily(name: name) {
        // A serif design comes as one family for each script.
        let standIns = families.filter(generic.isMet).prefix(generic == .serif ? families.count : 1)
        guard !standIns.isEmpty else { return found }
        found += standIns
      }
    }
    return found.isEmpty ? nil : found
  }
}
