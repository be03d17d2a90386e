/// The paths and target for lifting a link, or any other run of text, off the page.
public struct LinkPreview: Hashable, Sendable {
  /// The rects that the paths were built from, without the empty ones.
  public let rects: [Rect]
  /// The smallest rect that holds them all, or `nil` if there are none.
  public let bounds: Rect?
  /// The middle of the largest rect (the topmost, then leftmost, of equals), so always on the link.
  public let anchor: Point?
  /// The union of the rects and nothing more, with the fewest vertices.
  ///
  /// It is built by a sweep, in O(*n* log *n*) plus the size of the result.
  ///
  /// - A contour starts at its topmost, then leftmost corner. An outer one runs down its left side and a hole the other
  ///   way, so both fill rules agree.
  /// - Contours are sorted by their starts. Pieces that are apart, or share only a corner, are separate contours.
  /// - Edges less than 0.001 apart are one edge. Empty rects are ignored, and the order of the rects never matters.
  public let mask: Outline
  /// The padded, levelled and rounded outline around the rects.
  public let bubble: Outline

  /// The middle of `bounds`: the preview's target. For a wrapped link it may lie off the link.
  public var center: Point? { bounds?.center }

  /// Builds the paths around `rects`, which may come in any order, overlap, or lie apart.
  ///
  /// - Throws: `invalidOption` for a negative size or a value that is not a number; `limitExceeded` past 100,000
  ///   rects, a coordinate of ±10,000,000 or an outline of 1,000,000 vertices.
  /// - Complexity: O(*n* log *n*) in the rects and the vertices of the result.
  public init(rects: [Rect], style: BubbleStyle = BubbleStyle()) throws(LinkPathError) {
    for rect in rects { try rect.validate("a rect") }
    try self.init(computedRects: rects, style: style)
  }

  /// For rects from a layout, which may lie further out than input may.
  package init(computedRects: [Rect], style: BubbleStyle) throws(LinkPathError) {
    try style.validate()
    guard computedRects.count <= Limits.rects else {
      throw LinkPathError(.limitExceeded, "there are \(computedRects.count) rects, beyond the limit of 100,000")
    }
    let hasArea: (Rect) -> Bool = { min($0.width, $0.height) >= Contours.tolerance }
    rects = computedRects.allSatisfy(hasArea) ? computedRects : computedRects.filter(hasArea)
    bounds = Rect(around: rects)
    anchor = rects.max(by: Self.isWorseAnchor)?.center
    var contours = Contours()
    try contours.unite(rects)
    mask = contours.outline
    try contours.level(rects, as: style)
    bubble = contours.rounded(radius: style.radius, corners: style.corners)
  }

  private static func isWorseAnchor(_ first: Rect, than second: Rect) -> Bool {
    // Areas are rounded so that arithmetic noise does not choose between equal lines.
    func area(_ rect: Rect) -> Double { (rect.width * rect.height * 1000).rounded() }
    return (area(first), -first.y, -first.x, first.width) < (area(second), -second.y, -second.x, second.width)
  }
}
