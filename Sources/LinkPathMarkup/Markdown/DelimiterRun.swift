/// A run of `*`, `_` or `~`, and whether it can open or close emphasis.
///
/// To CommonMark, a run with punctuation inside it needs a space or punctuation outside. Chinese, Japanese and Korean
/// have none there, so a character of theirs on either side will do.
struct DelimiterRun {
  let mark: UInt8
  let range: Range<Int>
  private let before: Unicode.Scalar
  private let after: Unicode.Scalar

  init(at start: Int, in bytes: ArraySlice<UInt8>) {
    mark = bytes[start]
    range = bytes[start...].prefix { $0 == bytes[start] }.indices
    let previous = bytes[..<start].lastIndex { !UTF8.isContinuation($0) } ?? start
    (before, after) = (Self.firstScalar(of: bytes[previous..<start]), Self.firstScalar(of: bytes[range.upperBound...]))
  }

  var canOpen: Bool { flanks(after, outside: before) || opensOnlyBesideCJK }
  var canClose: Bool { flanks(before, outside: after) || closesOnlyBesideCJK }
  var opensOnlyBesideCJK: Bool { isBesideCJK && before.isInWord && after.isPunctuation && startsPhrase }
  var closesOnlyBesideCJK: Bool { isBesideCJK && before.isPunctuation && after.isInWord }

  /// Whether what follows is likely to be emphasized. It is not in `*.txt`, `*(1+r)` and `~~^^`.
  var startsPhrase: Bool {
    mark != UInt8(ascii: "~") && range.count > 1 || after.isInWord || "\"'`[<*_~".unicodeScalars.contains(after)
      || [.openPunctuation, .initialPunctuation].contains(after.properties.generalCategory)
        && (after != "(" || !before.isInWord)
  }

  private static func firstScalar(of bytes: ArraySlice<UInt8>) -> Unicode.Scalar {
    var (decoder, units) = (UTF8(), bytes.makeIterator())
    return if case .scalarValue(let scalar) = decoder.decode(&units) { scalar } else { " " }
  }

  private var isDelimiter: Bool { mark != UInt8(ascii: "~") || range.count == 2 }
  private var isBesideCJK: Bool { isDelimiter && mark != UInt8(ascii: "_") && (before.isCJK || after.isCJK) }

  private func flanks(_ inside: Unicode.Scalar, outside: Unicode.Scalar) -> Bool {
    isDelimiter && !inside.properties.isWhitespace
      && (!outside.isInWord || inside.isInWord && mark != UInt8(ascii: "_"))
  }
}

extension Unicode.Scalar {
  fileprivate var isInWord: Bool { !isPunctuation && !properties.isWhitespace }

  /// As CommonMark 0.29 has it.
  fileprivate var isPunctuation: Bool {
    switch properties.generalCategory {
    case .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation, .initialPunctuation,
      .finalPunctuation, .otherPunctuation:
      true
    case .mathSymbol, .currencySymbol, .modifierSymbol: isASCII
    default: false
    }
  }

  fileprivate var isCJK: Bool { isHangul || isChineseOrJapanese }

  private var isHangul: Bool {
    switch value {
    case 0x1100...0x11FF, 0x3130...0x318F, 0xA960...0xA97F, 0xAC00...0xD7FF, 0xFFA0...0xFFDC: true
    default: false
    }
  }

  /// Their punctuation and variation selectors too.
  var isChineseOrJapanese: Bool {
    switch value {
    case 0x2E80...0x9FFF, 0xF900...0xFAFF, 0xFE10...0xFE1F, 0xFE30...0xFE6F, 0xFF00...0xFFEE, 0x1B000...0x1B2FF,
      0x20000...0x3FFFF, 0xE0100...0xE01EF:
      !isHangul
    default: false
    }
  }
}
