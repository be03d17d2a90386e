import Foundation
import LinkPath
import Testing

/// Unicode's own conformance files, from Debian's `unicode-data`, through the public interface.
@Suite(.enabled(if: UnicodeFile.matchesICU, "make test installs the files, which must be of ICU's version of Unicode"))
struct UnicodeFileTests {
  @Test func graphemes() throws {
    let cases = try UnicodeFile.lines(of: "auxiliary/GraphemeBreakTest.txt").map(BreakCase.init)
    #expect(cases.count > 600)
    for example in cases {
      #expect(try AttributedText(example.string).graphemeEnds == example.breaks, "\(example.line)")
    }
  }

  @Test func lineBreaks() throws {
    let cases = try UnicodeFile.lines(of: "auxiliary/LineBreakTest.txt").map(BreakCase.init)
    #expect(cases.count > 7000)
    var differing = 0
    for example in cases {
      let text = try AttributedText(example.string)
      let scalars = Array(example.string.unicodeScalars)
      // No line breaks inside a grapheme. A break before what hangs, or takes no room, cannot be told from one after it.
      let places = text.graphemeEnds.dropLast().filter { scalars[$0].takesRoom }
      let differences = Set(try lineEnds(of: text)).symmetricDifference(example.breaks).intersection(places)
      differing += differences.isEmpty ? 0 : 1
      #expect(differences.filter { !Self.followsALaterRule(at: $0, in: scalars) } == [], "\(example.line)")
    }
    #expect(differing == 22)
  }

  /// ICU had two of Unicode 16's rules before the standard did.
  private static func followsALaterRule(at place: Int, in scalars: [Unicode.Scalar]) -> Bool {
    let before = String(String.UnicodeScalarView(scalars[..<place].filter { $0 != "\u{308}" }))
    let after = String(String.UnicodeScalarView(scalars[place...]))
    // LB20a: a hyphen that starts a word stays with it.
    let startsWithHyphen = before == "-"
    // LB25 and LB15c: a point or a comma stays with the digit after it, and a line may start with the two.
    let isDecimal =
      before.contains(/[.,]$/) && after.contains(/^\d/) || before.hasSuffix(" ") && after.contains(/^\.\d/)
    return startsWithHyphen || isDecimal
  }

  /// The places at which some width ends a line, in scalars.
  private func lineEnds(of text: AttributedText) throws -> [Int] {
    let prepared = try engine.prepare(text, options: TextOptions(fontSize: 1, letterSpacing: 100))
    // Letters that join take no spacing, and are narrow.
    let step = text.string.unicodeScalars.contains { (0x1800...0x18AA).contains($0.value) } ? 0.25 : 100
    var ends: Set<Int> = []
    for room in stride(from: step / 2, through: prepared.maximumWidth + 100, by: step) {
      // Beside an exclusion, a word that does not fit moves down whole, where a narrow container would break it.
      let beside = Rect(x: room, y: 0, width: 100_000, height: 1000)
      let lines = try prepared.layout(in: Container(width: 100_000, tabWidth: 100, exclusions: [beside])).lines
      ends.formUnion(lines.map { text.offset(of: $0.range.upperBound, in: .scalar) })
    }
    return ends.sorted()
  }

  @Test func bidiOfCharacters() throws {
    let lines = try UnicodeFile.lines(of: "BidiCharacterTest.txt")
    #expect(lines.count > 90_000)
    var differing = 0
    for line in UnicodeFile.sample(of: lines, first: 400, thenEvery: 10) {
      let fields = line.split(separator: ";")
      let direction = [WritingDirection.leftToRight, .rightToLeft, .auto][try #require(Int(fields[1]))]
      let layout = try layout(of: fields[0].split(separator: " "), direction)
      #expect(layout.lines[0].direction == (fields[2] == "1" ? .rightToLeft : .leftToRight), "\(line)")
      guard try !isInOrder(layout, as: fields[4]) else { continue }
      differing += 1
      #expect(Self.icuDeparts(in: layout.text.string), "\(line)")
    }
    #expect(differing == 21)
  }

  /// ICU lacks three clarifications of Unicode 8. It pairs brackets that an override has made letters (BD14), does not
  /// override the controls of an isolate (X5a to X6a), and pairs brackets more than 63 deep (BD16).
  private static func icuDeparts(in string: String) -> Bool {
    let scalars = string.unicodeScalars
    let overrides = scalars.contains { "\u{202D}\u{202E}".unicodeScalars.contains($0) }
    return overrides && scalars.contains { ")\u{2069}".unicodeScalars.contains($0) } || scalars.count { $0 == "(" } > 63
  }

  @Test func bidiOfClasses() throws {
    let characters: [Substring: Substring] = [
      "L": "61", "R": "5D0", "AL": "627", "EN": "31", "ES": "2B", "ET": "23", "AN": "661", "CS": "2C", "NSM": "300",
      "BN": "2060", "B": "2029", "S": "9", "WS": "20", "ON": "21", "LRE": "202A", "RLE": "202B", "PDF": "202C",
      "LRO": "202D", "RLO": "202E", "LRI": "2066", "RLI": "2067", "FSI": "2068", "PDI": "2069",
    ]
    var order: Substring = ""
    var cases: [(line: Substring, order: Substring)] = []
    for line in try UnicodeFile.lines(of: "BidiTest.txt") {
      if line.hasPrefix("@Reorder:") { order = line.dropFirst("@Reorder:".count) }
      if !line.hasPrefix("@") { cases.append((line, order)) }
    }
    #expect(cases.count > 490_000)
    for (line, order) in UnicodeFile.sample(of: cases, first: 0, thenEvery: 100) {
      let fields = line.split(separator: ";")
      let scalars = try fields[0].split(separator: " ").map { try #require(characters[$0]) }
      let bits = try #require(Int(fields[1].dropFirst()))
      for (bit, direction) in [(1, WritingDirection.auto), (2, .leftToRight), (4, .rightToLeft)] where bits & bit != 0 {
        #expect(try isInOrder(layout(of: scalars, direction), as: order), "\(line) from \(direction)")
      }
    }
  }

  private func layout(of hexScalars: [Substring], _ direction: WritingDirection) throws -> TextLayout {
    try engine.layout(
      AttributedText(String(hexScalars: hexScalars)), in: Container(width: nil),
      options: TextOptions(direction: direction))
  }

  /// Whether the rects of all that can be seen lie from left to right as a file lists their scalars.
  private func isInOrder(_ layout: TextLayout, as order: Substring) throws -> Bool {
    let scalars = Array(layout.text.string.unicodeScalars)
    let ends = layout.text.graphemeEnds
    let placed = try zip([0] + ends, ends).filter { scalars[$0.0].takesRoom }.map { start, end in
      (start: start, x: try #require(layout.rects(of: layout.text.range(at: start..<end, in: .scalar)).first).rect.x)
    }
    let wanted = order.split(whereSeparator: \.isWhitespace).compactMap { Int($0) }.filter(placed.map(\.start).contains)
    return placed.sorted { $0.x < $1.x }.map(\.start) == wanted
  }
}

private enum UnicodeFile {
  private static let folder = "/usr/share/unicode"

  static let matchesICU =
    (try? Shell(
      """
      version=$(sed -n 's/#define U_UNICODE_VERSION "\\(.*\\)"/\\1/p' "$(pkg-config --variable=includedir icu-uc)/unicode/uchar.h")
      head -1 \(folder)/BidiTest.txt | grep -F "BidiTest-$version."
      """
    ).status) == 0

  /// Those that say something, without their comments.
  static func lines(of name: String) throws -> [Substring] {
    try Shell(#"sed -E 's/\s*#.*//; /^$/d' \#(folder)/\#(name)"#).output.utf8.split(separator: 10).map(Substring.init)
  }

  /// The bidi files take minutes, so `make test` runs a part of each, and `make test-unicode` all.
  static func sample<Case>(of cases: [Case], first: Int, thenEvery step: Int) -> [Case] {
    guard ProcessInfo.processInfo.environment["LINKPATH_EVERY_CASE"] == nil else { return cases }
    return cases.prefix(first) + stride(from: first, to: cases.count, by: step).map { cases[$0] }
  }
}

/// A line such as `× 0061 × 0020 ÷ 0062 ÷`.
private struct BreakCase {
  let line: Substring
  let string: String
  /// In scalars, without the start.
  let breaks: [Int]

  init(_ line: Substring) {
    let words = line.split(separator: " ")
    self.line = line
    string = String(hexScalars: words.filter { $0.count > 1 })
    breaks = words.indices.dropFirst().filter { words[$0] == "÷" }.map { $0 / 2 }
  }
}

extension String {
  fileprivate init(hexScalars: [Substring]) {
    self.init(UnicodeScalarView(hexScalars.compactMap { UInt32($0, radix: 16).flatMap(Unicode.Scalar.init) }))
  }
}

extension AttributedText {
  /// In scalars.
  fileprivate var graphemeEnds: [Int] {
    (0..<offset(of: string.endIndex, in: .grapheme)).map { offset(of: index(at: $0 + 1, in: .grapheme), in: .scalar) }
  }
}

extension Unicode.Scalar {
  fileprivate var takesRoom: Bool {
    let hangs = properties.isWhitespace && self != "\u{A0}"
    return !hangs && !properties.isDefaultIgnorableCodePoint
      && ![.control, .nonspacingMark].contains(properties.generalCategory)
  }
}
