/// A link as a menu knows it.
public struct MenuLink: Hashable {
  /// The host's name for the link, such as its post and its index there.
  public var id: AnyHashable
  /// Its target, if it has one.
  public var url: String?
  /// The bounds of its bubble on the screen. The preview rises from their center and returns to it.
  public var frame: Rect
  /// Its bubble on the screen. With one, the preview morphs from that shape, and is hit only where it shows.
  public var outline: Outline?
  /// Set for something other than a link, such as a whole message. Only a hold or the secondary button opens its menu,
  /// and it is never dragged out.
  public var isOnlyHeld: Bool

  /// Creates a link.
  public init(id: some Hashable, url: String?, frame: Rect, isOnlyHeld: Bool = false) {
    self.id = AnyHashable(id)
    self.url = url
    self.frame = frame
    self.isOnlyHeld = isOnlyHeld
  }

  /// Creates a link from its bubble on the screen.
  public init(id: some Hashable, url: String?, outline: Outline, isOnlyHeld: Bool = false) {
    self.init(id: id, url: url, frame: outline.bounds ?? Rect(x: 0, y: 0, width: 0, height: 0), isOnlyHeld: isOnlyHeld)
    self.outline = outline
  }
}

/// Something that offers or validates a link's items: a text view, its cell, the timeline, the app.
public protocol MenuResponder: AnyObject {
  /// The responder that is asked after this one. Store it weakly, as it is usually this one's owner.
  var nextMenuResponder: (any MenuResponder)? { get }

  /// The sections that this responder adds. By default, none.
  func menuSections(for link: MenuLink) -> [MenuSection]

  /// The verdict on an item that any responder offered. By default `nil`, which leaves it to the next one.
  func validate(_ item: MenuItem, for link: MenuLink) -> MenuValidation?
}

extension MenuResponder {
  /// Offers nothing.
  public func menuSections(for link: MenuLink) -> [MenuSection] { [] }

  /// Has no opinion.
  public func validate(_ item: MenuItem, for link: MenuLink) -> MenuValidation? { nil }
}

/// A responder's verdict on an item.
@nonexhaustive
public enum MenuValidation: Hashable, Sendable {
  /// It can be picked.
  case enabled
  /// It shows, but cannot be picked.
  case disabled
  /// It is left out.
  case hidden
}

/// All that can be done with a link.
public struct LinkMenu {
  /// The rows of the menu.
  public var sections: [MenuSection]
  /// A row of small actions over the preview, such as reactions.
  public var secondaryItems: [MenuItem]

  /// Creates a menu from its items.
  public init(sections: [MenuSection], secondaryItems: [MenuItem] = []) {
    self.sections = sections
    self.secondaryItems = secondaryItems
  }

  /// Gathers the sections of a chain of responders, nearest first. For each item, the nearest verdict holds.
  ///
  /// The menu keeps no responder alive, and a chain that loops is followed once.
  public init(for link: MenuLink, from first: any MenuResponder, secondaryItems: [MenuItem] = []) {
    var chain: [any MenuResponder] = [first]
    while let next = chain.last?.nextMenuResponder, !chain.contains(where: { $0 === next }) { chain.append(next) }
    var commands: Set<String> = []
    func validated(_ offered: MenuItem) -> MenuItem? {
      offered.command.map { commands.insert($0).inserted } ?? true ? judged(offered) : nil
    }
    func judged(_ offered: MenuItem) -> MenuItem? {
      var item = offered
      item.swipeActions = offered.swipeActions.compactMap(judged)
      item.submenu = offered.submenu.map { MenuSection($0.title, items: $0.items.compactMap(judged)) }
      for responder in chain {
        guard let verdict = responder.validate(offered, for: link) else { continue }
        item.isEnabled = verdict == .enabled
        return verdict == .hidden ? nil : item
      }
      return item
    }
    sections = chain.flatMap { $0.menuSections(for: link) }.map {
      MenuSection($0.title, items: $0.items.compactMap(validated))
    }
    sections.removeAll { $0.items.isEmpty }
    self.secondaryItems = secondaryItems.compactMap(validated)
  }
}
