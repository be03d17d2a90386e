internal import CUnicode
import LinkPathPlatform
import Synchronization

/// What layout needs to know about a scalar or a grapheme, packed into one word.
@usableFromInline
package struct Traits: OptionSet, Sendable, BitwiseCopyable {
  @usableFromInline package let rawValue: UInt32

  @inlinable package init(rawValue: UInt32) { self.rawValue = rawValue }

  /// ICU's script code, which fills the low nine bits.
  @inlinable package var script: UInt16 { UInt16(truncatingIfNeeded: rawValue & 0x1FF) }
  /// Whether the script is a real one, not Common or Inherited.
  @inlinable package var hasOwnScript: Bool { script > 1 }

  @inlinable static var known: Traits { Traits(rawValue: 1 << 9) }
  /// Joins the grapheme before it.
  @inlinable package static var extending: Traits { Traits(rawValue: 1 << 10) }
  /// Takes part in a grapheme rule that looks further than one scalar.
  @inlinable package static var complexGrapheme: Traits { Traits(rawValue: 1 << 11) }
  /// Nothing can extend it.
  @inlinable package static var standsAlone: Traits { Traits(rawValue: 1 << 12) }
  /// Can give text a bidi level other than 0.
  @inlinable package static var bidirectional: Traits { Traits(rawValue: 1 << 13) }
  /// Takes part in cursive joining.
  @inlinable package static var joining: Traits { Traits(rawValue: 1 << 14) }
  @inlinable package static var emojiPresentation: Traits { Traits(rawValue: 1 << 15) }
  /// Default-ignorable: drawn as nothing, whether or not a font has it.
  @inlinable package static var ignorable: Traits { Traits(rawValue: 1 << 16) }
  /// A space that hangs at the end of a line.
  @inlinable package static var space: Traits { Traits(rawValue: 1 << 17) }
  @inlinable package static var control: Traits { Traits(rawValue: 1 << 18) }
  @inlinable package static var endsLine: Traits { Traits(rawValue: 1 << 19) }
  @inlinable package static var endsParagraph: Traits { Traits(rawValue: 1 << 20) }
  @inlinable package static var opensBracket: Traits { Traits(rawValue: 1 << 21) }
  @inlinable package static var closesBracket: Traits { Traits(rawValue: 1 << 22) }
  /// An ideograph, kana or full-width form, beside which justification may add room.
  @inlinable package static var ideographic: Traits { Traits(rawValue: 1 << 23) }
  /// A precomposed Hangul syllable.
  @inlinable package static var syllable: Traits { Traits(rawValue: 1 << 24) }
  /// Of a grapheme: it has more than one scalar.
  @inlinable package static var compound: Traits { Traits(rawValue: 1 << 25) }

  /// Punctuation that only some scripts use, such as the Arabic comma.
  @inlinable package static var sharedByScripts: Traits { Traits(rawValue: 1 << 26) }

  /// Its line-breaking class is not that of a letter or a combining mark.
  @inlinable package static var breaksUnlikeLetter: Traits { Traits(rawValue: 1 << 27) }
  @inlinable package static var fractionSlash: Traits { Traits(rawValue: 1 << 28) }
  /// Can give text in a right-to-left paragraph a bidi level other than 1.
  @inlinable package static var raisesLevel: Traits { Traits(rawValue: 1 << 29) }

  /// A combining mark, whether or not it joins the grapheme before it.
  @inlinable package static var mark: Traits { Traits(rawValue: 1 << 30) }

  /// A line can break between any two of these: most ideographs, kana and Hangul syllables.
  @inlinable package static var breaksLikeIdeograph: Traits { Traits(rawValue: 1 << 31) }

  /// What a grapheme has if any of its scalars does.
  @inlinable static var ofAnyScalar: Traits {
    [.joining, .breaksUnlikeLetter, .bidirectional, .raisesLevel, .fractionSlash]
  }

  /// Filled one scalar at a time. Threads that race store the same word, and untouched pages cost nothing.
  nonisolated(unsafe) private static let memory: ZeroedMemory<Atomic<UInt32>> = ZeroedMemory(
    count: 0x110000, use: .sparse)
  static var table: UnsafeMutablePointer<Atomic<UInt32>> { memory.start }

  @inline(__always)
  static func of(_ scalar: UInt32, in table: UnsafeMutablePointer<Atomic<UInt32>>) -> Traits {
    assert(scalar < 0x110000, "the table has an entry for each code point")
    let stored = table[Int(scalar)].load(ordering: .relaxed)
    if stored != 0 { return Traits(rawValue: stored) }
    let traits = Traits(lookingUp: scalar)
    table[Int(scalar)].store(traits.rawValue, ordering: .relaxed)
    return traits
  }

  package static func of(_ scalar: UInt32) -> Traits { of(scalar, in: table) }

  @inline(never)
  private init(lookingUp scalar: UInt32) {
    let info = icu_describe(scalar)
    self.init(rawValue: info.has_unknown_script ? 0 : UInt32(info.script) & 0x1FF)
    insert(.known)
    if info.has_script_extensions { insert(.sharedByScripts) }
    if info.is_syllable { insert(.syllable) }
    if info.stands_alone { insert(.standsAlone) }
    if info.extends { insert(.extending) }
    if info.needs_grapheme_context { insert(.complexGrapheme) }
    if info.is_bidirectional { insert(.bidirectional) }
    if info.raises_level { insert(.raisesLevel) }
    if info.is_mark { insert(.mark) }
    if info.joins { insert(.joining) }
    if info.has_emoji_presentation { insert(.emojiPresentation) }
    if info.is_ignorable { insert(.ignorable) }
    if info.opens_bracket { insert(.opensBracket) }
    if info.closes_bracket { insert(.closesBracket) }
    if !info.breaks_like_letter { insert(.breaksUnlikeLetter) }
    if info.breaks_like_ideograph, scalar <= UInt16.max { insert(.breaksLikeIdeograph) }
    switch scalar {
    case 0x2044: insert(.fractionSlash)
    case 0x0A, 0x0D, 0x85, 0x2029: formUnion([.control, .endsLine, .endsParagraph])
    case 0x0B, 0x0C, 0x2028: formUnion([.control, .endsLine])
    case 0x09: formUnion([.control, .space])
    case 0..<0x20, 0x7F...0x9F: insert(.control)
    case 0x20, 0x1680, 0x2000...0x2006, 0x2008...0x200A, 0x205F, 0x3000: insert(.space)
    case 0x2E80...0x312F, 0x3190...0x9FFF, 0xF900...0xFAFF, 0xFF01...0xFF9F, 0x20000...0x3FFFF: insert(.ideographic)
    default: break
    }
  }
}
