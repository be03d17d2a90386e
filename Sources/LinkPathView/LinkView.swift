/// Texts on a page, with all that a reader does to them: hover, tap, hold for a card and a menu, select, reveal, focus.
///
/// It has no toolkit or clock of its own. Give it `texts`, send it events with the time in seconds, act on the requests
/// that it answers with, and draw `frame(at:)`. Use it from one thread.
public final class LinkView {
  /// The layouts and their places. A page that is taller than the view scrolls. Setting them ends a press or closes
  /// a menu only if its link moves or goes.
  public var texts: [PlacedText] = [] {
    didSet { controller.changePage { $0.replaceTexts(with: texts) } }
  }

  /// The host's own buttons and the like. They lie over the texts, the last on top.
  public var areas: [HoldArea] = [] {
    didSet { controller.changePage { $0.areas = areas } }
  }

  /// The view's size, safe area, keyboard and direction. Changing it ends an open menu.
  public var screen: MenuScreen {
    get { controller.screen }
    set { controller.screen = newValue }
  }

  /// How it looks.
  public var style: ViewStyle {
    get { controller.style }
    set { controller.style = newValue }
  }

  /// The gesture's times and distances, whether links can be dragged out, and whether motion is reduced.
  public var gesture: MenuGesture {
    get { controller.menus.interaction.gesture }
    set { controller.menus.interaction.gesture = newValue }
  }

  /// The schemes that the host handles itself, such as `tg`. A tap opens their links at once, as it does those of the
  /// web and of mail. A link of any other scheme, or a deceptive one, shows its card first.
  public var ownSchemes: Set<String> {
    get { controller.caution.ownSchemes }
    set { controller.caution.ownSchemes = newValue }
  }

  /// Changes each link's menu just before it opens.
  public var configureMenu: ((inout ViewMenu) -> Void)? {
    get { controller.sources.configureMenu }
    set { controller.sources.configureMenu = newValue }
  }

  /// The first of the responders that add items after the stock ones, whose commands are `open` and `copy`. It is held weakly.
  public var responder: (any MenuResponder)? {
    get { controller.sources.responder }
    set { controller.sources.responder = newValue }
  }

  /// Whether a finger's hold or a right-click on a text, off its links, lifts all of it, with Copy under it. A finger
  /// then selects no words. Messages lift too if there are any `reactions`.
  public var liftsMessages: Bool {
    get { controller.sources.liftsMessages }
    set { controller.sources.liftsMessages = newValue }
  }

  /// The emoji to offer over a lifted message. Picking one gives the request `reaction`.
  public var reactions: [String] {
    get { controller.sources.reactions }
    set { controller.sources.reactions = newValue }
  }

  /// Changes the menu of the text with an id, just before that lifts.
  public var configureMessageMenu: ((_ textID: AnyHashable, inout LinkMenu) -> Void)? {
    get { controller.sources.configureMessageMenu }
    set { controller.sources.configureMessageMenu = newValue }
  }

  /// How far down the page is scrolled.
  public var scrollOffset: Double {
    get { controller.scrollOffset }
    set { controller.scroll(to: newValue) }
  }

  private let controller: ViewController

  /// Creates a view. `engine` sets the text of its menus and cards.
  public init(engine: LayoutEngine, size: Size) {
    controller = ViewController(engine: engine, screen: MenuScreen(size: size, safeArea: Insets(all: 6)))
  }

  /// Whether something changes with time alone, so that the host should keep sending `tick` and drawing.
  public var needsFrames: Bool { controller.needsFrames }

  /// Whether a menu is open, and not yet closing.
  public var hasOpenMenu: Bool { controller.menus.isOpen }

  /// The selected text, without what is covered. It is empty if there is none.
  public var selectedText: String { controller.selectedText }

  /// All that can have the focus, in order: the open menu's items, or else the page's links, spoilers, tokens and areas.
  /// The menu of a link that a tap would not open starts with its card.
  public var accessibleElements: [AccessibleElement] { controller.elements(withTexts: false) }

  /// The same with each text before what is in it, for a screen reader that has no other way to the words.
  public var elements: [AccessibleElement] { controller.elements(withTexts: true) }

  /// Takes one event, and gives what the host should do about it, in order. Items' actions are called from here.
  public func handle(_ event: ViewEvent, at time: Double) -> [ViewRequest] {
    controller.answer(at: time) { controller.handle(event) }
  }

  /// What to draw at `time`, and what has changed since the last frame.
  public func frame(at time: Double) -> ViewFrame { controller.frame(at: time) }

  /// Gives a link's card its content, and an open card grows to hold it. The view remembers the latest few.
  public func setCard(_ card: LinkCard, forURL url: String, at time: Double) -> [ViewRequest] {
    controller.answer(at: time) { controller.setCard(card, forURL: url) }
  }

  /// Gives one of the page's `accessibleElements` the focus, and scrolls it into sight.
  public func focus(_ id: AccessibleElement.ID) { controller.focus(id.base as? PageTarget) }

  /// Does what a tap on one of the `accessibleElements` would.
  public func activate(_ id: AccessibleElement.ID, at time: Double) -> [ViewRequest] {
    controller.answer(at: time) { controller.activate(id) }
  }
}
