/// Texts on a page, with all that a reader does to them: hover, tap, hold for a card and a menu, select, reveal, focus.
///
/// It has no toolkit or clock of its own. Give it messages or `texts`, send it events with the time in seconds, act on
/// the requests that it answers with, and draw `frame(at:)`. Use it from one thread.
///
/// What the reader has done outlives changes and resizes. Each of these stays until:
///
/// - a fling, a drag: the page ends
/// - a selection, a highlight, a revealed spoiler, a wide block's scroll: its words go. A selection shrinks to what is
///   left
/// - the focus, a press, an open menu: its link's words or target change, or its message goes or is put under a
///   warning. The menu returns to where the link is now
/// - a lifted warning, "… more": most of the message is replaced. Another warning covers it again
///
/// A lifted message that only grows stays lifted as it was, so that its menu does not move. A resize or another edit
/// places the menu anew, out of any submenu.
public final class LinkView {
  /// Layouts of the host's own at their places. A page that is taller than the view scrolls.
  ///
  /// Setting them replaces all that the view has. Each id that stays counts as an update, so the reader loses nothing.
  ///
  /// They differ from messages in this:
  ///
  /// - They are not wrapped anew, and their code and tables do not scroll.
  /// - Removing one leaves the others where they are.
  /// - A page that is at its very top stays there, and shows what you put above it.
  /// - What was revealed in one outlives only text that is added at its end, since they are often named by their
  ///   positions.
  ///
  /// A post's link card is still the card of that link, though its embeds are not drawn.
  public var texts: [PlacedText] {
    get { placedTexts }
    set {
      guard !controller.page.setter.isBusy else { return }
      placedTexts = newValue
      controller.viewport.replaceAll(with: newValue)
    }
  }

  /// The host's own buttons and the like. They lie over the texts, the last on top.
  public var areas: [HoldArea] {
    get { controller.page.areas.all }
    set { controller.page.areas = PageAreas(newValue) }
  }

  /// The view's size, safe area, keyboard and direction. Messages are wrapped anew, and an open menu is placed anew.
  public var screen: MenuScreen {
    get { controller.viewport.screen }
    set { controller.viewport.use(newValue, style: style) }
  }

  /// The pixels in a point, if the reader's scrolls are to land on whole ones. Only those can move a window's pixels
  /// instead of drawing them again.
  public var pixelScale: Double? {
    get { controller.viewport.pixelScale }
    set { controller.viewport.pixelScale = newValue }
  }

  /// How it looks.
  public var style: ViewStyle {
    get { controller.window.style }
    set { controller.viewport.use(screen, style: newValue) }
  }

  /// The gesture's times and distances, whether links can be dragged out, and whether motion is reduced.
  public var gesture: MenuGesture {
    get { controller.menus.layer.interaction.gesture }
    set { controller.menus.layer.interaction.gesture = newValue }
  }

  /// The schemes that the host handles itself, such as `tg`. A tap opens their links at once, as it does those of the
  /// web and of mail. A link of any other scheme, or a deceptive one, shows its card first.
  ///
  /// Such a link has a card that is large enough, whatever `cardSize` says, and for half a second it ignores presses,
  /// so a double tap opens nothing. In a window too low for one, Open names the host, over the warning. For a screen
  /// reader, the card is the first element of the menu.
  public var ownSchemes: Set<String> {
    get { controller.menus.caution.ownSchemes }
    set { controller.menus.caution.ownSchemes = newValue }
  }

  /// Changes each link's menu just before it opens.
  public var configureMenu: ((inout ViewMenu) -> Void)? {
    get { controller.menus.sources.configureMenu }
    set { controller.menus.sources.configureMenu = newValue }
  }

  /// The first of the responders that add items after the stock ones, whose commands are `open` and `copy`. It is held weakly.
  public var responder: (any MenuResponder)? {
    get { controller.menus.sources.responder }
    set { controller.menus.sources.responder = newValue }
  }

  /// Whether a finger's hold or a right-click on a text, off its links, lifts all of it, with Copy under it. A finger
  /// then selects no words. Messages lift too if there are any `reactions`.
  public var liftsMessages: Bool {
    get { controller.menus.sources.liftsMessages }
    set { controller.menus.sources.liftsMessages = newValue }
  }

  /// The emoji to offer over a lifted message. Picking one gives the request `reaction`.
  public var reactions: [String] {
    get { controller.menus.sources.reactions }
    set { controller.menus.sources.reactions = newValue }
  }

  /// Changes the menu of the text with an id, just before that lifts.
  public var configureMessageMenu: ((_ textID: AnyHashable, inout LinkMenu) -> Void)? {
    get { controller.menus.sources.configureMessageMenu }
    set { controller.menus.sources.configureMessageMenu = newValue }
  }

  let controller: ViewController
  var placedTexts: [PlacedText] = []

  /// Creates a view. `engine` sets its messages, its menus and its cards.
  public init(engine: LayoutEngine, size: Size) {
    controller = ViewController(engine: engine, screen: MenuScreen(size: size, safeArea: Insets(all: 6)))
  }

  /// Whether something changes with time alone, or a request waits, so that the host should send `tick` and draw.
  public var needsFrames: Bool { controller.settled.needsFrames }

  /// Whether a menu is open, and not yet closing.
  public var hasOpenMenu: Bool { controller.settled.menus.layer.isOpen }

  /// All that can have the focus, in order: the open menu's items, or else the page's links, spoilers, tokens and areas.
  /// The menu of a link that a tap would not open starts with its card.
  ///
  /// Messages are listed as far as a view's height beyond each edge, and `focus` brings on more.
  public var accessibleElements: [AccessibleElement] { controller.settled.elements(withTexts: false) }

  /// The same with each text before what is in it, and with headings, for a screen reader.
  ///
  /// Each link, heading and button has its `range` in its text's label. What is covered is in no label, and a link that
  /// is cut is spoken only as far as it shows. Messages are listed as far as the view's height beyond each edge, and
  /// `focus` scrolls on to more. While a menu is open, its items are listed instead.
  public var elements: [AccessibleElement] { controller.settled.elements(withTexts: true) }

  /// Takes one event, and gives what the host should do about it, in order. Items' actions are called from here.
  public func handle(_ event: ViewEvent, at time: Double) -> [ViewRequest] {
    controller.answer(at: time) { controller.handle(event) }
  }

  /// What to draw at `time`, and what has changed since the last frame.
  public func frame(at time: Double) -> ViewFrame { controller.frame(at: time) }

  /// Gives a link's card its content, and an open card grows to hold it. The view remembers the latest few.
  ///
  /// A card is as tall as what it says, up to the height of `cardSize`. Each call replaces its title, description and
  /// image, and wins over a post's own card. The host always stays in sight: in its own script, or for a deceptive link
  /// as punycode.
  public func setCard(_ card: LinkCard, forURL url: String, at time: Double) -> [ViewRequest] {
    controller.answer(at: time) { controller.menus.setCard(card, forURL: url) }
  }

  /// Gives one of the page's `elements` the focus, and scrolls it into sight.
  public func focus(_ id: AccessibleElement.ID) { controller.settled.keyboard.focus(id.base as? PageTarget) }

  /// Does what a tap on one of the `elements` would.
  public func activate(_ id: AccessibleElement.ID, at time: Double) -> [ViewRequest] {
    controller.answer(at: time) { controller.keyboard.activate(id) }
  }
}
