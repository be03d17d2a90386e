import LinkPathMarkup
import LinkPathRendering
import LinkPathView
import Testing

/// Plays a window: it keeps the clock, writes down every request, and draws.
///
/// Texts lie one under another on a grid of 6 by 20, inside insets of 20.
final class ViewHost {
  let view = LinkView(engine: engine, size: Size(width: 320, height: 400))
  var log: [String] = []
  private(set) var time = 0.0
  private let renderer = DisplayRenderer()

  init(_ texts: AttributedText..., maxLines: Int? = nil) throws {
    view.texts = PlacedText.column(
      try texts.map {
        try grid($0, width: 160) { container, _ in (container.insets, container.maxLines) = (Insets(all: 20), maxLines)
        }
      })
  }

  convenience init(_ markdown: String) throws { try self.init(AttributedText(markdown: markdown)) }

  func send(_ events: ViewEvent...) { for event in events { note(view.handle(event, at: time)) } }

  func note(_ requests: [ViewRequest]) {
    for request in requests {
      switch request {
      case .open(let link): log.append("open \(link.url ?? "")")
      case .copy(let text): log.append("copy \(text)")
      case .needsCard(let link): log.append("card \(link.url ?? "")")
      case .drag(let text): log.append("drag \(text)")
      case .cursor(let cursor): log.append("\(cursor)")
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

  func element(_ label: String) throws -> AccessibleElement {
    try #require(view.accessibleElements.first { $0.label == label })
  }

  func pixels() throws -> PixelBuffer {
    try renderer.pixels(of: view.frame(at: time).displayList, size: view.screen.size)
  }

  /// The text of every run that is drawn.
  var drawnText: String { view.frame(at: time).displayList.marks.map(\.text).joined() }
}

extension DisplayList.Mark {
  fileprivate var text: String {
    switch self {
    case .glyphs(let run, _): String(run.text)
    case .group(let group) where group.opacity > 0: group.marks.map(\.text).joined()
    default: ""
    }
  }
}
