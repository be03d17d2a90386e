internal import CFontconfig
@_exported import LinkPath
import LinkPathPlatform

extension FontCollection {
  /// The installed fonts, found through Fontconfig, usually as `.bundled.fallingBack(to: .system)`.
  ///
  /// They answer to family names that no other font has, and are the last fallback for any character. Fontconfig is
  /// not started until one of those is needed. Results then depend on what the machine has installed.
  public static let system: FontCollection = {
    var fonts = FontCollection(faces: [])
    fonts.provider = SystemFonts()
    return fonts
  }()
}

private struct SystemFonts: FontProvider {
  private let catalog: Locked<Catalog?> = Locked(nil)

  func faces(inFamily name: String) -> [FontFace] {
    withCatalog { catalog in
      // Regular widths go first, since nothing else would tell them from condensed faces of the same weight.
      catalog.entries.filter { $0.families.contains(name) }.sorted { $0.widthOffset < $1.widthOffset }
        .compactMap { catalog.open($0) }
    }
  }

  func face(covering scalar: UInt32, weight: Int, isItalic: Bool) -> FontFace? {
    withCatalog { catalog in
      let covering = catalog.entries.filter { FcCharSetHasChar($0.characters, scalar) != 0 }
      guard let family = covering.first?.families.first else { return nil }
      func mismatch(_ entry: Catalog.Entry) -> (Int, Int, Int) {
        (entry.widthOffset, entry.isItalic == isItalic ? 0 : 1, abs(entry.weight - weight))
      }
      return covering.filter { $0.families.first == family }.min { mismatch($0) < mismatch($1) }.flatMap {
        catalog.open($0)
      }
    }
  }

  private func withCatalog<Result>(_ body: (Catalog) -> Result) -> Result {
    catalog.withLock { known in
      let catalog = known ?? Catalog()
      known = catalog
      return body(catalog)
    }
  }
}

/// The installed OpenType faces, in the order in which Fontconfig prefers them for sans-serif text.
private final class Catalog {
  struct Entry {
    let path: String
    let index: Int
    let families: [String]
    let weight: Int
    let isItalic: Bool
    let widthOffset: Int
    let characters: OpaquePointer?
  }

  private let fontSet: UnsafeMutablePointer<FcFontSet>?
  private(set) var entries: [Entry] = []
  private var opened: [String: FontFace?] = [:]

  init() {
    let pattern = FcNameParse("sans-serif")
    defer { FcPatternDestroy(pattern) }
    FcConfigSubstitute(nil, pattern, FcMatchPattern)
    FcDefaultSubstitute(pattern)
    var result = FcResultMatch
    fontSet = FcFontSort(nil, pattern, 0, nil, &result)
    entries = UnsafeBufferPointer(start: fontSet?.pointee.fonts, count: Int(fontSet?.pointee.nfont ?? 0)).compactMap(
      Self.entry)
  }

  deinit { if let fontSet { FcFontSetDestroy(fontSet) } }

  func open(_ entry: Entry) -> FontFace? {
    let key = "\(entry.index) \(entry.path)"
    if let known = opened[key] { return known }
    let face = try? FontData(path: entry.path).face(at: entry.index)
    opened[key] = .some(face)
    return face
  }

  private static func entry(_ font: OpaquePointer?) -> Entry? {
    func strings(_ key: String) -> [String] {
      var values: [String] = []
      var value: UnsafeMutablePointer<FcChar8>? = nil
      while FcPatternGetString(font, key, Int32(values.count), &value) == FcResultMatch, let value {
        values.append(String(cString: value))
      }
      return values
    }
    func integer(_ key: String, or standard: Int32) -> Int32 {
      var value = standard
      FcPatternGetInteger(font, key, 0, &value)
      return value
    }
    var characters: OpaquePointer?
    // A variable font's named instances are listed too, with a number in the index's upper half.
    guard let path = strings(FC_FILE).first, ["TrueType", "CFF"].contains(strings(FC_FONTFORMAT).first),
      integer(FC_INDEX, or: 0) < 0x10000, FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch
    else { return nil }
    return Entry(
      path: path, index: Int(integer(FC_INDEX, or: 0)), families: strings(FC_FAMILY).map { $0.lowercased() },
      weight: Int(FcWeightToOpenType(integer(FC_WEIGHT, or: FC_WEIGHT_REGULAR))),
      isItalic: integer(FC_SLANT, or: 0) != 0,
      widthOffset: Int(abs(integer(FC_WIDTH, or: FC_WIDTH_NORMAL) - FC_WIDTH_NORMAL)), characters: characters)
  }
}
