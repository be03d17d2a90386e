/// The rects and the corners that a mask, a bubble or a card was made from, read back from its outline.
struct UprightShape: Hashable, Sendable {
  /// Finding the rects takes cubic time at worst, and a link of a hundred lines has fewer corners than this.
  private static let mostCorners: Int = 512

  /// They overlap where they can, so that they stay joined as they move.
  let rects: [Rect]
  let corner: CornerCurve
  /// No step is narrower than this.
  let shortestEdge: Double
  let hasHoles: Bool

  /// Gives `nil` for an outline that is empty, or has a slanted edge or a curve that is not a corner.
  init?(_ outline: Outline) {
    var sharp = Contours()
    var corner = CornerCurve(reach: 0)
    for contour in outline.contours {
      guard let turns = Turn.all(along: contour), turns.count >= 4 else { return nil }
      sharp.vertices += turns.map { $0.tip }
      sharp.ranges.append(sharp.vertices.count - turns.count..<sharp.vertices.count)
      for turn in turns where turn.curve.reach > corner.reach { corner = turn.curve }
    }
    guard sharp.vertices.count <= Self.mostCorners else { return nil }
    let edges = sharp.outline.contours.flatMap { $0 }
    rects = Self.rects(inside: edges.filter { $0.start.y != $0.end.y })
    guard !rects.isEmpty else { return nil }
    self.corner = corner
    shortestEdge = edges.map { $0.chord }.min() ?? 0
    let areas = sharp.outline.contours.map { $0.signedArea }
    hasHoles = areas.contains { $0 > 0 } && areas.contains { $0 < 0 }
  }

  /// Cuts the shape into rows. Each piece of a row, the narrowest first, grows up and down as far as the shape
  /// allows, unless the rects so far cover it.
  private static func rects(inside sides: [Segment]) -> [Rect] {
    let levels = sides.map { $0.start.y }.distinct(with: sides.map { $0.end.y })
    let rows: [[Rect]] = zip(levels, levels.dropFirst()).map { top, bottom in
      let crossings = sides.filter { ($0.start.y <= top) != ($0.end.y <= top) }.map { $0.start.x }.sorted()
      return stride(from: 1, to: crossings.count, by: 2).map {
        Rect(left: crossings[$0 - 1], top: top, right: crossings[$0], bottom: bottom)
      }
    }
    let pieces = rows.indices.flatMap { row in rows[row].map { (row: row, rect: $0) } }
    var rects: [Rect] = []
    for (row, piece) in pieces.sorted(by: { $0.rect.width < $1.rect.width }) where !piece.isCovered(by: rects) {
      func lacksRoom(_ row: Int) -> Bool { !rows[row].contains { $0.spans(piece) } }
      let top = (0..<row).last(where: lacksRoom).map { $0 + 1 } ?? 0
      let bottom = (row..<rows.count).first(where: lacksRoom) ?? rows.count
      rects.append(Rect(x: piece.x, y: levels[top], width: piece.width, height: levels[bottom] - levels[top]))
    }
    return rects
  }
}

/// A corner of an upright outline.
private struct Turn {
  let tip: Point
  let curve: CornerCurve

  static func all(along contour: [Segment]) -> [Turn]? {
    let segments = contour.filter { $0.chord > 0 }
    var turns: [Turn] = []
    var pending: [Segment] = []
    for (index, segment) in segments.enumerated() {
      let next = segments[(index + 1) % segments.count]
      guard let axis = Axis(from: segment.second, to: segment.end) else {
        guard !segment.isStraight else { return nil }
        pending.append(segment)
        continue
      }
      if !segment.isStraight {
        guard let turn = Turn(pending + [segment], leavingAlong: axis) else { return nil }
        turns.append(turn)
        pending = []
      }
      if Axis(from: next.start, to: next.first) != axis { turns.append(Turn(sharpAt: segment.end)) }
    }
    return pending.isEmpty ? squared(turns) : nil
  }

  /// Makes the edges between the tips exactly level and upright in turn, or gives `nil` if they are not nearly so.
  private static func squared(_ turns: [Turn]) -> [Turn]? {
    guard turns.count > 1, turns.count % 2 == 0, var axis = Axis(from: turns[0].tip, to: turns[1].tip) else {
      return nil
    }
    var squared: [Turn] = []
    for (index, turn) in turns.enumerated() {
      let next = turns[(index + 1) % turns.count]
      guard Axis(from: turn.tip, to: next.tip) == axis else { return nil }
      let tip = axis == .level ? Point(x: next.tip.x, y: turn.tip.y) : Point(x: turn.tip.x, y: next.tip.y)
      squared.append(Turn(tip: tip, curve: next.curve))
      axis = axis == .level ? .upright : .level
    }
    return squared
  }
}

extension Turn {
  fileprivate init(sharpAt tip: Point) { self.init(tip: tip, curve: CornerCurve(reach: 0)) }

  fileprivate init?(_ curves: [Segment], leavingAlong exit: Axis) {
    let start = curves[0].start
    let end = curves[curves.count - 1].end
    guard let entry = Axis(from: start, to: curves[0].first), entry != exit, !curves[0].isStraight else { return nil }
    self.init(
      tip: entry == .level ? Point(x: end.x, y: start.y) : Point(x: start.x, y: end.y),
      curve: CornerCurve(reach: max(abs(end.x - start.x), abs(end.y - start.y)), isContinuous: curves.count > 1))
  }
}

private enum Axis {
  case level, upright

  init?(from start: Point, to end: Point) {
    let width = abs(end.x - start.x)
    let height = abs(end.y - start.y)
    guard min(width, height) <= max(width, height) * 1e-6 + 1e-9 else { return nil }
    self = width > height ? .level : .upright
  }
}

extension Rect {
  fileprivate func spans(_ other: Rect) -> Bool { x <= other.x && maxX >= other.maxX - 1e-9 }

  /// For a piece of one row, whose middle stands for all of it.
  fileprivate func isCovered(by rects: [Rect]) -> Bool {
    let beside = rects.filter { $0.y < center.y && center.y < $0.maxY }
    var reached = x
    while let next = beside.first(where: { $0.x <= reached + 1e-9 && $0.maxX > reached }) { reached = next.maxX }
    return reached >= maxX - 1e-9
  }
}

extension [Double] {
  /// The values of both in order, each once. A `Set` would add its hashing to the web's module.
  func distinct(with others: [Double]) -> [Double] {
    var values: [Double] = []
    for value in (self + others).sorted() where value != values.last { values.append(value) }
    return values
  }
}
