import LinkPathPlatform

/// A text's prepared paragraphs. Those that were not asked for at the start are prepared when they are first needed.
final class ParagraphStore: Sendable {
  let engine: LayoutEngine
  let checked: CheckedText
  /// The first paragraphs, or all of them.
  private let ready: [PreparedParagraph]
  private let later: Locked<[Int: PreparedParagraph]>?

  /// - Parameter isLazy: Whether to prepare no paragraph now but the first.
  init(
    _ checked: CheckedText, isLazy: Bool, reuse: Reuse?, engine: LayoutEngine,
    preparer: inout ParagraphPreparer
  ) {
    let count = checked.paragraphs.count
    var ready: [PreparedParagraph] = []
    ready.reserveCapacity(isLazy ? 1 : count)
    for index in 0..<count {
      let known = reuse?.prepared(for: index)
      guard known != nil || !isLazy || index == 0 else { break }
      ready.append(known ?? preparer.prepare(index, of: checked))
    }
    later = ready.count < count ? Locked([:]) : nil
    self.ready = ready
    self.checked = checked
    self.engine = engine
  }

  var text: AttributedText { checked.text }
  var count: Int { checked.paragraphs.count }

  subscript(index: Int) -> TextParagraph {
    TextParagraph(
      store: self, index: index, start: checked.paragraphs.range(of: index).lowerBound, prepared: prepared(index))
  }

  /// The width of any graphemes, set on one line.
  func width(ofGraphemes range: Range<Int>) -> Double {
    guard !range.isEmpty else { return 0 }
    let list = checked.paragraphs
    return (list.index(at: range.lowerBound)...list.index(at: range.upperBound - 1)).reduce(0) { total, index in
      let own = list.range(of: index)
      return total + prepared(index).shaped.width(of: range.clamped(to: own).shifted(by: -own.lowerBound))
    }
  }

  /// The text's own warnings, those about families, and one for the missing glyphs of some paragraphs.
  func warnings(ofParagraphs indices: some Sequence<Int>) -> [LinkPathWarning] {
    var missing = MissingGlyphs()
    for index in indices {
      for cell in prepared(index).missing {
        let grapheme = checked.paragraphs.range(of: index).lowerBound + Int(cell)
        missing.note(checked.text.graphemes.substring(grapheme..<grapheme + 1))
      }
      for ruby in prepared(index).rubies {
        for cell in ruby.missing { missing.note(ruby.text.graphemes.substring(Int(cell)..<Int(cell) + 1)) }
      }
    }
    return checked.text.warnings + checked.warnings + missing.warnings
  }

  private func prepared(_ index: Int) -> PreparedParagraph {
    guard index >= ready.count, let later else { return ready[index] }
    return later.withLock { known in
      let paragraph = known[index] ?? engine.withPreparer { $0.prepare(index, of: checked) }
      known[index] = paragraph
      return paragraph
    }
  }
}

/// The first few graphemes that no font has, and how many there are in all.
private struct MissingGlyphs {
  private static let mostExamples: Int = 8

  private var examples: [Substring] = []
  private var count: Int = 0

  mutating func note(_ grapheme: Substring) {
    count += 1
    if examples.count < Self.mostExamples, !examples.contains(grapheme) { examples.append(grapheme) }
  }

  var warnings: [LinkPathWarning] {
    guard count > 0 else { return [] }
    let total = count > examples.count ? " (\(count) in all)" : ""
    return [LinkPathWarning(.missingGlyphs, "no font has \(examples.map(Self.name).joined(separator: ", "))\(total)")]
  }

  private static func name(of grapheme: Substring) -> String {
    let codes = grapheme.unicodeScalars.prefix(4).map { scalar in
      let digits = String(scalar.value, radix: 16, uppercase: true)
      return "U+" + String(repeating: "0", count: max(4 - digits.count, 0)) + digits
    }
    return "\(String(grapheme).quoted) (\(codes.joined(separator: " ")))"
  }
}
