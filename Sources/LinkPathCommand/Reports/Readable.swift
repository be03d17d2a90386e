import LinkPathDocuments

extension LayoutResult {
  /// The result for people, a few lines at a time. Each line is made safe for a terminal as it is written.
  func writeReadableLines(to write: ([String]) -> Void) {
    if detail == .hits { writeHits(to: write) } else { writeLinks(to: write) }
    for range in ranges { write(["", "range: \(describe(range))"] + outlined(range).readableLines) }
    if document.settings.morph != nil { write([""] + (frames?.readableLines ?? ["there is no link to morph"])) }
  }

  private func writeHits(to write: ([String]) -> Void) {
    var described: Set<Int> = []
    for (point, hit) in hits {
      let link = hit.linkIndex.map { described.insert($0).inserted ? lines(forLink: $0) : ["link \($0), as above"] }
      write([line(for: hit, at: point)] + (link ?? []).map { "  " + $0 })
    }
  }

  private func writeLinks(to write: ([String]) -> Void) {
    let counts =
      "\(layout.lines.count.counting("line")), \(layout.links.count.counting("link"))\(layout.isTruncated ? ", truncated" : "")"
    write(["\(counts), \(layout.size.readable) points; offsets in \(document.unit.rawValue)"])
    if let warning = layout.text.contentWarning { write(["content warning: \(warning)"]) }
    write(layout.text.embeds.readableLines)
    for line in layout.lines where detail == .runs { write(lines(for: line)) }
    for index in layout.links.indices { write([""] + lines(forLink: index)) }
  }

  private func describe(_ range: Range<String.Index>) -> String {
    "\"\(layout.text.string[range])\" \(offsets(range).lowerBound)..<\(offsets(range).upperBound)"
  }

  private func lines(forLink index: Int) -> [String] {
    let link = layout.links[index]
    let target = "\(link.url ?? "no target")\(link.isDeceptive ? " (deceptive)" : "")"
    return ["link \(index): \(describe(link.range))", field(link.kind.rawValue, target)]
      + outlined(linkAt: index).readableLines
  }

  private func line(for hit: Hit, at point: Point) -> String {
    let caret = "caret \(layout.text.offset(of: hit.caret.index, in: document.unit))"
    let facts = [hit.target.rawValue, hit.range.map(describe), caret, hit.isSpoiler ? "spoiler" : nil].compactMap(
      \.self)
    return "at \(point.readable): \(facts.joined(separator: ", "))"
  }

  private func lines(for line: TextLine) -> [String] {
    let runs = line.runs.flatMap { run in
      let font =
        "\(run.face.family) \(run.face.weight)\(run.face.isItalic ? " italic" : "") at \(run.fontSize.decimalText)"
      let glyphs = run.glyphs.map { "\($0.id)@\($0.position.x.decimalText)" }.joined(separator: " ")
      return [field("run", "\"\(run.text)\" \(run.direction.rawValue), \(font)"), field("", glyphs)]
    }
    return ["", "line \(line.index): \(line.rect.readable), baseline \(line.baseline.decimalText)"] + runs
  }
}

extension LayoutResult.Outlined {
  fileprivate var readableLines: [String] { preview.readableLines(onLines: rects.map(\.line)) }
}

extension RectsDocument {
  var readableLines: [String] { preview.readableLines() + (frames?.readableLines ?? []) }
}

extension [Outline] {
  fileprivate var readableLines: [String] { enumerated().map { field($0 == 0 ? "frames" : "", $1.svgData) } }
}

extension LinkPreview {
  func readableLines(onLines lines: [Int] = []) -> [String] {
    guard let center, let anchor else { return [field("rects", "none")] }
    let rows = rects.enumerated().map {
      field($0 == 0 ? "rects" : "", $1.readable + ($0 < lines.count ? " on line \(lines[$0])" : ""))
    }
    return rows + [
      field("center", center.readable), field("anchor", anchor.readable), field("mask", mask.svgData),
      field("bubble", bubble.svgData),
    ]
  }
}

func field(_ name: String, _ value: String) -> String {
  "  \(name)\(String(repeating: " ", count: max(8 - name.count, 1)))\(value)"
}

extension Int {
  fileprivate func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension Point {
  var readable: String { "\(x.decimalText),\(y.decimalText)" }
}

extension Size {
  var readable: String { "\(width.decimalText) x \(height.decimalText)" }
}

extension Rect {
  var readable: String { "\(size.readable) at \(origin.readable)" }
}

extension Embeds {
  /// As for the text, it gives the addresses and not the words, which may be covered.
  fileprivate var readableLines: [String] {
    let files = media.map {
      "\($0.kind.rawValue): \($0.url ?? $0.id ?? "no address")\($0.isSensitive ? " (sensitive)" : "")"
    }
    let others = [
      poll.map { "poll: \($0.options.count.counting("answer"))" },
      quote.map { "quote: of \($0.byline.handle ?? $0.byline.name ?? "an unknown author")" },
      withholdsQuote ? "quote: withheld" : nil, linkCard?.url.map { "link card: \($0)" },
    ]
    return files + others.compactMap(\.self)
  }
}
