/// The rects of one paragraph's links and token, by line and then from left to right, for searching.
final class HitTargets: Sendable {
  struct Target {
    let rect: LogicalRect
    let line: Int32
    /// Where its line lies on the block axis.
    let lineStart: Double
    let lineEnd: Double
    /// The link's position counted from the paragraph's first link, or `nil` for the token.
    let link: Int32?
  }

  let targets: [Target]
  /// How far any rect reaches outside its line, along the block axis.
  let overhang: Double

  /// Gives `nil` if there are none.
  init?(_ targets: consuming [Target]) {
    guard !targets.isEmpty else { return nil }
    if targets.count > 1 { targets.sort { ($0.line, $0.rect.inlineStart) < ($1.line, $1.rect.inlineStart) } }
    overhang = targets.reduce(0) { most, target in
      max(most, target.lineStart - target.rect.blockStart, target.rect.blockEnd - target.lineEnd)
    }
    self.targets = targets
  }

  /// The position of the first target on or after a line.
  @inline(__always)
  func firstTarget(fromLine line: Int) -> Int { targets.firstIndex(in: targets.indices) { $0.line >= line } }
}

extension PlacedParagraph {
  mutating func findTargets(in checked: CheckedText, height: Container.RectHeight) {
    let isCut = set.isCut
    guard !checked.text.links.isEmpty || isCut else { return }
    // A paragraph that is reused has its targets already, or has no links.
    if isReused, !isCut {
      if case .some = self.targets { firstLink = checked.text.firstLink(endingAfter: start) }
      return
    }
    let finder = ParagraphRects(set: set, height: height)
    var shown = checked.text.linkIndices(in: start..<start + (set.cut?.hidden.lowerBound ?? set.prepared.count))
    firstLink = shown.lowerBound
    guard !shown.isEmpty || isCut else { return }
    var targets: [HitTargets.Target] = []
    var parts: [LinePart] = []
    // Few links wrap more than once.
    targets.reserveCapacity(shown.count + 1)
    parts.reserveCapacity(2)
    func add(link: Int?) {
      for part in parts {
        targets.append(
          HitTargets.Target(
            rect: part.rect, line: Int32(part.line), lineStart: set.lines[part.line].slot.blockStart,
            lineEnd: set.lines[part.line].blockEnd, link: link.map { Int32($0 - firstLink) }))
      }
      parts.removeAll(keepingCapacity: true)
    }
    func addShownLinks() {
      for index in shown {
        finder.append(partsOf: checked.text.links[index].graphemes.shifted(by: -start), to: &parts)
        add(link: index)
      }
    }
    addShownLinks()
    if let cut = set.cut {
      shown =
        max(
          checked.text.firstLink(endingAfter: start + cut.hidden.upperBound), shown.upperBound)..<checked.text.links
        .count
      addShownLinks()
      parts = finder.tokenParts
      add(link: nil)
    }
    self.targets = HitTargets(targets)
  }
}
