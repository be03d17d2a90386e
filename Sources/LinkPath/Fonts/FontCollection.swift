/// A source of fonts that is asked only when a collection's own do not suffice.
package protocol FontProvider: Sendable {
  func faces(inFamily name: String) -> [FontFace]
  func face(covering scalar: UInt32, weight: Int, isItalic: Bool) -> FontFace?
}

/// The fonts to lay text out in, as families in fallback order.
///
/// The first family that is not a colour font sets the text. Each grapheme that it lacks goes to the next family
/// that has it, and emoji go to a colour font first.
public struct FontCollection: Sendable {
  private(set) var families: [FontFamily]
  package var provider: (any FontProvider)?

  /// Groups `faces` into families, which fall back in the order in which they first appear.
  public init(faces: [FontFace]) { families = FontFamily.grouping(faces) }

  /// Loads font files, whose families fall back in the order given.
  ///
  /// - Throws: `invalidFont`, naming the file that cannot be read.
  public init(paths: [String]) throws(LinkPathError) {
    var faces: [FontFace] = []
    for path in paths { faces += try FontFace.faces(atPath: path) }
    self.init(faces: faces)
  }

  package init(families: [FontFamily]) { self.families = families }

  /// These fonts with the families of `other` behind them.
  public func fallingBack(to other: FontCollection) -> FontCollection {
    var result = self
    result.families += other.families
    result.provider = provider ?? other.provider
    return result
  }
}
