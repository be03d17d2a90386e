import LinkPathMarkup
import LinkPathMenu
import LinkPathRendering

/// Posts one under another. Each is shaped once, and wrapped again when the window's width changes.
final class Timeline {
  struct LinkID: Hashable {
    let post: Int
    let link: Int
  }

  private struct Cell {
    let layout: TextLayout
    let top: Double
    var sprite: Sprite?
  }

  private let engine: LayoutEngine
  private var sources: [String] = samplePosts
  private var posts: [PreparedText] = []
  private var cells: [Cell] = []
  private var bounds: Rect = Rect(x: 0, y: 0, width: 0, height: 0)
  private var offset: Double = 0

  init(engine: LayoutEngine) throws {
    self.engine = engine
    posts = try sources.map(prepare)
  }

  private func prepare(_ markdown: String) throws -> PreparedText {
    let resolver = LinkResolver(mentionURL: "https://example.com/@{}", hashtagURL: "https://example.com/tags/{}")
    let text = try AttributedText(markdown: markdown).detectingLinks().resolvingLinks(with: resolver)
    return try engine.prepare(text, options: TextOptions(lineHeight: .multiple(1.5)))
  }

  func resize(to bounds: Rect) throws {
    var top = 0.0
    self.bounds = bounds
    cells = try posts.map { post in
      let layout = try post.layout(
        in: Container(width: bounds.width, insets: Insets(top: 16, left: 20, bottom: 16, right: 20)))
      defer { top += layout.size.height }
      return Cell(layout: layout, top: top)
    }
    scroll(by: 0)
  }

  func scroll(by distance: Double) {
    let height = cells.reduce(0) { $0 + $1.layout.size.height }
    offset = max(min(offset + distance, height - bounds.height), 0)
  }

  func add(_ reaction: String, to post: Int) throws {
    sources[post] += " " + reaction
    posts[post] = try prepare(sources[post])
    try resize(to: bounds)
  }

  func layout(of post: Int) -> TextLayout { cells[post].layout }

  /// From a post's own coordinates to the window's.
  func transform(of post: Int) -> Transform2D { .translation(dx: 0, dy: cells[post].top - offset) }

  func link(at point: Point) throws -> MenuLink? {
    guard let post = cells.lastIndex(where: { $0.top - offset <= point.y }) else { return nil }
    let hit = cells[post].layout.hit(at: Point(x: point.x, y: point.y + offset - cells[post].top), slop: 3)
    guard let link = hit.link, let index = hit.linkIndex,
      let frame = try cells[post].layout.preview(of: link).bubble.bounds
    else { return nil }
    return MenuLink(id: LinkID(post: post, link: index), url: link.url, frame: frame.applying(transform(of: post)))
  }

  /// A point on each link of the first post.
  func anchors() throws -> [(url: String?, point: Point)] {
    try cells[0].layout.visibleLinks().compactMap { visible in
      visible.preview.anchor.map { (visible.link.url, $0.applying(transform(of: 0))) }
    }
  }

  func draw(in window: Window) throws {
    var options = PictureOptions(view: .text)
    options.background = .clear
    for post in cells.indices
    where cells[post].top - offset < bounds.height && cells[post].top + cells[post].layout.size.height > offset {
      let sprite = try cells[post].sprite ?? Sprite(Picture(cells[post].layout, options: options), in: window)
      cells[post].sprite = sprite
      window.draw(sprite, transform(of: post))
      window.fill(
        Rect(x: 20, y: cells[post].top - offset - 1, width: bounds.width - 40, height: 1), PictureTheme.light.muted,
        opacity: 0.2)
    }
  }
}
