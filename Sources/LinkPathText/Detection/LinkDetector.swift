/// Finds links in plain text. Conform to it for ticket numbers, cashtags and the like.
public protocol LinkDetector: Sendable {
  /// The links in `text`, as spans over its indices. Only a span's range, `link` and `id` are used.
  func links(in text: String) -> [TextSpan<String.Index>]
}

/// A link in a stretch of text, with offsets from that stretch's start.
struct FoundLink {
  let range: Range<Int>
  let target: LinkTarget
  var id: SpanID?
}

extension AttributedText {
  /// The text with links added for the URLs, addresses, mentions and hashtags that it spells out.
  ///
  /// Nothing is detected inside a link, an attachment or code. The caller's `detectors` run first, in order, so
  /// their links win over the built-in ones. Mentions and hashtags have no URL until `resolvingLinks(with:)`.
  /// Phone numbers such as `+44 20 7946 0958` are found only if `kinds` has `phone`.
  ///
  /// Detection stops, with a warning, once the text has more than the 500,000 links that can be laid out.
  ///
  /// No link is better than a wrong one, so a doubtful link is left out. In these cases it departs from UTS #58:
  ///
  /// - `今天去爬山了。我爱你`: No link. `。` is a dot only after a scheme, though one example of UTS #58 links a bare host that
  ///   has one
  /// - `example.com/a，好`, `example.com/a（注）`: Full-width punctuation and brackets end a path
  /// - `/usr/lib/tool.pl`: No link: a name inside a file's path is no host
  /// - `main.rs`, `README.md`, `setup.py:12`: No link: `.md`, `.py`, `.rs`, `.sh`, `.zip`, `.mov` and `.java` end a
  ///   host only with a scheme, `www.` or a path
  /// - `form.save()`, `logger.info(x)`: No link: it is a call. But `.com`, `.org`, `.net`, `.edu`, `.gov`, `.io` and
  ///   `.ai` stay links before a remark in brackets, as does any host before one in Chinese, Japanese or Korean
  /// - `https://a✪example.com`, `pay$pal.com`: No link, and not one to `example.com` or `pal.com`
  /// - `https://user@example.com`, `http:/example.com`: No link
  /// - invisible characters: A direction mark ends a URL. Others are left off its end, and soft hyphens and zero-width
  ///   spaces are left out of its target
  ///
  /// - Complexity: O(*n*), apart from the caller's detectors.
  public consuming func detectingLinks(
    _ kinds: Set<LinkKind> = [.url, .email, .mention, .hashtag], detectors: [any LinkDetector] = []
  ) -> AttributedText {
    var text = self
    for detector in detectors {
      text.addLinks(unit: .utf8) { stretch, _ in
        let string = String(stretch)
        return detector.links(in: string).compactMap { span in
          guard let target = span.link, span.start < span.end else { return nil }
          return FoundLink(
            range: string.utf8Offset(of: span.start)..<string.utf8Offset(of: span.end), target: target, id: span.id)
        }
      }
    }
    if !kinds.isEmpty { text.addLinks(unit: .scalar) { LinkScanner.links(in: $0, after: $1, kinds: kinds) } }
    if text.links.count > Limits.links {
      text.warnings.append(LinkPathWarning(.unreadContent, "detection stopped after \(Limits.links.grouped) links"))
    }
    return text
  }

  /// - Parameter find: Gets each stretch that may hold links, and the scalar before it if only markup parts them.
  private mutating func addLinks(unit: OffsetUnit, find: (Substring, Unicode.Scalar?) -> [FoundLink]) {
    let code = styleRuns.filter { $0.style.isCode == true }.map(\.range)
    let textEnd = graphemes.count..<graphemes.count
    let barriers = links.map(\.graphemes) + attachments.map(\.graphemes) + code + detectionBarriers + [textEnd]
    var start = 0
    var previous: Unicode.Scalar?
    for barrier in barriers.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      if start < barrier.lowerBound, links.count <= Limits.links {
        let stretch = graphemes.substring(start..<barrier.lowerBound)
        addLinks(find(stretch, previous), countedFrom: start, in: unit)
        previous = stretch.unicodeScalars.last
      }
      if !barrier.isEmpty { previous = nil }
      start = max(start, barrier.upperBound)
    }
    _ = links.removeOverlaps(of: \.graphemes)
    judgeTouchingLinks()
  }

  private mutating func addLinks(_ found: [FoundLink], countedFrom start: Int, in unit: OffsetUnit) {
    let origin = graphemes.offset(of: start, in: unit)
    for link in found {
      let first = graphemes.boundary(atOrAfter: origin + link.range.lowerBound, in: unit)
      let end = graphemes.boundary(atOrAfter: origin + link.range.upperBound, in: unit)
      if first < end { links.append(TextLink(link.target, id: link.id, graphemes: first..<end, in: graphemes)) }
    }
  }
}
