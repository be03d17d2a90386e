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
  private let posts: [Post]
  private let menus: SampleMenus?
  private var fetch: (url: String, due: Double)?

  init(posts: [Post], menus: SampleMenus?, engine: LayoutEngine) throws {
    self.posts = posts
    self.menus = menus
    window = try Window(title: "LinkPath", width: 420, height: 640)
    view = LinkView(engine: engine, size: window.size)
    view.gesture.allowsDraggingLinks = true
    view.liftsMessages = true
    try resize()
  }

  private var now: Double { Double(SDL_GetTicks64()) / 1000 }

  /// Runs until the window is closed.
  func run(afterEachFrame: () -> Void) throws {
    var event = SDL_Event()
    while true {
      act(on: view.handle(.tick, at: now))
      if let (url, due) = fetch, now >= due {
        fetch = nil
        act(on: view.setCard(try .timetable(), forURL: url, at: now))
      }
      try window.show(view.frame(at: now))
      afterEachFrame()
      var hasEvent = SDL_WaitEventTimeout(&event, view.needsFrames || fetch != nil ? 8 : 1000) != 0
      while hasEvent {
        if event.type == SDL_QUIT.rawValue { return }
        try handle(event)
        hasEvent = SDL_PollEvent(&event) != 0
      }
    }
  }

  private func handle(_ event: SDL_Event) throws {
    if let translated = ViewEvent(event, in: view.screen.size, mouse: mouse) {
      // The event's own time keeps a flick a flick, however long the last frame took.
      act(on: view.handle(translated, at: Double(event.common.timestamp) / 1000))
    } else if event.type == SDL_WINDOWEVENT.rawValue {
      window.isStale = true
      if window.size != view.screen.size { try resize() }
    }
  }

  private func resize() throws {
    view.screen.size = window.size
    view.texts = try Post.column(posts, width: window.size.width)
    menus?.install(in: view)
  }

  private func act(on requests: [ViewRequest]) {
    for request in requests {
      switch request {
      case .open(let link): say("open \(link.url ?? "")")
      case .copy(let text): say(SDL_SetClipboardText(text) == 0 ? "copied \(text)" : "cannot copy: \(SDLError())")
      case .reaction(let emoji, let id): say("reacted \(emoji) to post \(id)")
      case .cursor(let cursor): window.show(cursor)
      case .drag(let text): say("drag \(text)")  // SDL 2 cannot start the system's drag.
      case .needsCard(let link) where menus != nil && link.url == "https://example.com/timetable":
        fetch = link.url.map { ($0, now + Self.fetchDuration) }
      case .reordered(_, let section):
        menus?.stops = section.map(\.title)
        say("reordered \(section.map(\.title).joined(separator: ", "))")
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
