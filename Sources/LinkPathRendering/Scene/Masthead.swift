/// What stands above a post: on a card its byline and the site, and its content warning. Its top left corner is the origin.
struct Masthead {
  private(set) var byline: Figure?
  private(set) var warning: Figure?
  /// With the room under it.
  private(set) var height: Double = 0
  let width: Double
  private let easel: Easel

  private var em: Double { easel.em }

  init(over layout: TextLayout, width: Double, easel: Easel, options: PictureOptions) {
    self.width = width
    self.easel = easel
    if options.view == .card { byline = row(of: options.byline, site: site(of: options)) }
    height = byline.map { $0.frame.height + 0.75 * em } ?? 0
    guard let words = layout.text.contentWarning else { return }
    let isOnCanvas = options.view == .card && options.canvasSize != nil
    let banner = easel.banner(words, width: width, maxLines: isOnCanvas ? 2 : nil)
    warning = banner.moved(to: Point(x: 0, y: height))
    height += banner.frame.height + em / 2
  }

  /// The name is over the handle, beside the avatar. At the far end, the site is over the date.
  private func row(of byline: Byline, site: Figure?) -> Figure? {
    let date = byline.date.map { easel.label($0, scale: 0.8, color: easel.colors.muted, width: width / 2) }
    let ends = [site, date].compactMap(\.self)
    guard byline.hasAuthor || !ends.isEmpty else { return nil }
    let side = byline.hasAuthor || ends.count == 2 ? 2.75 * em : ends[0].frame.height
    var row = Figure(width: width, height: side)
    let lineCount = max([byline.name, byline.handle].count { $0 != nil }, ends.count)
    func middle(ofLine line: Int) -> Double { side * (lineCount < 2 ? 0.5 : line == 0 ? 0.28 : 0.76) }
    let start = side + 0.75 * em
    func room(onLine line: Int) -> Double { width - start - (line < ends.count ? ends[line].frame.width + em : 0) }

    if byline.hasAuthor { row.add(easel.placed(easel.avatar(of: byline, side: side), in: row.frame, middle: side / 2)) }
    if let name = byline.name {
      let label = easel.label(
        name, isBold: true, color: easel.colors.text, width: room(onLine: 0), emojiURLs: byline.emojiURLs)
      row.add(easel.placed(label, in: row.frame, start: start, middle: middle(ofLine: 0)))
    }
    if let handle = byline.handle {
      let line = byline.name == nil ? 0 : 1
      let label = easel.label(handle, scale: 0.8, color: easel.colors.muted, width: room(onLine: line))
      row.add(easel.placed(label, in: row.frame, start: start, middle: middle(ofLine: line)))
    }
    for (line, end) in ends.enumerated() {
      let place = byline.hasAuthor ? width - end.frame.width : 0
      row.add(easel.placed(end, in: row.frame, start: place, middle: middle(ofLine: line)))
    }
    return row
  }

  /// Its logo, in that one's own proportions, and then its name.
  private func site(of options: PictureOptions) -> Figure? {
    let height = 1.4 * em
    var parts: [Figure] = []
    if let image = options.siteLogo.flatMap({ options.images[$0] }) {
      var logo = Figure(width: min(height * Double(image.width) / Double(image.height), width / 4), height: height)
      logo.shapes = [.image(image, image.frame(fitting: logo.frame))]
      parts.append(logo)
    }
    if let name = options.siteName {
      parts.append(easel.label(name, scale: 0.87, isBold: true, color: easel.colors.muted, width: width / 3))
    }
    guard let last = parts.last else { return nil }
    let start = parts.count == 2 ? parts[0].frame.width + 0.4 * em : 0
    var site = Figure(width: start + last.frame.width, height: height)
    for (part, place) in zip(parts, [0, start]) {
      site.add(easel.placed(part, in: site.frame, start: place, middle: height / 2))
    }
    return site
  }
}

extension Easel {
  /// That for what a picture draws around a layout.
  init(beside layout: TextLayout, em: Double, options: PictureOptions) {
    self.init(
      labels: LabelSetter(engine: layout.engine, beside: layout.options), em: em, colors: options.textColors,
      images: options.images, words: options.words, isMirrored: layout.lines[0].direction == .rightToLeft)
  }
}
