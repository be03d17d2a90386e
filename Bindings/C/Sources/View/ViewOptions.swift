import LinkPathDocuments
import LinkPathJSON
import LinkPathView

/// What `linkpath_view_configure` can set.
struct ViewOptions: Sendable {
  static let table: [Option<ViewOptions>] = [
    Option("theme", "", "") { to, value throws(LinkPathError) in to.style.theme = try theme(value) },
    Option("direction", "") { $0.direction = $1 },
    Option("unit", "") { $0.unit = $1 },
    Option("followsEnd", "", "") { to, value throws(LinkPathError) in to.followsEnd = try value.asBool() },
    Option("scrollBar", "", "") { to, value throws(LinkPathError) in to.style.showsScrollBar = try value.asBool() },
    Option("pixelScale", "", "") { to, value throws(LinkPathError) in
      let scale = try value.asNumber()
      guard (0.01...100).contains(scale) else { throw value.mismatch("a number from 0.01 to 100") }
      to.pixelScale = scale
    },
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
    Option("menuItems", "", "") { to, value throws(LinkPathError) in to.menuItems = try MenuEntry.list(value) },
    Option("messageItems", "", "") { to, value throws(LinkPathError) in to.messageItems = try MenuEntry.list(value) },
    Option("liftsMessages", "", "") { to, value throws(LinkPathError) in to.liftsMessages = try value.asBool() },
    Option("reactions", "", "") { to, value throws(LinkPathError) in
      to.reactions = try value.asList { reaction throws(LinkPathError) in try reaction.asString() }
    },
    Option("ownSchemes", "", "") { to, value throws(LinkPathError) in
      to.ownSchemes = Set(try value.asList { scheme throws(LinkPathError) in try scheme.asString() })
    },
  ]

  private var style: ViewStyle = ViewStyle()
  private var direction: WritingDirection = .leftToRight
  private var reducesMotion: Bool = false
  private var ownSchemes: Set<String> = []
  private var liftsMessages: Bool = false
  private var reactions: [String] = []
  private var followsEnd: Bool = false
  var pixelScale: Double?
  private(set) var unit: OffsetUnit = .utf8
  private(set) var menuItems: [MenuEntry] = []
  private(set) var messageItems: [MenuEntry] = []

  func apply(to view: LinkView) {
    view.style = style
    view.screen.direction = direction
    view.gesture.reducesMotion = reducesMotion
    view.ownSchemes = ownSchemes
    view.liftsMessages = liftsMessages || !messageItems.isEmpty
    view.reactions = reactions
    view.followsEnd = followsEnd
    view.pixelScale = pixelScale
  }

  /// A stock theme's name, or an object with that as its `base` and the colours that differ.
  private static func theme(_ json: JSONValue) throws(LinkPathError) -> PictureTheme {
    let colors: [String: WritableKeyPath<PictureTheme, RGBAColor>] = [
      "background": \.background, "text": \.text, "link": \.link, "muted": \.muted, "warning": \.warning,
      "card": \.card, "panel": \.panel, "veil": \.veil, "match": \.match,
    ]
    let base: PictureSettings.Theme = try (json.isObject ? json["base"] : json)?.choice() ?? .light
    var theme: PictureTheme = base == .dark ? .dark : .light
    for member in json.members ?? [] where member.key != "base" {
      guard let path = colors[member.key] else {
        throw LinkPathError(
          .invalidOption, "\(member.key.quoted) is not base, \(colors.keys.sorted().joined(separator: ", "))")
      }
      do { theme[keyPath: path] = try member.value.asColor() } catch { throw error.located(at: member.key) }
    }
    return theme
  }

  private static func read(_ json: JSONValue, into words: inout ViewWords) throws(LinkPathError) {
    let keys: [String: WritableKeyPath<ViewWords, String>] = [
      "open": \.open, "copyLink": \.copyLink, "copy": \.copy, "spoiler": \.spoiler, "showMore": \.showMore,
      "deceptive": \.deceptive, "cannotShow": \.cannotShow,
    ]
    let post: WritableKeyPath<ViewWords, PostWords> = \.post
    let ofPosts: [String: WritableKeyPath<ViewWords, String>] = PostWords.keys.mapValues { post.appending(path: $0) }
    try json.read(words: keys.merging(ofPosts) { own, _ in own }, into: &words)
  }
}
