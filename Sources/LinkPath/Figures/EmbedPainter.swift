/// Draws a post's embeds one under another, in cards and in the view alike.
package struct EmbedPainter {
  /// One thing to draw, in any room that is at least so high.
  private struct Section {
    let name: String
    let leastHeight: Double
    let figure: (_ room: Size, _ fills: Bool) -> Figure
  }

  private let easel: Easel
  private var sections: [Section] = []

  /// - Parameter revealed: The covers that have been lifted.
  package init(_ embeds: Embeds, easel: Easel, revealed: EmbedCovers) {
    self.easel = easel
    if !embeds.media.isEmpty {
      let painter = MediaPainter(easel: easel, media: embeds.media, isRevealed: revealed.contains(.media))
      sections.append(Section(name: "media", leastHeight: painter.leastHeight, figure: painter.figure))
    }
    if let poll = embeds.poll, !poll.options.isEmpty {
      let painter = PollPainter(easel: easel, poll: poll)
      sections.append(Section(name: "poll", leastHeight: painter.leastHeight) { room, _ in painter.figure(in: room) })
    }
    if let quote = embeds.quote {
      let painter = QuotePainter(easel: easel, quote: quote, isRevealed: revealed.contains(.quote))
      sections.append(Section(name: "quote", leastHeight: painter.leastHeight) { room, _ in painter.figure(in: room) })
    } else if embeds.withholdsQuote {
      sections.append(Section(name: "quote", leastHeight: 2.6 * easel.em) { room, _ in easel.withheldQuote(in: room) })
    }
    if let card = embeds.linkCard, let address = card.link.flatMap(LinkAddress.init) {
      let painter = LinkCardFrame(easel: easel, card: card, address: address, isRevealed: revealed.contains(.media))
      sections.append(
        Section(name: "link card", leastHeight: painter.leastHeight) { room, _ in painter.figure(in: room) })
    }
  }

  private init(sections: some Sequence<Section>, easel: Easel) {
    (self.sections, self.easel) = (Array(sections), easel)
  }

  package var isEmpty: Bool { sections.isEmpty }
  package var gap: Double { easel.em / 2 }

  /// What all of it needs.
  package var leastHeight: Double { max(sections.reduce(-gap) { $0 + $1.leastHeight + gap }, 0) }

  /// The first thing, and the others, for two columns.
  package var parted: (first: EmbedPainter, others: EmbedPainter) {
    (
      EmbedPainter(sections: sections.prefix(1), easel: easel),
      EmbedPainter(sections: sections.dropFirst(), easel: easel)
    )
  }

  /// A figure for each thing that there is room for, from the origin down, and a warning for each other.
  ///
  /// - Parameters:
  ///   - room: Its height may be infinite.
  ///   - fills: Whether images are cropped to take all of that.
  package func draw(in room: Size, fills: Bool = false) -> DrawnEmbeds {
    var (kept, spare): ([Section], Double) = ([], room.height + gap)
    var drawn = DrawnEmbeds()
    for section in sections {
      if section.leastHeight + gap <= spare + 0.01, room.width >= 3 * easel.em {
        kept.append(section)
        spare -= section.leastHeight + gap
      } else {
        drawn.warnings.append(LinkPathWarning(.unreadContent, "there is no room for the \(section.name)"))
      }
    }
    func figure(of section: Section, extra: Double) -> Figure {
      section.figure(Size(width: room.width, height: section.leastHeight + extra), fills)
    }
    var figures = kept.map { figure(of: $0, extra: min(max(spare, 0), 100 * easel.em)) }
    // What is spare is shared in proportion to what each could use.
    let wishes = zip(figures, kept).map { max($0.frame.height - $1.leastHeight, 0) }
    let wished = wishes.reduce(0, +)
    if wished > max(spare, 0) + 0.01 {
      figures = zip(kept, wishes).map { figure(of: $0, extra: max(spare, 0) * $1 / wished) }
    }
    drawn.figures = easel.stacked(figures, width: room.width, gap: gap)
    return drawn
  }

  func cover(over frame: Rect, hasSymbol: Bool) -> Figure {
    let shapes =
      hasSymbol ? easel.placeholder(.hidden, words: nil, in: frame).shapes : [.fill(Outline(frame), easel.colors.panel)]
    return Figure(frame: frame, shapes: [.group(DisplayList.Group(shapes, clip: Outline(frame, radius: easel.radius)))])
  }
}

extension Easel {
  /// Figures one under another from the origin, each against the leading edge.
  func stacked(_ figures: [Figure], width: Double, gap: Double) -> [Figure] {
    var top = 0.0
    return figures.map { figure in
      defer { top += figure.frame.height + gap }
      return figure.moved(to: Point(x: isMirrored ? width - figure.frame.width : 0, y: top))
    }
  }

  fileprivate func withheldQuote(in room: Size) -> Figure {
    var figure = Figure(width: room.width, height: 2.6 * em)
    let text = label(words.withheld, scale: 0.87, color: colors.muted, width: room.width - 1.5 * em)
    figure.shapes = [.fill(Outline(figure.frame, radius: radius), colors.panel)]
    figure.add(placed(text, in: figure.frame, start: 0.75 * em, middle: figure.frame.center.y))
    figure.spots = [Figure.Spot(part: .line(-1), frame: figure.frame, label: words.withheld)]
    return figure
  }
}
