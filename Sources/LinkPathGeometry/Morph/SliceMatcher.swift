/// Matches any two outlines slice by slice.
///
/// Heights keep their order, and so do the edges within a slice. A blend of two such orders is one too, which is why
/// nothing can cross on the way.
struct SliceMatcher {
  static var tooManySegments: LinkPathError {
    LinkPathError(.limitExceeded, "the morph would have more than 1,000,000 segments; use simpler outlines")
  }

  /// An outline's slices, each with its share of the way from the top, 0, to the bottom, 1.
  private struct Stack {
    let slices: [Slice]
    let bounds: Rect
    var stops: [Double] = []

    init?(_ slices: [Slice]) {
      let xs = slices.flatMap { $0.spans }.flatMap {
        [$0.left.start.x, $0.left.end.x, $0.right.start.x, $0.right.end.x]
      }
      guard let left = xs.min(), let right = xs.max(), left < right else { return nil }
      self.slices = slices
      bounds = Rect(left: left, top: slices[0].top, right: right, bottom: slices[slices.count - 1].bottom)
    }

    /// The slices of the round corners at the top, those between, and those of the corners at the bottom.
    var bands: [ArraySlice<Slice>]? {
      guard let first = slices.firstIndex(where: { !$0.isCurved }),
        let last = slices.lastIndex(where: { !$0.isCurved }),
        first > 0, last < slices.count - 1
      else { return nil }
      return [slices[..<first], slices[first...last], slices[(last + 1)...]]
    }

    /// Gives each band an equal share, which its slices divide by height.
    mutating func share(among bands: [ArraySlice<Slice>]) {
      stops = [0]
      for (index, band) in bands.enumerated() {
        let total = band.reduce(0) { $0 + $1.height }
        var reached = 0.0
        for slice in band {
          reached += slice.height
          stops.append((Double(index) + reached / total) / Double(bands.count))
        }
      }
    }

    func spans(ofSlice index: Int, from early: Double, to late: Double) -> [Slice.Span] {
      func fraction(_ stop: Double) -> Double {
        if abs(stop - stops[index]) < SliceMatcher.sameStop { return 0 }
        if abs(stop - stops[index + 1]) < SliceMatcher.sameStop { return 1 }
        return (stop - stops[index]) / (stops[index + 1] - stops[index])
      }
      return slices[index].spans(from: fraction(early), to: fraction(late))
    }
  }

  private static let sameStop: Double = 1e-12

  private var source: Stack
  private var target: Stack
  /// Whether the source has more contours or segments, and so decides which pieces are joined.
  private let sourceLeads: Bool

  /// Gives `nil` if either outline fills nothing.
  init?(_ sources: [[Segment]], with targets: [[Segment]]) throws(LinkPathError) {
    guard let source = Stack(try Slice.cutting(sources)), let target = Stack(try Slice.cutting(targets)) else {
      return nil
    }
    self.source = source
    self.target = target
    sourceLeads = (sources.count, sources.joined().count) >= (targets.count, targets.joined().count)
    // Round corners become round corners, and are not stretched with the rest.
    let hasCorners = source.bands != nil && target.bands != nil
    self.source.share(among: (hasCorners ? source.bands : nil) ?? [source.slices[...]])
    self.target.share(among: (hasCorners ? target.bands : nil) ?? [target.slices[...]])
  }

  func contours() throws(LinkPathError) -> [MatchedContour] {
    var tracer = ContourTracer(sourceLeads: sourceLeads)
    var sourceSeams = SeamCutter(in: source.bounds, toMatch: target.bounds)
    var targetSeams = SeamCutter(in: target.bounds, toMatch: source.bounds)
    var sourceIndex = 0
    var targetIndex = 0
    var reached = 0.0
    while sourceIndex < source.slices.count, targetIndex < target.slices.count {
      let stop = min(source.stops[sourceIndex + 1], target.stops[targetIndex + 1])
      let from = source.spans(ofSlice: sourceIndex, from: reached, to: stop)
      let to = target.spans(ofSlice: targetIndex, from: reached, to: stop)
      tracer.add(from: sourceSeams.cut(from, toMatch: to), to: targetSeams.cut(to, toMatch: from))
      guard tracer.segmentCount <= Limits.vertices else { throw Self.tooManySegments }
      if source.stops[sourceIndex + 1] - stop < Self.sameStop { sourceIndex += 1 }
      if target.stops[targetIndex + 1] - stop < Self.sameStop { targetIndex += 1 }
      reached = stop
    }
    return tracer.finish()
  }
}
