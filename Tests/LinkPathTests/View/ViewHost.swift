import LinkPathMarkup
import LinkPathRendering
import LinkPathView
import Testing

/// A message on the grid of 6 by 20, with no insets.
func message(_ text: AttributedText, id: some Hashable, maxLines: Int? = nil) -> ViewMessage {
  var message = ViewMessage(text, id: id, insets: Insets(), options: TextOptions(fontSize: 10, lineHeight: .points(20)))
  message.options.family = "Noto Sans Mono"
  message.container.maxLines = maxLines
  return message
}

func message(_ markdown: String, id: some Hashable, maxLines: Int? = nil) throws -> ViewMessage {
  try message(AttributedText(markdown: markdown), id: id, maxLines: maxLines)
}

/// Plays a window: it keeps the clock, writes down every request, and draws.
///
/// Texts lie one under another on a grid of 6 by 20, inside insets of 20.
final class ViewHost {
  let view = LinkView(engine: engine, size: Size(width: 320, height: 400))
  var log: [String] = []
  var olderAsked: [AnyHashable] = []
  private(set) var time = 0.0
  private let renderer = DisplayRenderer()

  init(_ texts: AttributedText..., maxLines: Int? = nil) throws {
    view.texts = PlacedText.column(
      try texts.map {
        try grid($0, width: 160) { container, _ in (container.insets, container.maxLines) = (Insets(all: 20), maxLines)
        }
      })
  }

  /// A list of one-line messages named 0, 1 and so on, each 20 points high.
  convenience init(count: Int, followsEnd: Bool = false) throws {
    try self.init()
    view.followsEnd = followsEnd
    for index in 0..<count { try view.append(message("note \(index)", id: index)) }
  }

  func top(of id: some Hashable) throws -> Double? { try view.rect(of: id)?.y }

  func drag(from start: Point, to end: Point, _ pointer: ViewPointer = .mouse) {
    send(.press(start, pointer), .move(end, pointer))
    wait(0.2)
    send(.release(end, pointer))
  }

  convenience init(_ markdown: String) throws { try self.init(AttributedText(markdown: markdown)) }

  func send(_ events: ViewEvent...) { for event in events { note(view.handle(event, at: time)) } }

  func note(_ requests: [ViewRequest]) {
    for request in requests {
      switch request {
      case .open(let link): log.append("open \(link.url ?? "")")
      case .openMedia(let media, _): log.append("media \(media.url ?? "")")
      case .openQuote(let quote, _): log.append("quote \(quote.id?.value ?? "")")
      case .copy(let text): log.append("copy \(text)")
      case .needsCard(let link): log.append("card \(link.url ?? "")")
      case .reaction(let emoji, let id): log.append("\(emoji) for \(id)")
      case .drag(let text): log.append("drag \(text)")
      case .cursor(let cursor): log.append("\(cursor)")
      case .needsOlder(let id): olderAsked.append(id)
      case .cannotShow(let id, let error): log.append("\(id): \(error.code)")
      case .passThrough: log.append("passThrough")
      default: break
      }
    }
  }

  func wait(_ seconds: Double) {
    time += seconds
    send(.tick)
  }

  func tap(_ point: Point, _ pointer: ViewPointer = .mouse) { send(.press(point, pointer), .release(point, pointer)) }

  /// Leaves the finger down, and whatever has opened at rest.
  func hold(_ point: Point, _ pointer: ViewPointer = .finger(1)) {
    send(.press(point, pointer))
    wait(0.5)
    wait(1)
  }

  func element(_ label: String) throws -> AccessibleElement {
    try #require(view.accessibleElements.first { $0.label == label } ?? view.elements.first { $0.label == label })
  }

  func pixels() throws -> DisplayImage {
    try renderer.pixels(of: view.frame(at: time).displayList, size: view.screen.size)
  }

  /// That of one pixel.
  func color(at point: Point) throws -> RGBAColor {
    let pixels = try pixels()
    let start = 4 * (Int(point.y) * pixels.width + Int(point.x))
    let bytes = Array(pixels.bytes[start..<start + 4])
    return RGBAColor(red: bytes[2], green: bytes[1], blue: bytes[0], alpha: bytes[3])
  }

  /// The ink of every run that is drawn, in the view, by its text.
  var inks: [(text: String, frame: Rect)] { view.frame(at: time).displayList.marks.flatMap { $0.inks(Transform2D()) } }

  var backdrops: [Backdrop] { view.frame(at: time).displayList.marks.flatMap(\.backdrops) }

  /// The text of every run that is drawn.
  var drawnText: String { inks.map(\.text).joined() }
}

extension DisplayList.Mark {
  fileprivate func inks(_ place: Transform2D) -> [(text: String, frame: Rect)] {
    switch self {
    case .glyphs(let run, _): [(String(run.text), (run.inkBounds ?? run.rect).applying(place))]
    case .group(let group) where group.opacity > 0:
      group.marks.flatMap { $0.inks(group.transform.concatenating(place)) }
    default: []
    }
  }

  fileprivate var backdrops: [Backdrop] {
    switch self {
    case .backdrop(let backdrop, _, _): [backdrop]
    case .group(let group): group.marks.flatMap(\.backdrops)
    default: []
    }
  }
}
