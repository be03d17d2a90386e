/// The sizes past which input is refused. Each part enforces those that concern it.
@usableFromInline
package enum Limits {
  package static let documentBytes: Int = 16 << 20
  package static let nesting: Int = 256
  package static let rects: Int = 100_000
  package static let links: Int = 500_000
  package static let lines: Int = 1_000_000
  /// Stretches of one font, style and direction.
  package static let runs: Int = 4_000_000
  package static let elements: Int = 500_000
  /// The graphemes whose glyphs are all held at once.
  package static let drawnGraphemes: Int = 1_000_000
  package static let cells: Int = 100_000
  package static let columns: Int = 1000
  package static let vertices: Int = 1_000_000
  @inlinable package static var coordinate: Double { 10_000_000 }
  package static let fontSize: Double = 4096
  package static let graphemeScalars: Int = 1000
  package static let pixels: Double = 64_000_000
  package static let pixelsOnASide: Int = 32_767

  package static var documentTooLarge: LinkPathError { tooLarge(limit: documentBytes) }

  package static func tooLarge(limit: Int) -> LinkPathError {
    let size = limit == documentBytes ? "16 MiB" : "\(limit.grouped) bytes"
    return LinkPathError(.limitExceeded, "the document is larger than \(size); split it into smaller ones")
  }

  package static func tooMany(_ things: String, limit: Int) -> LinkPathError {
    LinkPathError(
      .limitExceeded, "the text has too many \(things): the limit is \(limit.grouped); split it into smaller ones")
  }

  package static var tooManyCells: LinkPathError {
    LinkPathError(.limitExceeded, "tables have more than 1,000 columns or 100,000 cells in all; split the text")
  }

  package static func nestedTooDeeply(_ format: String) -> LinkPathError {
    LinkPathError(.limitExceeded, "the \(format) is nested more than \(nesting) deep; flatten it")
  }

  @inlinable
  package static func checkCoordinate(_ value: Double, _ name: StaticString) throws(LinkPathError) {
    guard abs(value) <= coordinate else { throw badCoordinate(value, name) }
  }

  @inlinable
  package static func checkLength(_ value: Double, _ name: StaticString) throws(LinkPathError) {
    guard value >= 0, value <= coordinate else { throw badLength(value, name) }
  }

  @usableFromInline
  static func badCoordinate(_ value: Double, _ name: StaticString) -> LinkPathError {
    guard !value.isNaN else { return LinkPathError(.invalidOption, "\(name) is not a number") }
    return LinkPathError(.limitExceeded, "\(name) is \(value), beyond the limit of ±10,000,000 points")
  }

  @usableFromInline
  static func badLength(_ value: Double, _ name: StaticString) -> LinkPathError {
    guard value < 0 else { return badCoordinate(value, name) }
    return LinkPathError(.invalidOption, "\(name) is \(value.decimalText); it must be 0 or more")
  }

  package static func checkFontSize(_ value: Double, _ name: StaticString = "fontSize") throws(LinkPathError) {
    guard value >= 0.01 else {
      throw LinkPathError(.invalidOption, "\(name) is \(value.decimalText); it must be at least 0.01")
    }
    guard value <= fontSize else {
      throw LinkPathError(.limitExceeded, "\(name) is \(value.decimalText), beyond the limit of 4,096")
    }
  }
}
