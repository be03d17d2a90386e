import Foundation
import LinkPathFonts
import LinkPathHyphenation
import LinkPathJSON
import Testing

let projectRoot = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../../..").standardized.path
let hyphenator = SystemHyphenator()
let engine = LayoutEngine(fonts: .bundled, hyphenator: hyphenator)
let url: LinkTarget = "https://example.com"

func contents(of path: String) throws -> String {
  try String(contentsOfFile: "\(projectRoot)/\(path)", encoding: .utf8)
}
func fixtureLines(_ name: String) throws -> [String] {
  try contents(of: "Tests/Fixtures/\(name)").split(separator: "\n").map(String.init)
}
func fixtureFont(_ name: String) -> String { "\(projectRoot)/Tests/Fixtures/fonts/\(name)" }
func bytes(at path: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(filePath: path))) }
func exists(_ path: String) -> Bool { FileManager.default.fileExists(atPath: path) }

extension AttributedText {
  /// Text in which «guillemets» mark the links. Offsets in `spans` count the scalars of the text without them.
  init(marked: String, spans extra: [TextSpan<Int>] = []) throws {
    var (plain, spans, start) = (String.UnicodeScalarView(), extra, 0)
    for scalar in marked.unicodeScalars {
      switch scalar {
      case "«": start = plain.count
      case "»": spans.append(TextSpan(start..<plain.count, link: url))
      default: plain.append(scalar)
      }
    }
    try self.init(String(plain), spans: spans, unit: .scalar)
  }

  var linkTexts: [String] { links.map { String($0.text) } }

  func range(of piece: String) throws -> Range<String.Index> { try #require(string.range(of: piece)) }
  func style(of piece: String) throws -> TextStyle { style(at: try range(of: piece).lowerBound) }
}

/// Lays text out on a grid where each character is 6 by 20, so that results can be worked out on paper.
func grid(
  _ marked: String, width: Double? = 320, spans: [TextSpan<Int>] = [],
  _ change: (inout Container, inout TextOptions) throws -> Void = { _, _ in }
) throws -> TextLayout {
  try grid(AttributedText(marked: marked, spans: spans), width: width, change)
}

func grid(
  _ text: AttributedText, width: Double? = 320,
  _ change: (inout Container, inout TextOptions) throws -> Void = { _, _ in }
) throws -> TextLayout {
  var (container, options) = (Container(width: width), TextOptions(fontSize: 10, lineHeight: .points(20)))
  options.family = "Noto Sans Mono"
  try change(&container, &options)
  return try engine.layout(text, in: container, options: options)
}

extension TextLayout {
  var lineTexts: [String] { lines.map { String(text.string[$0.range]) } }
  var glyphs: [Glyph] { lines.flatMap(\.runs).flatMap(\.glyphs) }

  func boxes(ofLink index: Int = 0) -> [[Double]] { rects(of: links[index]).map(\.rect.numbers) }
}
