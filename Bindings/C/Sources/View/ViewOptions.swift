import LinkPathDocuments
import LinkPathJSON
import LinkPathView

/// What `linkpath_view_configure` can set.
struct ViewOptions: Sendable {
  /// An item that the host adds to every link's menu.
  struct Entry: Sendable {
    let id: String
    private let title: String
    private let subtitle: String?
    private let isDestructive: Bool

    init(_ json: JSONValue) throws(LinkPathError) {
      guard let id = json["id"]?.string, let title = json["title"]?.string else {
        throw json.mismatch("an object with the strings \"id\" and \"title\"")
      }
      self.id = id
      self.title = title
      subtitle = try json["subtitle"]?.asString()
      isDestructive = try json["destructive"]?.asBool() ?? false
    }

    func item(action: @escaping () -> Void) -> MenuItem {
      var item = MenuItem(title, isDestructive: isDestructive, action: action)
      item.subtitle = subtitle
      return item
    }
  }

  static let table: [Option<ViewOptions>] = [
    Option("theme", "") { (to, theme: PictureSettings.Theme) in to.style.theme = theme == .dark ? .dark : .light },
    Option("direction", "") { $0.direction = $1 },
    Option("fontSize", "", "") { to, value throws(LinkPathError) in
      to.style.fontSize = try value.asNumber()
      try Limits.checkFontSize(to.style.fontSize)
    },
    Option("reduceMotion", "", "") { to, value throws(LinkPathError) in to.reducesMotion = try value.asBool() },
    Option("cardSize", "", "") { to, value throws(LinkPathError) in
      to.style.cardSize = value.string == "none" ? nil : try value.asSize()
      try to.style.cardSize?.validate("the size")
    },
    Option("words", "", "") { to, value throws(LinkPathError) in try read(value, into: &to.style.words) },
    Option("menuItems", "", "") { to, value throws(LinkPathError) in to.menuItems = try value.asList(Entry.init) },
    Option("ownSchemes", "", "") { to, value throws(LinkPathError) in
      to.ownSchemes = Set(try value.asList { scheme throws(LinkPathError) in try scheme.asString() })
    },
  ]

  private var style: ViewStyle = ViewStyle()
  private var direction: WritingDirection = .leftToRight
  private var reducesMotion: Bool = false
  private var ownSchemes: Set<String> = []
  private(set) var menuItems: [Entry] = []

  func apply(to view: LinkView) {
    view.style = style
    view.screen.direction = direction
    view.gesture.reducesMotion = reducesMotion
    view.ownSchemes = ownSchemes
  }

  private static func read(_ json: JSONValue, into words: inout ViewWords) throws(LinkPathError) {
    let keys: [String: WritableKeyPath<ViewWords, String>] = [
      "open": \.open, "copyLink": \.copyLink, "copy": \.copy, "spoiler": \.spoiler, "showMore": \.showMore,
      "deceptive": \.deceptive,
    ]
    guard let members = json.members, members.allSatisfy({ keys[$0.key] != nil }) else {
      throw json.mismatch("an object with some of \(keys.keys.sorted().joined(separator: ", "))")
    }
    for member in members { if let path = keys[member.key] { words[keyPath: path] = try member.value.asString() } }
  }
}
