import CSDL
import LinkPathView
import Sample

/// The host: it hands SDL's events to a `LinkView`, acts on the requests that come back, and shows the frames.
final class Viewer {
  /// How long the sample pretends that a card takes to fetch.
  private static let fetchDuration: Double = 0.8

  let view: LinkView
  /// What the mouse stands for.
  var mouse: ViewPointer = .mouse
  private let window: Window
  private var sample: (conversation: Conversation, menus: SampleMenus)?
  private var fetch: (url: String, due: Double)?

  init(engine: LayoutEngine) throws {
    window = try Window(title: "LinkPath", width: 420, height: 640)
    view = LinkView(engine: engine, size: window.size)
    view.gesture.allowsDraggingLinks = true
    view.liftsMessages = true
    view.pixelScale = 1
  }

  /// Fills the view with the conversation. It starts at the tour, or else at the end, where an answer streams in.
  func showSample(engine: LayoutEngine, startsAtTour: Bool) throws {
    let conversation = Conversation(in: view, engine: engine, isDark: view.style.theme == .dark)
    sample = (conversation, SampleMenus(engine: engine, say: say))
    sample?.menus.install(in: view)
    view.followsEnd = true
    try conversation.addTour()
    try conversation.addOlder(count: 100_000)
    try conversation.ask(at: now)
    guard startsAtTour else { return }
    try conversation.advance(to: .infinity)
    try view.scroll(to: 0)
  }

  private var now: Double { Double(SDL_GetTicks64()) / 1000 }

  /// Runs until the window is closed.
  func run(afterEachFrame: () -> Void) throws {
    var event = SDL_Event()
    while true {
      try sample?.conversation.advance(to: now)
      try act(on: view.handle(.tick, at: now))
      if let (url, due) = fetch, now >= due {
        fetch = nil
        try act(on: view.setCard(.timetable(), forURL: url, at: now))
      }
      try window.show(view.frame(at: now))
      afterEachFrame()
      let isBusy = view.needsFrames || fetch != nil || sample?.conversation.isStreaming == true
      var hasEvent = SDL_WaitEventTimeout(&event, isBusy ? 8 : 1000) != 0
      while hasEvent {
        if event.type == SDL_QUIT.rawValue { return }
        try handle(event)
        hasEvent = SDL_PollEvent(&event) != 0
      }
    }
  }

  private func handle(_ event: SDL_Event) throws {
    let translated = ViewEvent(event, in: view.screen.size, mouse: mouse)
    if case .key("F5", []) = translated {
      try sample?.conversation.ask(at: now)
    } else if case .key("F3", []) = translated {
      say(try sample?.conversation.findSelection().map { "found in post \($0)" } ?? "found nothing")
    } else if let translated {
      // The event's own time keeps a flick a flick, however long the last frame took.
      try act(on: view.handle(translated, at: Double(event.common.timestamp) / 1000))
    } else if event.type == SDL_WINDOWEVENT.rawValue {
      window.isStale = true
      if window.size != view.screen.size { resize() }
    }
  }

  private func resize() {
    view.screen.size = window.size
    sample?.menus.install(in: view)
  }

  private func act(on requests: [ViewRequest]) throws {
    for request in requests {
      switch request {
      case .open(let link): say("open \(link.url ?? "")")
      case .openMedia(let media, _): say("open the \(media.kind) \(media.url ?? media.id ?? "")")
      case .openQuote(let quote, _): say("open the quoted post \(quote.url ?? quote.id?.value ?? "")")
      case .copy(let text): say(SDL_SetClipboardText(text) == 0 ? "copied \(text)" : "cannot copy: \(SDLError())")
      case .reaction(let emoji, let id): say("reacted \(emoji) to post \(id)")
      case .cursor(let cursor): window.show(cursor)
      case .drag(let text): say("drag \(text)")  // SDL 2 cannot start the system's drag.
      case .needsCard(let link) where sample != nil && link.url == "https://example.com/timetable":
        fetch = link.url.map { ($0, now + Self.fetchDuration) }
      case .reordered(_, let section):
        sample?.menus.stops = section.map(\.title)
        say("reordered \(section.map(\.title).joined(separator: ", "))")
      case .needsOlder: try sample?.conversation.addOlder(count: 100)
      case .cannotShow(let id, let error): say("cannot show post \(id): \(error)")
      default: break
      }
    }
  }
}

/// Prints a line at once. Posts' text must not steer the terminal, so its control characters are left out.
func say(_ line: String) {
  print(String(line.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : Character($0) }))
  fflush(nil)
}
