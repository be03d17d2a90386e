/// Finds links in plain text. Conform to it for ticket numbers, cashtags and the like.
public protocol LinkDetector: Sendable {
  /// The links in `text`, as spans over its indices. Only a span's range, `link` and `id` are used.
  func links(in text: String) -> [TextSpan<String.Index>]
}

extension AttributedText {
  /// The text with links added for the URLs, addresses, mentions and hashtags that it spells out.
  ///
  /// Nothing is detected inside a link, an attachment or code. The caller's `detectors` run first, in order, so
  /// their links win over the built-in ones. Mentions and hashtags have no URL until `resolvingLinks(with:)`.
  ///
  /// - Complexity: O(*n*), apart from the caller's detectors.
  public consuming func detectingLinks(
    _ kinds: Set<LinkKind> = [.url, .email, .mention, .hashtag], detectors: [any LinkDetector] = []
  ) -> AttributedText {
    var text = self
    for detector in detectors {
      text.addLinks(unit: .utf8) { stretch in
        let string = String(stretch)
        return detector.links(in: string).map {
          $0.moved(start: string.utf8Offset(of: $0.start), end: string.utf8Offset(of: $0.end))
        }
      }
    }
    if !kinds.isEmpty { text.addLinks(unit: .scalar) { LinkScanner.links(in: $0, kinds: kinds) } }
    return text
  }

  private mutating func addLinks(unit: OffsetUnit, find: (Substring) -> [TextSpan<Int>]) {
    let code = styleRuns.filter { $0.style.isCode == true }.map(\.range)
    let taken = links.map(\.graphemes) + attachments.map(\.graphemes) + code + [graphemes.count..<graphemes.count]
    var start = 0
    for next in taken.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      defer { start = max(start, next.upperBound) }
      guard start < next.lowerBound else { continue }
      let origin = graphemes.offset(of: start, in: unit)
      for span in find(graphemes.substring(start..<next.lowerBound)) {
        let first = graphemes.boundary(atOrAfter: origin + span.start, in: unit)
        let end = graphemes.boundary(atOrAfter: origin + span.end, in: unit)
        guard let target = span.link, first < end else { continue }
        links.append(TextLink(target, id: span.id, graphemes: first..<end, in: graphemes))
      }
    }
    _ = links.removeOverlaps(of: \.graphemes)
  }
}
