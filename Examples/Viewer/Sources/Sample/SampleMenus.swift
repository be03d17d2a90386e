import LinkPathView

/// The far end of the responder chain. It offers an item for every link, and judges those of others.
final class AppResponder: MenuResponder {
  let nextMenuResponder: (any MenuResponder)? = nil
  private let say: (String) -> Void

  init(say: @escaping (String) -> Void) { self.say = say }

  func menuSections(for link: MenuLink) -> [MenuSection] {
    [MenuSection(items: [MenuItem("Report", isDestructive: true) { [say] in say("reported \(link.url ?? "")") }])]
  }

  func validate(_ item: MenuItem, for link: MenuLink) -> MenuValidation? {
    item.command == "open" && link.url == nil ? .disabled : nil
  }
}

/// The sample's menus. As the first responder it adds to every link's; `configure` then changes particular ones.
public final class SampleMenus: MenuResponder {
  private static let reactions: [String] = ["❤️", "👍", "🎉", "😂", "😮"]

  /// The app, which is asked next.
  public let nextMenuResponder: (any MenuResponder)?
  /// The order in which the reader has left them.
  public var stops: [String] = ["North Pier", "Lighthouse", "Fish Market", "Old Town"]

  private let engine: LayoutEngine
  private let say: (String) -> Void
  private var savedURLs: Set<String> = []

  /// Creates the menus, whose actions only say what they would do.
  public init(engine: LayoutEngine, say: @escaping (String) -> Void) {
    self.engine = engine
    self.say = say
    nextMenuResponder = AppResponder(say: say)
  }

  /// Gives a view these menus, those of its messages, and a button in its corner. Call it again after a resize.
  public func install(in view: LinkView) {
    view.responder = self
    view.configureMenu = configure
    view.reactions = Self.reactions
    view.configureMessageMenu = { [self, unowned view] id, menu in
      let select = MenuItem("Select") { try? view.select(in: id) }
      let delete = MenuItem("Delete", isDestructive: true) { [say] in
        if (try? view.remove(id)) != nil { say("deleted post \(id)") }
      }
      menu.sections[0].items.insert(item("Reply").withIcon(.symbol("💬")), at: 0)
      menu.sections[0].items.append(select.withIcon(.symbol("🖍️")))
      menu.sections.append(MenuSection(items: [delete.withIcon(.symbol("🗑️"))]))
    }
    let size = Size(width: 44, height: 44)
    view.areas = [
      HoldArea(
        id: "share", label: "Share with",
        frame: Rect(
          x: view.screen.size.width - 64, y: view.screen.size.height - 64, width: size.width, height: size.height),
        content: pill("📤", size: size), menu: LinkMenu(sections: [], secondaryItems: ["🐈", "🐕", "🦉"].map(item))
      ) { [say] in say("shared") }
    ]
  }

  /// An item that is checked, and a submenu.
  public func menuSections(for link: MenuLink) -> [MenuSection] {
    let url = link.url ?? ""
    var save = MenuItem("Read Later", shortcut: MenuShortcut("Space")) { [weak self] in
      self?.savedURLs.formSymmetricDifference([url])
      self?.say("saved \(self?.savedURLs.count ?? 0)")
    }
    save.icon = .symbol("🔖")
    if savedURLs.contains(url) { save.isChecked = true }
    var mail = item("By Mail").withIcon(.symbol("✉️"))
    mail.subtitle = "To the last person that you wrote to"
    let share = MenuItem("Share", submenu: [MenuSection(items: [mail, item("In a Message").withIcon(.symbol("💬"))])])
    return [MenuSection(items: [save, share.withIcon(.symbol("📤"))])]
  }

  /// Gives some of the sample's links a menu of their own.
  private func configure(_ menu: inout ViewMenu) {
    switch menu.link.url?.split(separator: "/").last {
    case "ports":
      menu.cardSize = nil
      menu.sections = ["North", "East", "South"].map { coast in
        MenuSection("\(coast) coast", items: (1...8).map { item("\(coast) port \($0)") })
      }
      menu.sections[0].items.insert(
        item("A port whose name is far too long for any window that you are likely to have"), at: 2)
    case "stops":
      menu.cardSize = nil
      menu.sections = [MenuSection("Hold to reorder or drag out; swipe to remove", items: stops.map(stop))]
    case "react":
      menu.cardSize = nil
      menu.sections = []
      menu.secondaryItems = Self.reactions.map(item)
    case "night": menu.cardSize = nil
    case "he":
      menu.direction = .rightToLeft
      menu.sections[0].items[0].title = "פתיחה"
      menu.sections[0].items[1].title = "העתקת הקישור"
    case "seat":
      menu.cardSize = nil
      menu.accessories = [
        badge("💺 14A", MenuAccessory(size: Size(width: 80, height: 32), offset: Point(x: 0, y: -8))),
        badge(
          "🎟️",
          MenuAccessory(
            size: Size(width: 44, height: 44), location: .menu, edge: .trailing, alignment: .leading,
            offset: Point(x: 8, y: 0))),
      ]
    default: break
    }
  }

  private func item(_ title: String) -> MenuItem { MenuItem(title) { [say] in say("picked \(title)") } }

  private func stop(_ name: String) -> MenuItem {
    var row = item(name)
    row.allowsReordering = true
    row.dragText = name
    row.swipeActions = [
      MenuItem("Remove", isDestructive: true) { [weak self] in
        self?.stops.removeAll { $0 == name }
        self?.say("removed \(name)")
      }
    ]
    return row
  }

  private func badge(_ text: String, _ place: MenuAccessory) -> ViewAccessory {
    ViewAccessory(place, content: pill(text, size: place.size)) { [say] _ in say("pressed \(text)") }
  }

  private func pill(_ text: String, size: Size) -> DisplayList {
    var container = Container(width: size.width, height: size.height, alignment: .center)
    container.verticalAlignment = .center
    let runs = (try? engine.layout(AttributedText(text), in: container))?.lines.flatMap(\.runs) ?? []
    let outline = Outline(Rect(x: 0, y: 0, width: size.width, height: size.height), radius: size.height / 2)
    return DisplayList([.fill(outline, PictureTheme.light.link)] + runs.map { .glyphs($0, RGBAColor(hex: 0xFFFFFF)) })
  }
}
