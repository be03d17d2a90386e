import CSDL
import LinkPathFonts
import LinkPathMenu
import LinkPathRendering

/// The host: it turns SDL's events into the menu's, and acts on the effects that come back.
final class Viewer: MenuResponder {
  let nextMenuResponder: (any MenuResponder)? = nil

  private let window: Window
  private let timeline: Timeline
  private let painter: MenuPainter
  private let isVerbose: Bool
  private var interaction: MenuInteraction = MenuInteraction()
  /// Set while a press that the menu has handed back drags the timeline.
  private var isDragging: Bool = false

  init(isVerbose: Bool) throws {
    let engine = LayoutEngine(fonts: .bundled)
    self.isVerbose = isVerbose
    window = try Window(title: "LinkPath", width: 420, height: 560)
    timeline = try Timeline(engine: engine)
    painter = MenuPainter(window: window, engine: engine)
  }

  private var now: Double { Double(SDL_GetTicks64()) / 1000 }

  func run() throws {
    try resize()
    var event = SDL_Event()
    while true {
      try send(.tick)
      try draw()
      var hasEvent = SDL_WaitEventTimeout(&event, interaction.needsFrames ? 8 : 1000) != 0
      while hasEvent {
        if event.type == SDL_QUIT.rawValue { return }
        try handle(event)
        hasEvent = SDL_PollEvent(&event) != 0
      }
    }
  }

  func menuSections(for link: MenuLink) -> [MenuSection] {
    let url = link.url ?? ""
    let open = MenuItem("Open") { [weak self] in self?.say("activate \(url)") }
    let copy = MenuItem("Copy Link", shortcut: MenuShortcut("C", modifiers: .control)) { [weak self] in self?.copy(url)
    }
    let markdown = MenuItem("Copy as Markdown", shortcut: MenuShortcut("M", modifiers: [.control, .shift])) {
      [weak self] in self?.copy("<\(url)>")
    }
    let report = MenuItem("Report", isDestructive: true) { [weak self] in self?.say("reported \(url)") }
    return [MenuSection(items: [open, copy, markdown]), MenuSection(items: [report])]
  }

  private func handle(_ event: SDL_Event) throws {
    switch SDL_EventType(event.type) {
    case SDL_MOUSEBUTTONDOWN:
      let point = Point(x: Double(event.button.x), y: Double(event.button.y))
      let link = try timeline.link(at: point)
      try send(event.button.button == SDL_BUTTON_RIGHT ? .secondaryPress(point, link: link) : .press(point, link: link))
    case SDL_MOUSEBUTTONUP:
      try send(.release(Point(x: Double(event.button.x), y: Double(event.button.y))))
      isDragging = false
    case SDL_MOUSEMOTION where isDragging: try scroll(by: -Double(event.motion.yrel))
    case SDL_MOUSEMOTION:
      let point = Point(x: Double(event.motion.x), y: Double(event.motion.y))
      try send(.move(point, link: timeline.link(at: point)))
    case SDL_MOUSEWHEEL:
      try send(.scroll(-40 * Double(event.wheel.y)))
      try scroll(by: -40 * Double(event.wheel.y))
    case SDL_KEYDOWN: try send(.key(Self.key(event.key.keysym)))
    case SDL_WINDOWEVENT where event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED.rawValue: try resize()
    default: break
    }
  }

  private static func key(_ key: SDL_Keysym) -> MenuKey {
    let name = String(cString: SDL_GetKeyName(key.sym))
    var modifiers: MenuShortcut.Modifiers = []
    if UInt32(key.mod) & KMOD_CTRL.rawValue != 0 { modifiers.insert(.control) }
    if UInt32(key.mod) & KMOD_SHIFT.rawValue != 0 { modifiers.insert(.shift) }
    let named: [String: MenuKey] = [
      "Up": .up, "Down": .down, "Left": .left, "Right": .right, "Return": .return, "Escape": .escape,
    ]
    return named[name] ?? .shortcut(MenuShortcut(name, modifiers: modifiers))
  }

  private func send(_ event: MenuEvent) throws { try act(on: interaction.handle(event, at: now)) }

  private func act(on effects: [MenuEffect]) throws {
    for effect in effects {
      switch effect {
      case .activate(let link): say("activate \(link.url ?? "")")
      case .passThrough: isDragging = true
      case .needsMenu(let link): try openMenu(for: link)
      case .perform(let item): item.action()
      case .closed where isVerbose: say("closed")
      default: break
      }
    }
  }

  private func openMenu(for link: MenuLink) throws {
    let reactions = ["❤️", "👍", "🎉", "😂", "😮"].map { emoji in
      MenuItem(emoji) { [weak self] in self?.react(emoji, to: link) }
    }
    var metrics = MenuMetrics()
    (metrics.rowHeight, metrics.modifierNames) = (38, [.control: "Ctrl+", .shift: "Shift+"])
    let presentation = try MenuPresentation(
      LinkMenu(for: link, from: self, secondaryItems: reactions), for: link,
      on: MenuScreen(size: window.bounds.size, safeArea: Insets(all: 6)), metrics: metrics, measure: painter.width)
    try act(on: interaction.open(presentation, at: now))
    guard let menu = interaction.frame(at: now).menu else { return }
    for row in menu.rows { locate("item \(row.item.title)", at: row.frame.center) }
    for button in menu.secondaryItems { locate("item \(button.item.title)", at: button.layer.frame.center) }
  }

  private func copy(_ text: String) {
    say(SDL_SetClipboardText(text) == 0 ? "copied \(text)" : "cannot copy: \(SDLError())")
  }

  private func react(_ emoji: String, to link: MenuLink) {
    guard let id = link.id as? Timeline.LinkID else { return }
    do {
      try timeline.add(emoji, to: id.post)
      painter.forgetPictures()
      say("reacted \(emoji)")
    } catch {
      say("cannot react: \(error)")
    }
  }

  private func resize() throws {
    try send(.cancel)
    try timeline.resize(to: window.bounds)
    painter.forgetPictures()
    try scroll(by: 0)
  }

  /// The timeline stays still under a menu, so that the preview has its place to return to.
  private func scroll(by distance: Double) throws {
    guard interaction.phase == .idle else { return }
    timeline.scroll(by: distance)
    for (url, point) in try timeline.anchors() { locate("link \(url ?? "")", at: point) }
  }

  private func draw() throws {
    let frame = interaction.frame(at: now)
    window.fill(window.bounds, PictureTheme.light.background)
    if let highlight = frame.highlight { try painter.draw(highlight, over: timeline) }
    try timeline.draw(in: window)
    if let menu = frame.menu { try painter.draw(menu, over: timeline) }
    window.present()
  }

  private func locate(_ name: String, at point: Point) {
    if isVerbose { say("\(name) at \(Int(point.x)) \(Int(point.y))") }
  }

  private func say(_ line: String) {
    print(line)
    fflush(nil)
  }
}
