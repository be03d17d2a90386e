/// Chooses a face for each grapheme, and remembers its choices. Faces and fallback chains are named by index.
struct FontSelector: ~Copyable {
  /// The outcome for one scalar in one chain.
  struct Choice {
    fileprivate var chain: Int32 = 0
    fileprivate var scalar: UInt32 = 0
    var face: Int32
    /// The advance of `glyph`.
    var advance: Int32 = 0
    /// If not 0, shaping would give just this glyph, whatever stands beside it, and change nothing beside it.
    var glyph: UInt16 = 0
    var isMissing: Bool = false
    fileprivate var isStored: Bool = false
  }

  private enum Presentation { case unspecified, text, emoji }

  /// The families to try for one request, and their faces once they have been opened.
  private struct Chain {
    let request: FontRequest
    let families: [FontFamily]
    var faces: [Int32?]
    var primary: Int32 = 0
    let lacksFamily: Bool
  }

  private static let choiceCount: Int = 1 << 14

  private let fonts: FontCollection
  private(set) var faces: [FontFace] = []
  private var faceIndices: [FontFace: Int32] = [:]
  private var chains: [Chain] = []
  private var chainIndices: [FontRequest: Int32] = [:]
  private let choices: ZeroedMemory<Choice> = ZeroedMemory(count: choiceCount, use: .dense)

  init(fonts: FontCollection) { self.fonts = fonts }

  /// Whether so many styles have been seen that a fresh start is due.
  var isOvergrown: Bool { chains.count > 512 || faces.count > 512 }

  func primaryFace(of chain: Int32) -> Int32 { chains[Int(chain)].primary }
  func lacksFamily(_ chain: Int32) -> Bool { chains[Int(chain)].lacksFamily }

  mutating func chain(for request: FontRequest) throws(LinkPathError) -> Int32 {
    // Nearly all text is in the first few chains, and comparing with those is quicker than hashing.
    for index in chains.indices.prefix(4) where chains[index].request == request { return Int32(index) }
    if let known = chainIndices[request] { return known }
    guard chains.count < 8192 else {
      throw LinkPathError(.limitExceeded, "the text has thousands of different families, weights and variations")
    }
    var named: [FontFamily] = []
    if let name = request.family?.lowercased() {
      named = fonts.families.filter { $0.name == name }
      if named.isEmpty, let provider = fonts.provider { named = FontFamily.grouping(provider.faces(inFamily: name)) }
    }
    let isGeneric = ["monospace", "sans-serif"].contains(request.family?.lowercased())
    let wantsMonospace = request.isMonospace || request.family?.lowercased() == "monospace"
    let families = named + fonts.families.filter { wantsMonospace && $0.isMonospace }.prefix(1) + fonts.families
    let index = chains.count
    chains.append(
      Chain(
        request: request, families: families, faces: families.map { _ in nil },
        lacksFamily: request.family != nil && named.isEmpty && !isGeneric))
    guard
      let primary = firstFace(in: index, presentation: .text, where: { _ in true }) ?? providedFace(for: 0x61, request)
    else {
      chains.removeLast()
      throw LinkPathError(.invalidFont, "the font collection is empty; add a font or use the bundled ones")
    }
    chains[index].primary = primary
    chainIndices[request] = Int32(index)
    return Int32(index)
  }

  /// The choice for a grapheme of one scalar.
  @inline(__always)
  mutating func choice(for scalar: UInt32, in chain: Int32) -> Choice {
    let slot = choices.start + (Int(scalar) &+ Int(chain) &* 0x1235) & (Self.choiceCount - 1)
    if !slot.pointee.isStored || slot.pointee.scalar != scalar || slot.pointee.chain != chain {
      slot.pointee = makeChoice(for: scalar, in: chain)
    }
    return slot.pointee
  }

  @inline(never)
  private mutating func makeChoice(for scalar: UInt32, in chain: Int32) -> Choice {
    let found = firstFace(in: Int(chain), presentation: Self.presentation(of: CollectionOfOne(scalar))) {
      $0.canShow(scalar)
    }
    var choice = found.map { Choice(face: $0) } ?? search(for: [scalar], in: chain)
    (choice.chain, choice.scalar, choice.isStored) = (chain, scalar, true)
    let (traits, face) = (Traits.of(scalar), faces[Int(choice.face)])
    let shapesAlone = scalar == 0x20 || !traits.isDisjoint(with: [.ideographic, .syllable])
    if shapesAlone, traits.isDisjoint(with: [.extending, .ignorable, .opensBracket, .closesBracket]),
      scalar != 0xFF1C, scalar != 0xFF1E,  // Like brackets, these mirror in right-to-left text.
      let glyph = face.glyph(for: scalar), glyph <= UInt16.max, face.typeface.contextFreeGlyphs.contains(glyph)
    {
      (choice.glyph, choice.advance) = (UInt16(glyph), face.advance(of: glyph))
    }
    return choice
  }

  /// The choice for a grapheme of several scalars.
  mutating func choice(forCompound units: UnsafeBufferPointer<UInt16>, in chain: Int32) -> Choice {
    // Usually each scalar alone leads to the same face, and then that is the first face with them all.
    // Joiners need no glyph.
    let first = choice(for: UInt32(units[0]) & 0xF800 == 0xD800 ? 0 : UInt32(units[0]), in: chain)
    var agrees = !first.isMissing
    for unit in units where agrees && unit != 0x200C && unit != 0x200D {
      let isPlain = unit < 0xD800 && unit != 0x20E3
      let other = isPlain ? choice(for: UInt32(unit), in: chain) : first
      agrees = isPlain && other.face == first.face && !other.isMissing
    }
    return agrees ? Choice(face: first.face) : search(for: scalars(of: units), in: chain)
  }

  private func scalars(of units: some Collection<UInt16>) -> [UInt32] {
    String(decoding: units, as: UTF16.self).unicodeScalars.map(\.value)
  }

  private mutating func search(for grapheme: [UInt32], in chain: Int32) -> Choice {
    let (index, base) = (Int(chain), grapheme[0])
    let presentation = Self.presentation(of: grapheme)
    let needed = grapheme.count == 1 ? grapheme : grapheme.filter { !Traits.of($0).contains(.ignorable) }
    var forms = [needed]
    if grapheme.count > 1 {
      // HarfBuzz composes and decomposes to suit the font, so either form will do.
      let units = needed.compactMap(Unicode.Scalar.init).flatMap(\.utf16)
      forms += [true, false].map { scalars(of: UnicodeData.normalized(units, composed: $0)) }
    }
    let found =
      firstFace(in: index, presentation: presentation) { face in forms.contains { $0.allSatisfy(face.canShow) } }
      ?? firstFace(in: index, presentation: presentation) { $0.canShow(base) }
      ?? providedFace(for: base, chains[index].request)
    guard let found else { return Choice(face: chains[index].primary, isMissing: true) }
    return Choice(face: found, isMissing: !forms.contains { $0.allSatisfy(faces[Int(found)].canShow) })
  }

  private static func presentation(of grapheme: some Collection<UInt32>) -> Presentation {
    let base = grapheme[grapheme.startIndex]
    if grapheme.contains(0xFE0E) { return .text }
    let isEmoji = grapheme.contains { $0 == 0xFE0F || $0 == 0x20E3 || Traits.of($0).contains(.emojiPresentation) }
    // A colour font's spaces and digits are an em wide, and are there only to build emoji from.
    if Traits.of(base).contains(.space) { return .text }
    return isEmoji ? .emoji : base < 0x80 ? .text : .unspecified
  }

  private mutating func firstFace(in chain: Int, presentation: Presentation, where fits: (FontFace) -> Bool) -> Int32? {
    for pass in 0..<2 {
      for position in chains[chain].families.indices {
        let hasColor = chains[chain].families[position].hasColor
        guard (presentation == .unspecified || hasColor == (presentation == .emoji)) == (pass == 0) else { continue }
        if chains[chain].faces[position] == nil {
          let face = chains[chain].families[position].face(for: chains[chain].request)
          chains[chain].faces[position] = face.map { index(of: $0) }
        }
        if let face = chains[chain].faces[position], fits(faces[Int(face)]) { return face }
      }
    }
    return nil
  }

  private mutating func providedFace(for scalar: UInt32, _ request: FontRequest) -> Int32? {
    fonts.provider?.face(covering: scalar, weight: request.weight, isItalic: request.isItalic)
      .map { index(of: $0.instance(for: request)) }
  }

  private mutating func index(of face: FontFace) -> Int32 {
    if let known = faceIndices[face] { return known }
    faceIndices[face] = Int32(faces.count)
    faces.append(face)
    return Int32(faces.count - 1)
  }
}

extension FontFace {
  /// HarfBuzz makes the typographic spaces from U+0020, and a non-breaking hyphen from a hyphen.
  fileprivate func canShow(_ scalar: UInt32) -> Bool {
    if glyph(for: scalar) != nil { return true }
    switch scalar {
    case 0xA0, 0x2000...0x200A, 0x202F, 0x205F, 0x3000: return glyph(for: 0x20) != nil
    case 0x2011: return glyph(for: 0x2010) != nil
    default: return false
    }
  }
}
